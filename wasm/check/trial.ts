/** What one run on one board shows. */

import type { Board } from '../api/engine.js';
import type { Run } from '../runner/program.js';
import { answerIn } from './answer.js';

export type Failure = 'wrong-number' | 'no-answer' | 'slow' | Exclude<Run['ending'], 'exit'>;

/** Why a judge would refuse a run whose answer is right. */
export type Blemish = 'stray-output' | 'exit-status';

export interface Attempt {
  board: Board;
  expected: number;
  run: Run;
  /** Milliseconds on the clock, with any wait for the runner. */
  elapsed: number;
}

export interface Trial extends Attempt {
  /** The program's answer, if it gave one and ended of its own accord. */
  printed?: number;
  failure?: Failure;
  blemish?: Blemish;
}

export function trialOf(attempt: Attempt): Trial {
  const { ending, status, stdout } = attempt.run;
  const printed = ending === 'exit' || status ? answerIn(stdout) : undefined;
  if (printed === undefined)
    return { ...attempt, failure: ending === 'exit' ? 'no-answer' : ending };

  const answered = { ...attempt, printed };
  if (printed !== attempt.expected) return { ...answered, failure: 'wrong-number' };
  if (status) return { ...answered, blemish: 'exit-status' };
  return stdout.trim() === String(printed) ? answered : { ...answered, blemish: 'stray-output' };
}
