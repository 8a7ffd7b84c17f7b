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

const testInNode = async () => node('node_modules/vitest/vitest.mjs', ['run'], await withBrowser());
const testInBrowsers = async () =>
  node('node_modules/@playwright/test/cli.js', ['test'], await withBrowser());

const lintWeb = () => node('node_modules/@biomejs/biome/bin/biome', ['ci', '--error-on-warnings']);
const checkTypes = () => node('node_modules/typescript/bin/tsc', ['-p', '.']);
const linters = [lintWeb, checkTypes, lintPython, lintJava, lintCpp];

/**
 * Takes every step, even after one has failed, and returns the names of those that did.
 * @param {(() => Promise<unknown>)[]} steps
 */
async function failuresOf(steps) {
  const failed = [];
  for (const step of steps) {
    const start = Date.now();
    try {
      await step();
    } catch (error) {
      say(reasonOf(error));
      failed.push(step.name);
    }
    say(`${step.name} took ${Math.round((Date.now() - start) / 1000)} s`);
  }
  return failed;
}

/** @type {Record<string, () => Promise<unknown>>} */
const tasks = {
  build,

  // npm runs this to pack, and to install from git, with the packages already in place.
  // npm 10 also runs it for every `npx newgame2` in a checkout, and despite `--ignore-scripts`.
  async prepare() {
    const { npm_command, npm_config_ignore_scripts } = process.env;
    const unwanted = npm_command === 'exec' || npm_config_ignore_scripts === 'true';
    if (unwanted && existsSync('dist/lib/cli.js')) return;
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
    for (const step of [testNatively, testInNode, testInBrowsers]) await step();
  },

  async lint() {
    await build();
    for (const step of linters) await step();
  },

  // The browsers spend much of their time waiting, so everything else runs beside them.
  async ci() {
    await build();
    await withBrowser();
    const lanes = [[testInBrowsers], [testNatively, testInNode, ...linters, fuzz]];
    const failed = (await Promise.all(lanes.map(failuresOf))).flat();
    if (failed.length) throw new Error(`these failed: ${failed.join(', ')}`);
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
