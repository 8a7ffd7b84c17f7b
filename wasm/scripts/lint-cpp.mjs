// Runs clang-format and clang-tidy. clang-tidy is slow, so a file that has passed is not looked at
// again until it, a header that it includes, or the settings change.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { configureNative } from './native.mjs';
import { digestOf, filesIn, inParallel, root, run, say } from './shell.mjs';
import { cache } from './toolchain.mjs';

/**
 * The project's own headers that a file includes itself.
 * @param {string} file
 */
export const includesOf = (file) =>
  readFileSync(join(root, file), 'utf8').match(/(?<=^#include ")(core|wasm)\/[^"]+/gm) ?? [];

/** @param {string} file */
function withHeaders(file) {
  const files = new Set([file]);
  for (const each of files) for (const header of includesOf(each)) files.add(header);
  return [...files];
}

/**
 * The flags with which Clang sees the bindings as em++ does.
 * @param {NodeJS.ProcessEnv} env
 */
async function emscriptenFlags(env) {
  const sysroot = join((await run('em-config', ['CACHE'], { env, quiet: true })).trim(), 'sysroot');
  return [
    '-std=c++20',
    '-I.',
    '--target=wasm32-unknown-emscripten',
    '-msimd128',
    `--sysroot=${sysroot}`,
    `-isystem${join(sysroot, 'include', 'compat')}`,
  ];
}

export async function lintCpp() {
  const env = await configureNative('native');
  const files = ['core', 'wasm/bench', 'wasm/bindings'].flatMap((folder) =>
    filesIn(folder, /\.(cpp|h)$/),
  );
  // It is compiled with learners' programs, by their compilers, so CMake has no flags for it.
  const runtime = filesIn('wasm/languages/cpp/runtime', /\.[ch]$/);
  await run('clang-format', ['--dry-run', '--Werror', ...files, ...runtime], { env });

  const version = await run('clang-tidy', ['--version'], { env, quiet: true });
  const passed = join(cache, `clang-tidy-${/\d[\d.]+/.exec(version)}`);
  mkdirSync(passed, { recursive: true });
  const settings = [
    ...['.clang-tidy', 'CMakeLists.txt', 'wasm/scripts/lint-cpp.mjs'],
    ...filesIn('core', /\.clang-tidy$/),
  ];
  const due = files
    .filter((file) => file.endsWith('.cpp'))
    .map((file) => ({ file, mark: join(passed, digestOf([...settings, ...withHeaders(file)])) }))
    .filter(({ mark }) => !existsSync(mark));

  say(`running clang-tidy on ${due.length} changed files (some seconds each)`);
  const asWasm = ['--', ...(await emscriptenFlags(env))];
  // Files that CMake does not build here take the flags of their nearest neighbour.
  const asNative = ['-p', 'build/native'];
  /** @type {string[]} */
  const failed = [];
  await inParallel(due, availableParallelism(), ({ file, mark }) => {
    const flags = file.startsWith('wasm/bindings/') ? asWasm : asNative;
    return run('clang-tidy', ['--quiet', file, ...flags], { env, quiet: true }).then(
      () => writeFileSync(mark, ''),
      () => failed.push(file),
    );
  });
  if (failed.length) throw new Error(`clang-tidy failed on ${failed.join(', ')}`);
}
