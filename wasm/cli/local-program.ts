/** A learner's program as processes on this computer. */

import { closeSync, openSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { join, sep } from 'node:path';
import { decodeBuffer } from 'encoding-sniffer';
import { isInputFile } from '../check/input-file.js';
import { type Build, type Program, type Run, runLimits } from '../check/program.js';
import { builderFor } from './languages.js';
import type { ProcessOptions } from './process.js';
import { Scratch } from './scratch.js';

export { sourceExtensions, UnknownLanguage } from './languages.js';
export { MissingTool } from './process.js';

/** Where a solution works within its slot: deep enough for `../../input.txt` to stay inside. */
const workFolder = join('project', 'work');

/** Builds a source file in a scratch folder. Throws `UnknownLanguage` or `MissingTool`. */
export async function buildSource(path: string): Promise<Build> {
  const build = builderFor(path);
  const source = withLocalStdin(decodeBuffer(await readFile(path), { defaultEncoding: 'UTF-8' }));
  const scratch = new Scratch();
  const launch = await build(source, scratch).catch(async (error: unknown) => {
    await scratch.close();
    throw error;
  });
  if ('compileError' in launch) {
    await scratch.close();
    return { compileError: withoutFolder(launch.compileError, scratch.folder) };
  }

  const { argv, env, script } = launch;
  const inputFiles = inputFilesOf(source);
  const program = slottedProgram(scratch, argv, (slot, input) => {
    const work = join(slot, workFolder);
    for (const file of inputFiles) scratch.write(join(slot, file), input);
    if (script) scratch.write(join(work, script), source);
    return { cwd: scratch.makeFolder(work), env };
  });
  return { program };
}

/** Runs any command in the current folder. `run` rejects with `MissingTool` if there is none. */
export function commandProgram(argv: string[]): Program {
  const cwd = process.cwd();
  return slottedProgram(new Scratch(), argv, () => ({ cwd }));
}

/** Gives each run in flight a slot: a folder of its own, which `prepare` may furnish. */
function slottedProgram(
  scratch: Scratch,
  argv: string[],
  prepare: (slot: string, input: string) => Pick<ProcessOptions, 'cwd' | 'env'>,
): Program {
  const freeSlots: string[] = [];
  let slotCount = 0;

  async function run(input: string): Promise<Run> {
    const slot = freeSlots.pop() ?? `slot-${slotCount++}`;
    const { cwd, env } = prepare(slot, input);
    // A file, because Node's pipes are sockets, which cannot be opened as /dev/stdin.
    const stdin = openSync(scratch.write(join(slot, 'stdin'), input), 'r');
    try {
      const result = await scratch.run(argv, { cwd, env, stdin, limits: runLimits });
      return { ...result, stderr: withoutFolder(result.stderr, cwd) };
    } finally {
      closeSync(stdin);
      freeSlots.push(slot);
    }
  }

  return { parallelism: availableParallelism(), run, close: () => scratch.close() };
}

/** The input files that a source names, as paths within a slot. */
function inputFilesOf(source: string): string[] {
  const names = source.match(/(?<=["'`}])[\p{L}\d_ ./\\-]{1,200}(?=["'`])/gu) ?? [];
  // A leading slash is kept inside too: it follows the script's folder, as in `dir + '/in.txt'`.
  const paths = names
    .filter(isInputFile)
    .map((name) => join(workFolder, name.replaceAll('\\\\', '\\')));
  return [...new Set(paths)].filter((path) => !path.startsWith('..'));
}

/** Windows has no /dev/stdin, so there it becomes an input file like any other. */
function withLocalStdin(source: string): string {
  return process.platform === 'win32' ? source.replace(/(["'`])\/(dev\/stdin)/g, '$1$2') : source;
}

function withoutFolder(message: string, folder: string): string {
  return message.replaceAll(join(folder, sep), '');
}
