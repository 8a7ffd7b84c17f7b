/** The tutorial's boards, which are the same in every language. */

export interface Figure {
  board: string;
  /** The element's attributes of these names. */
  moves: { from?: number; to?: number; move?: number };
}

export const ruleFigures = {
  white: { board: '3 3  0 0 0  0 0 0  0 0 0  2 1 1  1 2 4  2 2 4', moves: { to: 4 } },
  red: { board: '3 3  0 0 0  0 0 1  0 0 0  2 1 1  2 2 1  2 3 3', moves: { from: 1, to: 2 } },
  bounce: { board: '3 3  0 0 2  0 0 0  0 1 0  1 2 1  2 3 4  3 3 1', moves: { to: 3 } },
  stuck: { board: '3 1  0 0 0  2 0 2  0 0 0  2 2 1', moves: { to: 2 } },
  end: { board: '4 4  0 0 0 0  0 0 0 0  0 0 0 0  0 0 0 0  2 1 1  2 2 1  2 3 1  2 4 1', moves: {} },
} satisfies Record<string, Figure>;

/** By the mistake's id, with the answer that is right and the one that the mistake gives. */
export const mistakeFigures = {
  'plays-turn-1001': {
    board: '5 4  2 0 0 0 0  2 0 0 0 1  1 0 1 0 0  0 0 0 0 0  0 0 1 0 0  3 4 1  2 3 4  1 2 2  4 5 4',
    moves: { from: 3996, move: 4004 },
    right: -1,
    wrong: 1001,
  },
  'checks-at-turn-end': {
    board: '4 4  0 0 0 0  0 0 0 0  0 0 0 0  0 0 0 0  2 2 3  2 1 1  1 1 2  1 3 2',
    moves: { move: 5, to: 8 },
    right: 2,
    wrong: 201,
  },
  'stops-at-999': {
    board: '5 4  0 1 1 0 0  0 0 0 0 0  0 0 0 0 0  0 0 0 0 1  1 1 0 0 0  2 5 1  5 3 4  3 1 4  4 3 1',
    moves: { from: 3992, move: 3999 },
    right: 1000,
    wrong: -1,
  },
  'bounce-ignores-red': {
    board: '4 4  0 0 0 0  0 0 0 0  1 0 0 0  0 0 0 0  4 2 2  2 1 4  3 1 2  4 1 4',
    moves: { move: 4, to: 8 },
    right: 2,
    wrong: 128,
  },
  'bounce-not-saved': {
    board: '4 4  0 0 0 0  0 0 0 0  0 0 0 0  0 0 0 0  3 3 1  3 1 2  4 2 4  4 4 3',
    moves: { move: 2, to: 8 },
    right: 2,
    wrong: -1,
  },
  'exactly-four': {
    board: '4 5  0 0 0 0  0 0 0 0  0 0 0 0  0 0 0 0  2 4 1  4 4 3  1 4 3  2 3 1  3 4 3',
    moves: { move: 5, to: 10 },
    right: 1,
    wrong: 8,
  },
} satisfies Record<string, Figure & { right: number; wrong: number }>;

/** The board that the solution is recorded on, in run.*.txt: see web/test/learn-run.test.ts. */
export const runBoard = mistakeFigures['bounce-ignores-red'].board;
