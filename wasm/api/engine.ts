/** The small module. Everything here may be called once `loadEngine` has resolved. */

import factory, {
  type Board,
  type Entry,
  type Fate,
  type Game,
  type Link,
  type MainModule,
  type Parsed,
  type Settings,
} from '../built/player.js';
import bytes from '../built/player-bytes.js';
import { refuse } from '../messages/problems.js';
import { instantiate } from './instantiate.js';

export type {
  Board,
  Cell,
  Entry,
  Fate,
  Game,
  Link,
  MoveRecord,
  Parsed,
  Piece,
  PlacedPiece,
  Problem,
  Settings,
} from '../built/player.js';

export type Colour = Board['cells'][number];
export type Direction = Board['pieces'][number]['direction'];
export type Rules = Settings['rules'];

export let core: MainModule;
/** By row of the catalogue. An id has a row for each way in which people make that mistake. */
export const mistakeRows: string[] = [];

let loading: Promise<void> | undefined;

export function loadEngine(): Promise<void> {
  loading ??= instantiate(factory, bytes).then((module) => {
    core = module;
    while (core.mistakeId(mistakeRows.length)) mistakeRows.push(core.mistakeId(mistakeRows.length));
  });
  return loading;
}

/** Settings that are left out, or undefined, keep their value in `base`. */
export function settingsFrom(
  given: Partial<Settings>,
  base: Settings = core.defaultSettings(),
): Settings {
  const {
    rules = base.rules,
    endingHeight = base.endingHeight,
    turnLimit = base.turnLimit,
  } = given;
  return { rules, endingHeight, turnLimit };
}

export interface PlayOptions extends Partial<Settings> {
  /** One or two ids of the catalogue, to play as a wrong solution would. */
  mistakes?: string[];
}

/** What is left out stays as the game has it. */
export const withOptions = (game: Game, options: PlayOptions): Game => ({
  board: game.board,
  settings: settingsFrom(options, game.settings),
  mistakes: options.mistakes?.map((id) => mistakeRows.indexOf(id)) ?? game.mistakes,
});

export const gameOf = (board: Board, settings: Partial<Settings> = {}): Game => ({
  board,
  settings: settingsFrom(settings),
  mistakes: [],
});

/** One unit more than the parser takes, so that an enormous text is refused without being copied. */
const clipped = (text: string): string => text.slice(0, core.limits().textBytes + 1);

/** The boards before a problem are returned with it. */
export const tryParse = (text: string, settings: Partial<Settings> = {}): Parsed =>
  core.parse(new TextEncoder().encode(clipped(text)), settingsFrom(settings));

function entriesOf({ entries, problem }: Parsed): [Entry, ...Entry[]] {
  refuse(problem);
  return entries as [Entry, ...Entry[]];
}

/** Every board and link in a text of up to 1 MB. Throws `InputError`. */
export const parse = (text: string, settings: Partial<Settings> = {}): [Entry, ...Entry[]] =>
  entriesOf(tryParse(text, settings));

/** Reads a link code, and ignores what follows it. Throws `InputError`. */
export function decode(code: string): Link {
  const [{ game, move, goal }] = entriesOf(core.parseCode(clipped(code)));
  return { game, move, goal };
}

/** The code of a round of questions, if `text` starts with one. The large module reads it. */
export const roundCodeIn = (text: string): string | undefined => /^nq[\dA-Za-z]*/.exec(text)?.[0];

/** Throws `InputError` unless the game can be played. */
export function checked(game: Game): Game {
  refuse(core.validate(game));
  return game;
}

export const encode = (game: Game, move = 0, goal = 0): string =>
  core.encode({ game: checked(game), move, goal });

/** The board as the judge writes it. */
export const format = (board: Board): string =>
  core.format(checked(gameOf(board, { endingHeight: Math.max(2, board.pieces.length + 1) })).board);

/** A million turns or ten million moves, whichever is less, which is under a second on a judge-sized board. */
const fateBudget = (board: Board): number => Math.floor(1e7 / Math.max(board.pieces.length, 10));

/** What becomes of a game without its turn limit. */
export const fateOf = (game: Game, turns: number = fateBudget(game.board)): Fate =>
  core.fateOf(checked(game), turns);
