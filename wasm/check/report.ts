/** What the checker concludes. */

import type { Game } from '../api/engine.js';
import type { Obstacle } from '../languages/language.js';
import type { Debris } from './debris.js';
import type { Finding } from './follow/finding.js';
import type { Study } from './follow/following.js';
import type { Blemish, Failure } from './trial.js';

/** The verdict that each way of failing on a board earns. */
export const verdicts = {
  'wrong-number': 'wrong-answer',
  'no-answer': 'wrong-answer',
  'stray-output': 'wrong-answer',
  flood: 'wrong-answer',
  crash: 'runtime-error',
  'exit-status': 'runtime-error',
  memory: 'runtime-error',
  slow: 'time-limit',
  timeout: 'time-limit',
} as const satisfies Record<Exclude<Failure, 'unsupported'> | Blemish, string>;

export type Cause = keyof typeof verdicts;

export interface Counterexample {
  verdict: (typeof verdicts)[Cause];
  cause: Cause;
  /** With the mistakes, if any could be named. */
  game: Game;
  input: string;
  expected: number;
  stdout: string;
  stderr: string;
  /** The status that the program chose to exit with, unless it was 0. */
  status?: number;
  /** The first move that is known to go wrong, or 0. */
  move: number;
  /** The most basic fault first. */
  findings: Finding[];
  /** Missing if the program's variables were not read. */
  study?: Study;
  /** The text that the findings' lines are in. */
  source?: string;
}

/** No board is to blame. It is a wrong answer if the obstacle kept the game from being judged. */
export interface Obstructed {
  verdict: 'fix-before-submitting' | 'wrong-answer';
  obstacles: [Obstacle, ...Obstacle[]];
}

export type Conclusion =
  | { verdict: 'accepted'; cases: number }
  | { verdict: 'compile-error'; message: string; debris: Debris[] }
  /** The runner's limit, which says nothing of the program. */
  | { verdict: 'unsupported'; message: string }
  | Obstructed
  | Counterexample;

export type Report = Conclusion & {
  /** The time of the slowest case, if any was run. */
  slowestMilliseconds?: number;
};

export interface Progress {
  stage: 'testing' | 'confirming' | 'shrinking' | 'following';
  runs: number;
  /** The size of the suite. */
  cases: number;
}
