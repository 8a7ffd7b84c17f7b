// Tests, lints and fuzzes the C++ on the host, with the Clang and CMake that come with Emscripten's
// conda environment, or else with those on PATH.
import { mkdirSync, rmSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { compileFlags } from './compile.mjs';
import { filesIn, inParallel, root, run, say, which } from './shell.mjs';
import { toolchainWithTools } from './toolchain.mjs';

const jobs = availableParallelism();

/**
 * @param {string} name
 * @param {string[]} args
 * @param {boolean} [capture]
 */
const tool = async (name, args, capture) =>
  run(name, args, { env: await toolchainWithTools(), capture });

/**
 * @param {string} folder
 * @param {string[]} options
 */
async function configure(folder, ...options) {
  const env = await toolchainWithTools();
  // The environment's GoogleTest needs the environment's C++ library, and so its compiler.
  const clang = which('clang++', env);
  if (clang) options.push(`-DCMAKE_CXX_COMPILER=${clang}`);
  if (which('ninja', env)) options.push('-GNinja');
  await tool('cmake', ['-B', folder, '--log-level=WARNING', ...options]);
}

/**
 * @param {string} folder
 * @param {string[]} options
 */
async function build(folder, ...options) {
  say(`building the core in ${folder}`);
  await configure(folder, ...options);
  await tool('cmake', ['--build', folder, '--parallel', `${jobs}`]);
}

export async function testNatively() {
  await build('build/native');
  await build('build/sanitize', '-DNEWGAME2_SANITIZE=ON');
  const options = ['--output-on-failure', '--no-tests=error', '--progress', `-j${jobs}`];
  for (const folder of ['build/native', 'build/sanitize'])
    await tool('ctest', ['--test-dir', folder, ...options]);
}

/** The flags with which Clang sees the bindings as em++ does. */
async function emscriptenFlags() {
  const sysroot = join((await tool('em-config', ['CACHE'], true)).trim(), 'sysroot');
  return [
    ...compileFlags,
    '--target=wasm32-unknown-emscripten',
    '-msimd128',
    `--sysroot=${sysroot}`,
    `-isystem${join(sysroot, 'include', 'compat')}`,
  ];
}

export async function lintCpp() {
  const files = ['core', 'wasm/bench', 'wasm/bindings'].flatMap((folder) =>
    filesIn(folder, /\.(cpp|h)$/),
  );
  await tool('clang-format', ['--dry-run', '--Werror', ...files]);

  say('running clang-tidy (a few minutes)');
  await configure('build/native');
  const asWasm = ['--', ...(await emscriptenFlags())];
  // Files that CMake does not build here take the flags of their nearest neighbour.
  const asNative = ['-p', 'build/native'];
  const sources = files.filter((file) => file.endsWith('.cpp'));
  /** @type {string[]} */
  const failed = [];
  await inParallel(sources, jobs, (file) => {
    const flags = file.startsWith('wasm/bindings/') ? asWasm : asNative;
    return tool('clang-tidy', ['--quiet', file, ...flags]).catch(() => failed.push(file));
  });
  if (failed.length) throw new Error(`clang-tidy failed on ${failed.join(', ')}`);
}

/**
 * Fuzzes each reader for so many seconds, adding to its corpus in build/fuzz. Without `seconds`,
 * it makes a short run from a fixed seed and the sample boards alone.
 * @param {string} [seconds]
 */
export async function fuzz(seconds) {
  if (seconds !== undefined && !/^[1-9]\d*$/.test(seconds))
    throw new Error(`fuzzing takes a whole number of seconds, not "${seconds}"`);
  await build('build/fuzz', '-DNEWGAME2_FUZZ=ON');
  for (const reader of ['text', 'link', 'trace']) {
    const corpus = `build/fuzz/${seconds ? 'corpus' : 'scratch'}/${reader}`;
    if (!seconds) rmSync(join(root, corpus), { recursive: true, force: true });
    mkdirSync(join(root, corpus), { recursive: true });
    say(`fuzzing the ${reader} reader`);
    await tool(join(root, 'build', 'fuzz', 'core', `fuzz_${reader}`), [
      ...(seconds ? [`-max_total_time=${seconds}`] : ['-seed=1', '-runs=20000']),
      '-max_len=1024',
      '-timeout=10',
      '-verbosity=0',
      '-print_funcs=0',
      '-print_final_stats=1',
      '-dict=core/test/fuzz/words.dict',
      `-artifact_prefix=build/fuzz/${reader}-`,
      corpus,
      'core/boards',
    ]);
  }
}
