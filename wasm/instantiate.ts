/** Starts a module from the text that scripts/compile.mjs writes for it. */
export function instantiate<Module>(
  factory: (options: unknown) => Promise<Module>,
  text: string,
): Promise<Module> {
  const wasm = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) wasm[i] = text.charCodeAt(i);
  // Emscripten's promise never settles if instantiation fails, so failure is found out first.
  return WebAssembly.compile(wasm).then(() => factory({ wasm }));
}
