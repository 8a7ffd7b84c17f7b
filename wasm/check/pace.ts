/** Tells a slow program from a busy machine. */

import type { Program } from '../runner/program.js';
import type { Attempt } from './trial.js';

/** On the clock. */
export const timeLimitMilliseconds = 2000;

/** A case over the limit is excused if it could have had a processor for no longer than this. */
export const mostOwnMilliseconds = 1000;

/** No runner needs long for so few turns. */
const shortGameTurns = 10;

/** On a long game, a runner that is slower than a judge gets as much longer. */
export function isOverLimit({ elapsed, expected }: Attempt, { slowdown = 1 }: Program): boolean {
  const isShort = expected > 0 && expected <= shortGameTurns;
  return elapsed > timeLimitMilliseconds * (isShort ? 1 : slowdown);
}

const watchMilliseconds = 150;

/** A longer gap between two readings of the clock means that something else had the processor. */
const longestTickMilliseconds = 2;

/** The share of a processor that a thread gets just now, from 0 to 1. It spins to find out. */
export function processorShare(): number {
  const start = performance.now();
  let last = start;
  let running = 0;
  while (last - start < watchMilliseconds) {
    const now = performance.now();
    if (now - last <= longestTickMilliseconds) running += now - last;
    last = now;
  }
  return running / (last - start);
}
