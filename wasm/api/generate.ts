import { refuse } from '../messages/problems.js';
import type { Rules } from './engine.js';
import type { Ask, Generated, Order } from './searcher.js';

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

/**
 * Unless `supply` is `found`, the board is only the nearest to what was asked. If `ends` is
 * `unknown`, it neither ends nor loops in the turns tried.
 */
export type Find = Generated;

export const mostSeed = 2 ** 32 - 1;
export const randomSeed = (): number => Math.floor(Math.random() * mostSeed);

/** Throws `InputError` for options past a limit. */
export async function generate(
  ask: Ask,
  options: GenerateOptions,
  onProgress: (spent: number, nearest: Find) => void = () => {},
): Promise<Find> {
  const { size = 12, red = 35, blue = 10, rules = 17837, seed = randomSeed(), ends } = options;
  const { pieces = Math.min(size * size, rules === 17780 ? 6 : 10) } = options;
  const order: Order = { shape: { size, pieces, red, blue }, rules, seed, ends: ends ?? 'any' };
  refuse(await ask('validateOrder', order));
  return ask('generate', order, onProgress);
}
