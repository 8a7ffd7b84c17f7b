/** The public API. docs/command-and-api.md describes it. */

import { InputError, refuse } from '../messages/problems.js';
import {
  type Board,
  type Game,
  gameOf,
  loadEngine,
  mistakeRows,
  type PlayOptions,
  parse,
  type Settings,
  settingsFrom,
  withOptions,
} from './engine.js';
import { type Find, type GenerateOptions, generate as generateWith } from './generate.js';
import type { Ask } from './searcher.js';
import { Timeline } from './timeline.js';

export { moveText } from '../messages/moves.js';
export type { Language, Text } from '../messages/text.js';
export { verdictText } from '../messages/verdict.js';
export type {
  Board,
  Cell,
  Colour,
  Direction,
  Entry,
  Fate,
  Game,
  Link,
  MoveRecord,
  Piece,
  PlacedPiece,
  PlayOptions,
  Problem,
  Rules,
  Settings,
} from './engine.js';
export { decode, encode, fateOf, format, parse } from './engine.js';
export type { MoveEvent } from './timeline.js';
export type { Find, GenerateOptions, Timeline };
export { InputError };

await loadEngine();

/** The ids of the catalogued mistakes. */
export const mistakes: readonly string[] = [...new Set(mistakeRows)];

/** Plays a board, or the first board or link in a text. Throws `InputError`. */
export function play(board: Board | string, options: PlayOptions = {}): Timeline {
  const game: Game = typeof board === 'string' ? parse(board, options)[0].game : gameOf(board);
  return new Timeline(withOptions(game, options));
}

// The SIMD module is loaded only by those who use it.
const ask: Ask = async (name, ...args) => (await import('./searcher.js')).ask(name, ...args);

/** The answer for each board of a list, or each board and link in a text. Rejects with `InputError`. */
export async function solve(
  boards: Board[] | string,
  settings: Partial<Settings> = {},
): Promise<number[]> {
  if (typeof boards !== 'string') {
    const { answers, problem } = await ask('solveBoards', boards, settingsFrom(settings));
    refuse(problem);
    return answers;
  }
  const { solveStream } = await import('./stream.js');
  const answers: number[] = [];
  for await (const chunk of solveStream([boards], settings)) {
    for (const line of chunk.answers.split('\n')) if (line) answers.push(Number(line));
  }
  return answers;
}

/** A board made to order. Rejects with `InputError`. */
export const generate = (options: GenerateOptions = {}): Promise<Find> =>
  generateWith(ask, options);
