import { refuse } from '../messages/problems.js';
import type { Ask } from './ask.js';
import type { Board, Rules } from './engine.js';
import type { Generated } from './searcher.js';

export interface GenerateOptions {
  /** Default 12. */
  size?: number;
  /** Default 10; under 17780, whose long games need room, 6. */
  pieces?: number;
  /** The chance of a red cell, in percent. Default 35. */
  red?: number;
  /** The chance of a blue cell, in percent. Default 10. */
  blue?: number;
  /** The turn on which the game is to end. Default: any outcome. */
  ends?: number | 'never';
  rules?: Rules;
  /** From 0 to 2³² - 1. The same options and seed give the same board everywhere. */
  seed?: number;
}

export interface Find {
  /** Anything but `found` means that `board` is only the nearest to what was asked. */
  supply: Generated['supply'];
  board: Board;
  /** `unknown` is neither an end nor a loop in the turns tried. */
  ends: number | 'never' | 'unknown';
}

/** `kLoops` in core/search/batch.h. */
const loops = -2;
export const mostSeed = 2 ** 32 - 1;
export const randomSeed = (): number => Math.floor(Math.random() * mostSeed);

export const findOf = ({ supply, board, result }: Generated): Find => ({
  supply,
  board,
  ends: result > 0 ? result : result === loops ? 'never' : 'unknown',
});

/** Throws `InputError` for options past a limit. */
export async function generate(
  ask: Ask,
  options: GenerateOptions,
  onProgress: (spent: number, nearest: Generated) => void = () => {},
): Promise<Find> {
  const { size = 12, red = 35, blue = 10, rules = 17837, seed = randomSeed(), ends } = options;
  const { pieces = Math.min(size * size, rules === 17780 ? 6 : 10) } = options;
  // A turn below 1 must not pass for one of the core's own codes.
  const turn = typeof ends === 'number' && !(ends >= 1) ? -1 : ends;
  const order = {
    shape: { size, pieces, red, blue },
    rules,
    seed,
    ends: turn === 'never' ? loops : (turn ?? 0),
  };
  refuse(await ask('validateOrder', order));
  return findOf(await ask('generate', order, onProgress));
}
