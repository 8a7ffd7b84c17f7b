/** A learner's program as processes on this computer. */

import { closeSync, openSync, rmSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join, sep } from 'node:path';
import { isInputFile } from '../input-file.js';
import { type Build, type Program, type Run, type RunOptions, runLimits } from '../program.js';
import type { ProcessOptions } from './process.js';
import { Scratch } from './scratch.js';

/** Where a solution works within its slot: deep enough for `../../input.txt` to stay inside. */
const workFolder = join('project', 'work');

/** A language's way to build at a terminal. Closing the program closes `scratch`. */
export type TerminalBuilder = (
  source: string,
  scratch: Scratch,
  languageId: string,
) => Promise<Build>;

export interface Launch {
  argv: string[];
  env?: NodeJS.ProcessEnv;
  /** The name under which the source must lie in the working folder. */
  script?: string;
}

/** Starts a process for each run, in a folder with the input files that the source names. */
export function launchedProgram(
  scratch: Scratch,
  source: string,
  { argv, env, script }: Launch,
): Program {
  const inputFiles = inputFilesOf(source);
  return slottedProgram(scratch, argv, (slot, input, { onlyStdin }) => {
    const work = join(slot, workFolder);
    for (const file of inputFiles) {
      if (onlyStdin) rmSync(join(scratch.folder, slot, file), { force: true });
      else scratch.write(join(slot, file), input);
    }
    if (script) scratch.write(join(work, script), source);
    return { cwd: scratch.makeFolder(work), env };
  });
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
  prepare: (
    slot: string,
    input: string,
    options: RunOptions,
  ) => Pick<ProcessOptions, 'cwd' | 'env'>,
): Program {
  const freeSlots: string[] = [];
  let slotCount = 0;

  async function run(input: string, options: RunOptions = {}): Promise<Run> {
    const slot = freeSlots.pop() ?? `slot-${slotCount++}`;
    const { cwd, env } = prepare(slot, input, options);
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
export function withLocalStdin(source: string): string {
  return process.platform === 'win32' ? source.replace(/(["'`])\/(dev\/stdin)/g, '$1$2') : source;
}

export function withoutFolder(message: string, folder: string): string {
  return message.replaceAll(join(folder, sep), '');
}
