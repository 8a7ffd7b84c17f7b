// Splits a script in two, so that its second part can load later and still share the first's state.
// esbuild splits only ES modules, so its output is bundled once more, into classic scripts.
import { build } from 'esbuild';
import { digestOf } from '../../wasm/scripts/shell.mjs';

const folder = 'build/split';

/** @type {import('esbuild').Plugin} */
const sharedFromGlobal = {
  name: 'shared-from-global',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^\.\/shared\.js$/ }, ({ path }) => ({ path, namespace: 'global' }));
    onLoad({ filter: /./, namespace: 'global' }, () => ({
      contents: 'module.exports = newgame2Shared',
    }));
  },
};

/**
 * The part is for `loadPart` in web/ui/lazy.ts, and the first knows its name as `SPLIT_PART`.
 * @param {import('esbuild').BuildOptions} options For a classic script.
 * @param {{ in: string, out: string }} first
 * @param {{ in: string, out: string }} part
 */
export async function buildSplit(options, first, part) {
  const modules = await build({
    ...options,
    entryPoints: [first, part],
    format: 'esm',
    splitting: true,
    chunkNames: 'shared',
    outdir: folder,
  });
  // The two agree on minified names, so a page left open must not load a later build's part.
  const partName = `${part.out}-${digestOf([`${folder}/shared.js`]).slice(0, 8)}`;
  const contents = `import * as shared from './${folder}/shared.js';
    import './${folder}/${first.out}.js';
    self.newgame2Shared = shared;`;
  await Promise.all([
    build({
      ...options,
      stdin: { contents, resolveDir: options.absWorkingDir },
      define: { SPLIT_PART: JSON.stringify(partName) },
      outdir: undefined,
      outfile: `${options.outdir}/${first.out}.js`,
    }),
    build({
      ...options,
      entryPoints: { [partName]: `${folder}/${part.out}.js` },
      globalName: 'newgame2Part',
      plugins: [sharedFromGlobal],
    }),
  ]);
  return modules;
}
