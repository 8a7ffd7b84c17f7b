// Has the engine make the test suites from their seed, ahead of time: it takes too long to wait for.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { root, run, say, unlessFresh } from './shell.mjs';

const seed = 1;
const script = fileURLToPath(import.meta.url);
const searcher = join(root, 'wasm', 'built', 'searcher');

export const makeSuites = () =>
  unlessFresh(
    'wasm/built/suites.ts',
    ['wasm/built/searcher.wasm', 'wasm/scripts/suites.mjs'],
    async () => {
      say('making the test suites (about a minute)');
      const fields = await Promise.all(
        ['17837', '17780'].map(
          async (rules) =>
            `"${rules}":${await run(process.execPath, [script, rules], { capture: true })}`,
        ),
      );
      const type = "Record<17837 | 17780, import('./searcher.js').Board[]>";
      writeFileSync(
        join(root, 'wasm/built/suites.ts'),
        `export default JSON.parse('{${fields}}') as ${type};\n`,
      );
    },
  );

if (process.argv[1] === script) {
  const { default: factory } = await import(pathToFileURL(`${searcher}.js`).href);
  const module = await factory({ wasm: readFileSync(`${searcher}.wasm`) });
  process.stdout.write(JSON.stringify(module.makeSuite(Number(process.argv[2]), seed)));
}
