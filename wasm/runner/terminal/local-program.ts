/** A learner's program as processes on this computer. */

import { availableParallelism } from 'node:os';
import type { Build, Program } from '../program.js';
import { Scratch } from './scratch.js';
import { type Launch, Slot } from './slot.js';

export type { Launch } from './slot.js';

/** A language's way to build at a terminal. Closing the program closes `scratch`. */
export type TerminalBuilder = (
  source: string,
  scratch: Scratch,
  languageId: string,
) => Promise<Build>;

/** Launches that speak the protocol of warm.ts. */
export interface Runtimes {
  warm?: Launch;
  /** Called once, at the first trace. It may give `warm` itself, or nothing if it cannot trace. */
  traced?(): Promise<Launch | undefined>;
}

/** Runs in folders that hold the input files that the source names. */
export function launchedProgram(
  scratch: Scratch,
  source: string,
  plain: Launch,
  { warm, traced }: Runtimes = {},
): Program {
  const freeSlots: Slot[] = [];
  let slotCount = 0;
  let tracer: Promise<Launch | undefined> | undefined;

  async function inSlot<Result>(job: (slot: Slot) => Promise<Result>): Promise<Result> {
    const slot = freeSlots.pop() ?? new Slot(scratch, `slot-${slotCount++}`, source);
    try {
      return await job(slot);
    } finally {
      freeSlots.push(slot);
    }
  }

  return {
    parallelism: availableParallelism(),
    run: (input, options = {}) =>
      inSlot((slot) =>
        warm && !options.plain
          ? slot.runWarm(warm, input, options)
          : slot.runPlain(plain, input, options),
      ),
    async trace(input, plan) {
      tracer ??= traced?.();
      const launch = await tracer;
      return launch && inSlot((slot) => slot.trace(launch, input, plan));
    },
    close: () => scratch.close(),
  };
}

/** Runs any command in the current folder. `run` rejects with `MissingTool` if there is none. */
export function commandProgram(argv: string[]): Program {
  return launchedProgram(new Scratch(), '', { argv, cwd: process.cwd() });
}

/** Windows has no /dev/stdin, so there it becomes an input file like any other. */
export function withLocalStdin(source: string): string {
  return process.platform === 'win32' ? source.replace(/(["'`])\/(dev\/stdin)/g, '$1$2') : source;
}
