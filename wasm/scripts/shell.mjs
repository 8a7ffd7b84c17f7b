// Runs tools. It needs no npm package, because it also installs them.
import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));
const windows = process.platform === 'win32';

/** @param {string} message */
export const say = (message) => console.error(`newgame2: ${message}`);

/**
 * @param {string} name
 * @param {NodeJS.ProcessEnv} [env]
 * @returns {string | undefined}
 */
export function which(name, env = process.env) {
  const endings = windows ? ['.exe', '.cmd', '.bat'] : [''];
  return (env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => endings.map((ending) => join(folder, name + ending)))
    .find((file) => existsSync(file));
}

/**
 * Resolves to the tool's output if `capture` is set; otherwise the output goes to standard error.
 * @param {string} tool
 * @param {string[]} args
 * @param {{ env?: NodeJS.ProcessEnv, cwd?: string, capture?: boolean }} [options]
 * @returns {Promise<string>}
 */
export function run(tool, args, { env = process.env, cwd = root, capture = false } = {}) {
  const file = which(tool, env) ?? tool;
  /** @type {import('node:child_process').SpawnOptions} */
  const options = { env, cwd, stdio: ['ignore', capture ? 'pipe' : 'inherit', 'inherit'] };
  // Windows starts batch files only through its shell.
  const child = /\.(cmd|bat)$/.test(file)
    ? spawn([file, ...args].map((word) => `"${word}"`).join(' '), { ...options, shell: true })
    : spawn(file, args, options);
  let output = '';
  child.stdout?.setEncoding('utf8').on('data', (text) => {
    output += text;
  });
  return new Promise((resolve, reject) => {
    child.on('error', () => reject(new Error(`${tool} is needed, and was not found`)));
    child.on('close', (status) =>
      status === 0 ? resolve(output) : reject(new Error(`${tool} failed`)),
    );
  });
}

/**
 * Paths from the root, with forward slashes.
 * @param {string} folder
 * @param {RegExp} pattern
 * @returns {string[]}
 */
export const filesIn = (folder, pattern) =>
  readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' })
    .map((file) => `${folder}/${file.replaceAll('\\', '/')}`)
    .filter((file) => pattern.test(file))
    .sort();

/**
 * Does `work` unless it was last done on the same inputs and its output is still there.
 * @param {string} output
 * @param {string[]} inputs
 * @param {() => Promise<unknown>} work
 */
export async function unlessFresh(output, inputs, work) {
  const hash = createHash('sha256');
  for (const input of inputs) hash.update(readFileSync(join(root, input)));
  const digest = hash.digest('hex');
  const stamp = join(root, 'build', 'stamps', output.replaceAll('/', '_'));
  if (existsSync(join(root, output)) && existsSync(stamp) && readFileSync(stamp, 'utf8') === digest)
    return;
  mkdirSync(join(stamp, '..'), { recursive: true });
  writeFileSync(stamp, '');
  await work();
  writeFileSync(stamp, digest);
}

/**
 * @template T
 * @param {T[]} items
 * @param {number} width
 * @param {(item: T) => Promise<unknown>} work
 */
export async function inParallel(items, width, work) {
  const queue = items.values();
  const worker = async () => {
    for (const item of queue) await work(item);
  };
  await Promise.all(Array.from({ length: width }, worker));
}
