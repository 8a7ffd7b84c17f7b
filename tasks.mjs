// What the npm scripts do. Each task sets up whatever it needs, and skips work that is done.
import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { lintJava, makeJavaPack } from './wasm/languages/java/pack/make.mjs';
import { compileWasm } from './wasm/scripts/compile.mjs';
import { lintCpp } from './wasm/scripts/lint-cpp.mjs';
import { fuzz, testNatively } from './wasm/scripts/native.mjs';
import { lintPython } from './wasm/scripts/python.mjs';
import { reasonOf, run, say, unlessFresh } from './wasm/scripts/shell.mjs';
import { remakeSuites } from './wasm/scripts/suites.mjs';
import { withBrowser } from './web/scripts/browser.mjs';

const [task = '', ...args] = process.argv.slice(2);

/**
 * @param {string} script
 * @param {string[]} words
 * @param {NodeJS.ProcessEnv} [env]
 */
const node = (script, words, env) => run(process.execPath, [script, ...words], { env });

const install = () =>
  unlessFresh('node_modules/.package-lock.json', ['package-lock.json'], () => {
    say('installing the npm packages (about 500 MB on disk)');
    return run('npm', ['ci', '--ignore-scripts', '--include=dev', '--no-audit'], { quiet: true });
  });

async function compile() {
  await compileWasm();
  await (await import('./web/scripts/bundle.mjs')).bundle();
}

async function build() {
  await install();
  await compile();
  await makeJavaPack();
}

/** @type {Record<string, () => Promise<unknown>>} */
const tasks = {
  build,

  // npm runs this to pack, and to install from git, with the packages already in place.
  // npm 10 also runs it for every `npx newgame2` in a checkout, which must not rebuild.
  async prepare() {
    if (process.env.npm_command === 'exec' && existsSync('dist/lib/cli.js')) return;
    await compile();
    await makeJavaPack();
  },

  async start() {
    await install();
    await compile();
    process.argv.splice(2, 1, 'serve');
    await import(pathToFileURL('dist/lib/cli.js').href);
    // The page is being served meanwhile, and goes on without Java if this fails.
    await makeJavaPack().catch((error) => say(reasonOf(error)));
  },

  async test() {
    await build();
    await testNatively();
    const env = await withBrowser();
    await node('node_modules/vitest/vitest.mjs', ['run'], env);
    await node('node_modules/@playwright/test/cli.js', ['test'], env);
  },

  async lint() {
    await build();
    await lintCpp();
    await lintPython();
    await lintJava();
    await node('node_modules/@biomejs/biome/bin/biome', ['ci', '--error-on-warnings']);
    await node('node_modules/typescript/bin/tsc', ['-p', '.']);
  },

  async suites() {
    await build();
    await remakeSuites();
    await compile();
  },

  fuzz: () => fuzz(args[0]),

  async bench() {
    await build();
    const env = await withBrowser();
    const { buildSync } = await import('esbuild');
    buildSync({
      entryPoints: ['web/bench/main.ts'],
      bundle: true,
      format: 'esm',
      platform: 'node',
      packages: 'external',
      outfile: 'build/bench/main.js',
    });
    await node('build/bench/main.js', args, env);
  },
};

try {
  if (!tasks[task]) throw new Error(`the tasks are ${Object.keys(tasks).join(', ')}`);
  await tasks[task]();
} catch (error) {
  say(reasonOf(error));
  process.exitCode = 1;
}
