/** A module's bytes as scripts/write-bytes.mjs writes them: each `^` stands for the next of `high`, top bit flipped. */
export interface Bytes {
  low: string;
  high: string;
}

export async function instantiate<Module>(
  factory: (options: unknown) => Promise<Module>,
  { low, high }: Bytes,
): Promise<Module> {
  const wasm = new Uint8Array(low.length);
  for (let at = 0, taken = 0; at < low.length; at++) {
    wasm[at] = low[at] === '^' ? high.charCodeAt(taken++) ^ 128 : low.charCodeAt(at);
  }
  // Emscripten's promise never settles if compiling fails, so that is found out first.
  await WebAssembly.compile(wasm);
  return factory({ wasm });
}
