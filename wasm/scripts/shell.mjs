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

/** @param {unknown} error */
export const reasonOf = (error) => (error instanceof Error ? error.message : String(error));

/**
 * With `quiet`, it resolves to the tool's standard output, and shows nothing unless the tool fails.
 * @param {string} tool
 * @param {string[]} args
 * @param {{ env?: NodeJS.ProcessEnv, quiet?: boolean }} [options]
 * @returns {Promise<string>}
 */
export function run(tool, args, { env = process.env, quiet = false } = {}) {
  const file = which(tool, env) ?? tool;
  const stream = quiet ? 'pipe' : 'inherit';
  /** @type {import('node:child_process').SpawnOptions} */
  const options = { env, cwd: root, stdio: ['ignore', stream, stream] };
  // Windows starts batch files only through its shell.
  const child = /\.(cmd|bat)$/.test(file)
    ? spawn([file, ...args].map((word) => `"${word}"`).join(' '), { ...options, shell: true })
    : spawn(file, args, options);
  let output = '';
  let errors = '';
  child.stdout?.setEncoding('utf8').on('data', (text) => {
    output += text;
  });
  child.stderr?.setEncoding('utf8').on('data', (text) => {
    errors += text;
  });
  return new Promise((resolve, reject) => {
    child.on('error', () => reject(new Error(`${tool} is needed, and was not found`)));
    child.on('close', (status) => {
      if (status === 0) return resolve(output);
      process.stderr.write(output + errors);
      reject(new Error(`${tool} failed`));
    });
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

/** @param {string[]} files */
export function digestOf(files) {
  const hash = createHash('sha256');
  for (const file of files) hash.update(file).update(readFileSync(join(root, file)));
  return hash.digest('hex');
}

/**
 * Does `work` unless it was last done on the same inputs and its output is still there.
 * @param {string} output
 * @param {string[]} inputs
 * @param {() => Promise<unknown>} work
 */
export async function unlessFresh(output, inputs, work) {
  const digest = digestOf(inputs);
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
