// Finds Emscripten and CMake, or installs them in a per-user cache.
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { reasonOf, root, run, say, which } from './shell.mjs';

/** @typedef {NodeJS.ProcessEnv} Env */

/** The only version that the project is tested with. Embind's output changes from one to the next. */
const emscripten = '4.0.9';
const condaPackages = [`emscripten=${emscripten}`, 'clang-tools=21', 'cmake', 'ninja', 'gtest'];
/** As in CMakeLists.txt. */
const oldestCmake = '3.25';
const windows = process.platform === 'win32';

export const cache =
  process.env.NEWGAME2_CACHE ??
  join(
    process.env.XDG_CACHE_HOME ?? process.env.LOCALAPPDATA ?? join(homedir(), '.cache'),
    'newgame2',
  );

/**
 * @param {string[]} folders
 * @param {Env} [base]
 * @returns {Env}
 */
function withPath(folders, base = process.env) {
  const { Path: _windowsSpelling, ...env } = base;
  return { ...env, PATH: [...folders, base.PATH].join(delimiter) };
}

/**
 * Empty if the tool does not run.
 * @param {string} tool
 * @param {Env} env
 */
async function versionOf(tool, env) {
  const output = await run(tool, ['--version'], { env, quiet: true }).catch(() => '');
  return /\d+\.\d+\.\d+/.exec(output)?.[0] ?? '';
}

/**
 * An installer's exit status is not trusted: the folder counts as installed only once `tool` runs.
 * Until then, it is begun again each time.
 * @param {{
 *   name: string, what: string, tool?: string,
 *   install: (folder: string) => Promise<unknown>, environment: (folder: string) => Env
 * }} recipe
 */
async function installOnce({ name, what, tool, install, environment }) {
  const folder = join(cache, name);
  const done = join(folder, '.installed');
  const env = environment(folder);
  if (!existsSync(done)) {
    say(`installing ${what}, once, in ${folder}`);
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(cache, { recursive: true });
    await install(folder);
    if (tool && !(which(tool, env)?.startsWith(folder) && (await versionOf(tool, env))))
      throw new Error(`${tool} was installed in ${folder}, but does not run`);
    writeFileSync(done, '');
  }
  return env;
}

/**
 * An environment with these packages of conda-forge on its PATH, if there is a conda to make it.
 * @param {string} name
 * @param {string} what
 * @param {string[]} packages
 * @param {string} [tool] One that must run.
 */
export async function condaEnvironment(name, what, packages, tool) {
  const conda = ['micromamba', 'mamba', 'conda'].find((candidate) => which(candidate));
  if (!conda) return undefined;
  const channel = ['--override-channels', '-c', 'conda-forge'];
  const bins = windows ? ['', 'Library/bin', 'Scripts'] : ['bin'];
  return installOnce({
    name,
    what,
    tool,
    install: (folder) =>
      run(conda, ['create', '-yq', '-p', folder, ...channel, ...packages], { quiet: true }),
    environment: (folder) => withPath(bins.map((bin) => join(folder, bin))),
  });
}

/**
 * @template T
 * @param {() => Promise<T>} work
 */
function once(work) {
  /** @type {Promise<T> | undefined} */
  let result;
  return () => {
    result ??= work();
    return result;
  };
}

const python = () => ['python3', 'python'].map((name) => which(name)).find(Boolean) ?? 'python3';

/**
 * conda-forge's own Binaryen is too old for its Emscripten, which may be the one on PATH.
 * @param {Env} env
 */
const withBinaryen = (env) => ({
  ...env,
  EM_BINARYEN_ROOT: join(root, 'node_modules', 'binaryen'),
});

async function fromPath() {
  if (!which('em++')) return undefined;
  const version = await versionOf('em++', process.env);
  if (version === emscripten) return withBinaryen(process.env);
  say(`the Emscripten on PATH (${version || 'broken'}) is not ${emscripten}, so it is left alone`);
  return undefined;
}

const fromConda = once(async () => {
  const what = `Emscripten ${emscripten} and CMake from conda-forge (2 GB on disk)`;
  try {
    const env = await condaEnvironment(`conda-${emscripten}`, what, condaPackages, 'em++');
    return env && withBinaryen(env);
  } catch (error) {
    say(`${reasonOf(error)}, so conda is passed over`);
    return undefined;
  }
});

function fromEmsdk() {
  const source = process.env.NEWGAME2_EMSDK_GIT ?? 'https://github.com/emscripten-core/emsdk.git';
  // Without this, the batch files look for a Python that emsdk has yet to install.
  const base = withPath([], process.env);
  base.EMSDK_PYTHON ??= python();
  return installOnce({
    name: `emsdk-${emscripten}`,
    what: `Emscripten ${emscripten} with emsdk (about 1.5 GB on disk)`,
    tool: 'em++',
    async install(folder) {
      const clone = ['clone', '--depth=1', `--branch=${emscripten}`, source, folder];
      await run('git', clone, { quiet: true });
      for (const verb of ['install', 'activate'])
        await run('emsdk', [verb, emscripten], { env: withPath([folder], base), quiet: true });
    },
    environment: (folder) => ({
      ...withPath([join(folder, 'upstream', 'emscripten')], base),
      EM_CONFIG: join(folder, '.emscripten'),
    }),
  });
}

/**
 * emsdk has neither CMake nor Ninja. Python is at hand, since Emscripten needs it.
 * @param {Env} env
 */
async function withCmake(env) {
  const version = await versionOf('cmake', env);
  if (version.localeCompare(oldestCmake, 'en', { numeric: true }) >= 0 && which('ninja', env))
    return env;
  const bin = windows ? 'Scripts' : 'bin';
  return installOnce({
    name: 'cmake',
    what: 'CMake and Ninja with pip (100 MB on disk)',
    tool: 'cmake',
    async install(folder) {
      await run(python(), ['-m', 'venv', folder], { quiet: true });
      const pip = { env: withPath([join(folder, bin)]), quiet: true };
      await run('pip', ['install', `cmake>=${oldestCmake}`, 'ninja'], pip);
    },
    environment: (folder) => withPath([join(folder, bin)], env),
  });
}

/** The environment in which `em++`, `cmake` and `ninja` run. */
export const toolchain = once(async () =>
  withCmake((await fromPath()) ?? (await fromConda()) ?? (await fromEmsdk())),
);

/** The same, but the conda environment first, since it also pins Clang and its linters. */
export const toolchainWithTools = async () => (await fromConda()) ?? toolchain();
