// Remakes core/suite/stored.txt, which takes too long to be part of the build.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { root, say } from './shell.mjs';

const seed = 1;

/** @param {string} file */
const load = (file) => import(pathToFileURL(join(root, file)).href);

export async function remakeSuites() {
  const { encode, play } = await load('dist/lib/index.js');
  const { default: factory } = await load('wasm/built/searcher.js');
  const searcher = await factory({ wasm: readFileSync(join(root, 'wasm/built/searcher.wasm')) });
  let codes = '';
  for (const rules of [17837, 17780]) {
    say(`searching for the suite of ${rules} (a minute or two)`);
    for (const board of searcher.makeSuite(rules, seed))
      codes += `${encode(play(board, { rules }).game)}\n`;
  }
  writeFileSync(join(root, 'core/suite/stored.txt'), codes);
}
