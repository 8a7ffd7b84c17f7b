/** Where to look, when no catalogued mistake fits. A hint is a guess, and is worded as a question. */

import type { Ask } from '../api/ask.js';
import { gameOf, type Rules } from '../api/engine.js';
import type { Trial } from './trial.js';

export type Hint = 'edgeAfterBounce' | 'riderMoves' | 'largest' | 'givesUp' | 'pastTurnLimit';

/** `smallest` is the failure that shrinking ended on. */
export async function hintFor(
  smallest: Trial,
  trials: Trial[],
  ask: Ask,
  rules: Rules,
): Promise<Hint | undefined> {
  const game = gameOf(smallest.board, { rules });
  const { largest, endsLate } = await ask('hazardsOf', game);
  if (smallest.failure === 'crash')
    return (await crashHint(trials, ask, rules)) ?? (largest ? 'largest' : undefined);
  if (smallest.failure !== 'wrong-number') return undefined;

  const printed = trials.flatMap(({ failure, printed }) => (failure ? (printed ?? []) : []));
  if (printed.every((number) => number > game.settings.turnLimit)) return 'pastTurnLimit';
  return endsLate && printed.every((number) => number === -1) ? 'givesUp' : undefined;
}

/**
 * Most games have some hazard, so one is blamed only if every crash had it and it often led to
 * failure. Not always: a wrong index may still be in range.
 */
async function crashHint(trials: Trial[], ask: Ask, rules: Rules): Promise<Hint | undefined> {
  const runs = await Promise.all(
    trials.map(async ({ board, failure }) => ({
      failure,
      ...(await ask('hazardsOf', gameOf(board, { rules }))),
    })),
  );
  return (['edgeAfterBounce', 'riderMoves'] as const).find((hazard) => {
    const exposed = runs.filter((run) => run[hazard]);
    return (
      runs.every((run) => run[hazard] || run.failure !== 'crash') &&
      exposed.filter(({ failure }) => failure).length >= exposed.length / 4
    );
  });
}
