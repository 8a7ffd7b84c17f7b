// Writes dist/: the site, the library with its command, and the types.
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, transform } from 'esbuild';
import { root, run } from '../../wasm/scripts/shell.mjs';
import { licencesOf } from './licences.mjs';
import { buildSplit } from './split.mjs';

const dist = join(root, 'dist');

/** web/app/start.ts tells these from older ones, and docs/using.md says what sets each. */
const oldestBrowsers = { Chrome: '112', Firefox: '121', Safari: '16.4' };

/** The element's styles are a string in its script. @type {import('esbuild').Plugin} */
const shadowCss = {
  name: 'shadow-css',
  setup: ({ onLoad }) =>
    onLoad({ filter: /\.shadow\.css$/ }, async ({ path }) => {
      const { code } = await transform(readFileSync(path), { loader: 'css', minify: true });
      return { contents: code.trim(), loader: 'text' };
    }),
};

// esbuild's output is ASCII, so Korean text survives a host page in any encoding.
/** @type {import('esbuild').BuildOptions} */
const common = {
  absWorkingDir: root,
  bundle: true,
  minify: true,
  metafile: true,
  target: Object.entries(oldestBrowsers).map(([name, version]) => name.toLowerCase() + version),
  legalComments: 'none',
  loader: { '.txt': 'text' },
  plugins: [shadowCss],
  logLevel: 'warning',
};

// Classic scripts, because modules load neither from disk nor in a sandboxed frame.
/** @type {import('esbuild').BuildOptions} */
const classic = { ...common, format: 'iife', outdir: 'dist/site' };

/**
 * Run by a page, such a script hands over its own source instead: see web/ui/lazy.ts.
 * @param {string} name
 * @param {string} entry
 */
const worker = (name, entry) =>
  build({
    ...classic,
    entryPoints: { [name]: entry },
    banner: { js: `(function main(){if(self.document){self.newgame2Part="("+main+")()";return}` },
    footer: { js: '})()' },
  });

/**
 * The code that goes inside a saved page or a snippet, as text: JSON for the command, and a part
 * for the site, which can fetch nothing when it is opened from disk.
 * @param {import('esbuild').Metafile['outputs']} outputs
 */
function writePlayers(outputs) {
  /** @param {string} file */
  const built = (file) => readFileSync(join(dist, 'site', file), 'utf8');
  /** It travels without licences.txt, so it holds its own notices. @param {string[]} files */
  function scriptOf(...files) {
    const inputs = files.flatMap((file) => Object.keys(outputs[`dist/site/${file}`]?.inputs ?? {}));
    return `${files.map(built).join(';')}/*!\n${licencesOf(inputs).replaceAll('*/', '* /')}*/\n`;
  }
  const players = {
    embed: { script: scriptOf('embed.js') },
    run: { script: scriptOf('run.js') },
    puzzle: { script: scriptOf('search.js', 'frame.js'), style: built('app.css') },
  };
  for (const folder of ['inline', 'site/inline']) mkdirSync(join(dist, folder));
  for (const [name, player] of Object.entries(players)) {
    const json = JSON.stringify(player);
    writeFileSync(join(dist, `inline/${name}.json`), json);
    writeFileSync(join(dist, `site/inline/${name}.js`), `newgame2Part=${json}`);
  }
}

async function writeTutorials() {
  const { outputFiles } = await build({
    ...common,
    format: 'esm',
    entryPoints: ['web/learn/template.ts'],
    write: false,
  });
  /** @type {typeof import('../learn/template.js')} */
  const { tutorials } = await import(
    `data:text/javascript,${encodeURIComponent(outputFiles[0]?.text ?? '')}`
  );
  for (const [file, html] of tutorials()) writeFileSync(join(dist, 'site', file), html);
}

export async function bundle() {
  rmSync(dist, { recursive: true, force: true });
  cpSync(join(root, 'web/static'), join(dist, 'site'), { recursive: true });
  const builds = await Promise.all([
    buildSplit(
      classic,
      { in: 'web/app/main.tsx', out: 'app' },
      { in: 'web/app/screens.part.ts', out: 'screens' },
    ),
    build({
      ...classic,
      entryPoints: {
        frame: 'web/frame/main.tsx',
        embed: 'web/element/index.ts',
        run: 'web/run/index.ts',
        learn: 'web/learn/main.ts',
      },
    }),
    build({
      ...classic,
      entryPoints: { start: 'web/app/start.ts' },
      target: 'es2015',
      define: { OLDEST_BROWSERS: JSON.stringify(oldestBrowsers) },
    }),
    build({
      ...common,
      entryPoints: { app: 'web/styles/index.css', learn: 'web/learn/learn.css' },
      outdir: 'dist/site',
    }),
    build({
      ...classic,
      globalName: 'newgame2Part',
      entryPoints: {
        gif: 'web/share/gif.part.ts',
        zip: 'web/checker/zip.part.ts',
        'code-editor': 'web/checker/code-editor.part.ts',
      },
    }),
    worker('search', 'web/ui/search.worker.ts'),
    worker('consult', 'web/checker/consult.worker.ts'),
    worker('fate', 'web/play/fate.worker.ts'),
    build({
      ...common,
      format: 'esm',
      entryPoints: ['wasm/languages/**/*.worker.ts'],
      entryNames: '[name]',
      outdir: 'dist/site/runners',
    }),
    build({
      ...common,
      format: 'esm',
      platform: 'neutral',
      external: ['node:*'],
      entryPoints: ['wasm/languages/**/*.thread.ts'],
      entryNames: '[name]',
      outdir: 'dist/lib',
    }),
    build({
      ...common,
      minify: false,
      format: 'esm',
      platform: 'node',
      packages: 'external',
      splitting: true,
      entryPoints: {
        index: 'wasm/api/index.ts',
        cli: 'wasm/cli/main.ts',
        element: 'web/element/index.ts',
      },
      outdir: 'dist/lib',
    }),
  ]);
  await writeTutorials();
  writePlayers(Object.assign({}, ...builds.map(({ metafile }) => metafile?.outputs)));
  const inputs = builds.flatMap(({ metafile }) => Object.keys(metafile?.inputs ?? {}));
  writeFileSync(join(dist, 'site/licences.txt'), licencesOf(inputs, ['web/scripts/notices.txt']));

  await run(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'tsconfig.types.json']);
  mkdirSync(join(dist, 'types/wasm/built'), { recursive: true });
  for (const file of readdirSync(join(root, 'wasm/built')).filter((name) => name.endsWith('.d.ts')))
    cpSync(join(root, 'wasm/built', file), join(dist, 'types/wasm/built', file));
}
