// The notices that must travel with the code that a build bundled.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../wasm/scripts/shell.mjs';

const engineNotice = `The WASM modules contain parts of these, the first two under the same MIT terms:
Emscripten, Copyright (c) 2010-2014 Emscripten authors
musl, Copyright (c) 2005-2020 Rich Felker, et al.
LLVM's libc++, Apache-2.0 with LLVM exceptions
`;

/** @param {string[]} path */
const read = (...path) => readFileSync(join(root, ...path), 'utf8');

/**
 * @param {string[]} inputs the files that were bundled
 * @param {string[]} others files of further notices
 */
export function licencesOf(inputs, others = []) {
  const folders = new Set(
    inputs.flatMap((input) => input.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []),
  );
  const packages = [...folders].sort().flatMap((folder) =>
    readdirSync(join(root, folder))
      .filter((file) => /^licen[cs]e/i.test(file))
      .map((file) => `${folder.split('node_modules/').at(-1)}\n\n${read(folder, file)}`),
  );
  return [
    `newgame2\n\n${read('LICENSE')}`,
    ...(inputs.some((input) => input.includes('wasm/built/')) ? [engineNotice] : []),
    ...others.map((file) => read(file)),
    ...packages,
  ].join(`\n${'-'.repeat(80)}\n`);
}
