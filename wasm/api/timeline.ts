import { checked, core, type Game, type MoveRecord, type PlacedPiece } from './engine.js';

export type MoveEvent = keyof ReturnType<typeof core.eventBits>;

/** A whole game. It holds no WASM memory, so there is nothing to free. Moves count from 1. */
export class Timeline {
  readonly game: Game;
  /** The turn on which the game ends, or -1. */
  readonly answer: number;
  readonly ended: boolean;
  /** How many moves are played. */
  readonly length: number;
  /** The height of the tallest stack after each move. */
  readonly tallest: Uint8Array;
  readonly #events: Uint8Array;
  readonly #keyframes: Int16Array;

  /** Throws `InputError`. */
  constructor(game: Game) {
    this.game = structuredClone(checked(game));
    const recording = core.record(game);
    this.answer = recording.answer;
    this.ended = recording.ended;
    this.length = recording.events.length;
    this.tallest = recording.tallest;
    this.#events = recording.events;
    this.#keyframes = recording.keyframes;
  }

  get movesPerTurn(): number {
    return this.game.board.pieces.length;
  }

  /** The nearest move that the game has, or 0. */
  clamp(move: number): number {
    return Math.max(0, Math.min(this.length, Math.trunc(move) || 0));
  }

  /** Where every piece is after this many moves. */
  position(move: number): PlacedPiece[] {
    const played = this.clamp(move);
    return core.positionAfter(this.game, this.#keyframe(played), played);
  }

  /** What a move did, if the game has such a move. */
  record(move: number): MoveRecord | undefined {
    if (!move || move !== this.clamp(move)) return undefined;
    return core.recordOf(this.game, this.#keyframe(move), move);
  }

  /** The first move after `move` that has this event, or is made by this piece. */
  next(move: number, what: MoveEvent | number): number | undefined {
    const eventBits = core.eventBits();
    const matches = (index: number): boolean =>
      typeof what === 'number'
        ? index % this.movesPerTurn === what - 1
        : !!((this.#events[index] ?? 0) & eventBits[what]);
    for (let index = this.clamp(move); index < this.length; index++) {
      if (matches(index)) return index + 1;
    }
    return undefined;
  }

  #keyframe(move: number): Int16Array {
    const turn = Math.floor(Math.max(move - 1, 0) / this.movesPerTurn);
    const size = this.#keyframes.length / (Math.floor(this.length / this.movesPerTurn) + 1);
    return this.#keyframes.subarray(turn * size, (turn + 1) * size);
  }
}

/** The numbers of the pieces on each occupied cell, bottom first, by the cell's index in the board. */
export function stacksOf(position: PlacedPiece[], size: number): Map<number, number[]> {
  const stacks = new Map<number, number[]>();
  position.forEach(({ row, col, level }, index) => {
    const cell = (row - 1) * size + col - 1;
    const stack = stacks.get(cell) ?? [];
    stack[level] = index + 1;
    stacks.set(cell, stack);
  });
  return stacks;
}
