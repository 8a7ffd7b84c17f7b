/** Looks for a simpler board on which a program fails in the same way. */

import { gameOf } from '../api/engine.js';
import type { Examiner } from './examiner.js';
import type { Trial } from './trial.js';

/** Runs are counted, and not time, so that a program always gets the same counterexample. */
const runBudget = 150;
const candidatesPerRound = 200;
const mostIdleRounds = 3;

/** A run that went to one of the limits. There is no time for many of those. */
const isCostly = ({ failure }: Trial): boolean => failure === 'timeout' || failure === 'memory';

/** Gives `first`, or a simpler failure that a plain run has confirmed. */
export async function shrink(examiner: Examiner, first: Trial, mistakes: number[]): Promise<Trial> {
  if (isCostly(first)) return first;
  const fails = ({ failure }: Trial): boolean => failure === first.failure;
  const endsRound = (trial: Trial): boolean => fails(trial) || isCostly(trial);
  let smallest = first;
  let runsLeft = runBudget;

  for (let seed = 1, idle = 0; idle < mostIdleRounds && runsLeft > 0; seed++) {
    const game = { ...gameOf(smallest.board, { rules: examiner.rules }), mistakes };
    const boards = await examiner.ask('simplerBoards', game, seed, candidatesPerRound);
    const trials = await examiner.examine(boards, endsRound, runsLeft);
    if (trials.some(isCostly)) break;
    const found = trials.find(fails);
    runsLeft -= trials.length;
    idle = found ? 0 : idle + 1;
    smallest = found ?? smallest;
  }

  if (smallest === first) return first;
  const confirmed = await examiner.confirm(smallest);
  return fails(confirmed) ? confirmed : first;
}
