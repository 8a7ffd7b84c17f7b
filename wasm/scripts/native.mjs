// Tests and fuzzes the C++ on the host, with the Clang and CMake that come with Emscripten's conda
// environment, or else with those on PATH.
import { mkdirSync, rmSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { basename, join } from 'node:path';
import { filesIn, inParallel, root, run, say, which } from './shell.mjs';
import { toolchainWithTools } from './toolchain.mjs';

const jobs = availableParallelism();

/** @param {'native' | 'fuzz'} preset */
export async function configureNative(preset) {
  const env = await toolchainWithTools();
  // The environment's GoogleTest needs the environment's C++ library, and so its compiler.
  const clang = which('clang++', env);
  const compiler = clang ? [`-DCMAKE_CXX_COMPILER=${clang}`] : [];
  await run('cmake', [`--preset=${preset}`, ...compiler], { env, quiet: true });
  return env;
}

/** @param {'native' | 'fuzz'} preset */
async function build(preset) {
  say(`building the core in build/${preset}`);
  const env = await configureNative(preset);
  await run('cmake', ['--build', `--preset=${preset}`], { env });
  return env;
}

export async function testNatively() {
  await run('ctest', ['--preset=native', `-j${jobs}`], { env: await build('native') });
}

/**
 * Fuzzes each reader for so many seconds, adding to its corpus in build/fuzz. Without `seconds`,
 * it makes a short run from a fixed seed and the sample boards alone.
 * @param {string} [seconds]
 */
export async function fuzz(seconds) {
  if (seconds !== undefined && !/^[1-9]\d*$/.test(seconds))
    throw new Error(`fuzzing takes a whole number of seconds, not "${seconds}"`);
  const env = await build('fuzz');
  const readers = filesIn('core/test/fuzz', /\.cpp$/).map((file) => basename(file, '.cpp'));
  await inParallel(readers, jobs, (reader) => {
    const corpus = `build/fuzz/${seconds ? 'corpus' : 'scratch'}/${reader}`;
    if (!seconds) rmSync(join(root, corpus), { recursive: true, force: true });
    mkdirSync(join(root, corpus), { recursive: true });
    say(`fuzzing the ${reader} reader`);
    const options = [
      ...(seconds ? [`-max_total_time=${seconds}`] : ['-seed=1', '-runs=20000']),
      '-max_len=1024',
      '-timeout=10',
      '-dict=core/test/fuzz/words.dict',
      `-artifact_prefix=build/fuzz/${reader}-`,
    ];
    const fuzzer = join(root, 'build/fuzz/core/test', `fuzz_${reader}`);
    return run(fuzzer, [...options, corpus, 'core/boards'], { env, quiet: true });
  });
}
