// Finds Emscripten, or installs a pinned one in a per-user cache.
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { root, run, say, which } from './shell.mjs';

const emscripten = '4.0.9';
const condaPackages = [`emscripten=${emscripten}`, 'clang-tools=21', 'cmake', 'ninja', 'gtest'];
const windows = process.platform === 'win32';
const cache =
  process.env.NEWGAME2_CACHE ??
  join(
    process.env.XDG_CACHE_HOME ?? process.env.LOCALAPPDATA ?? join(homedir(), '.cache'),
    'newgame2',
  );

/**
 * @param {string[]} folders
 * @returns {NodeJS.ProcessEnv}
 */
function withPath(folders) {
  const { Path: _windowsSpelling, ...env } = process.env;
  return { ...env, PATH: [...folders, process.env.PATH].join(delimiter) };
}

/**
 * An install that was cut short is begun again.
 * @param {string} name
 * @param {string} what
 * @param {(folder: string) => Promise<unknown>} install
 */
async function installOnce(name, what, install) {
  const folder = join(cache, name);
  const done = join(folder, '.installed');
  if (!existsSync(done)) {
    say(`installing ${what}, once, in ${folder}`);
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(cache, { recursive: true });
    await install(folder);
    writeFileSync(done, '');
  }
  return folder;
}

async function fromPath() {
  if (!which('emcc')) return undefined;
  const version = (await run('emcc', ['-dumpversion'], { capture: true }).catch(() => '0')).trim();
  if (version.localeCompare(emscripten, 'en', { numeric: true }) >= 0) return process.env;
  say(`emcc ${version} on PATH is older than ${emscripten}`);
  return undefined;
}

/**
 * An environment with these packages of conda-forge on its PATH, if there is a conda to make it.
 * @param {string} name
 * @param {string} what
 * @param {string[]} packages
 */
export async function condaEnvironment(name, what, packages) {
  const conda = ['micromamba', 'mamba', 'conda'].find((tool) => which(tool));
  if (!conda) return undefined;
  const channel = ['--override-channels', '-c', 'conda-forge'];
  const folder = await installOnce(name, what, (prefix) =>
    run(conda, ['create', '-yq', '-p', prefix, ...channel, ...packages]),
  );
  const bins = windows ? ['', 'Library/bin', 'Scripts'] : ['bin'];
  return withPath(bins.map((bin) => join(folder, bin)));
}

async function fromConda() {
  const what = `Emscripten ${emscripten} from conda-forge (2 GB on disk)`;
  const env = await condaEnvironment(`conda-${emscripten}`, what, condaPackages);
  // conda-forge's own Binaryen is too old for this Emscripten.
  return env && { ...env, EM_BINARYEN_ROOT: join(root, 'node_modules', 'binaryen') };
}

async function fromEmsdk() {
  const source = process.env.NEWGAME2_EMSDK_GIT ?? 'https://github.com/emscripten-core/emsdk.git';
  const what = `Emscripten ${emscripten} with emsdk (about 1.5 GB on disk)`;
  const folder = await installOnce(`emsdk-${emscripten}`, what, async (target) => {
    await run('git', ['clone', '--quiet', '--depth=1', `--branch=${emscripten}`, source, target]);
    for (const verb of ['install', 'activate'])
      await run('emsdk', [verb, emscripten], { env: withPath([target]) });
  });
  return {
    ...withPath([join(folder, 'upstream', 'emscripten')]),
    EM_CONFIG: join(folder, '.emscripten'),
  };
}

/** @type {Promise<NodeJS.ProcessEnv> | undefined} */
let found;

/** The environment in which `em++` runs. */
export function toolchain() {
  found ??= (async () => (await fromPath()) ?? (await fromConda()) ?? fromEmsdk())();
  return found;
}

/** @type {Promise<NodeJS.ProcessEnv> | undefined} */
let foundWithTools;

/** The same, but the conda environment first, since it also pins Clang, its linters and CMake. */
export function toolchainWithTools() {
  foundWithTools ??= (async () => (await fromConda()) ?? toolchain())();
  return foundWithTools;
}
