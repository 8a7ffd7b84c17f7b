/** One change to a puzzle's board. */

import type { Board, Colour, Direction, Link } from '../../wasm/api/engine.js';
import type { Change } from '../../wasm/api/searcher.js';
import { Timeline } from '../../wasm/api/timeline.js';
import { changePiece, paint } from '../editor/edits.js';

export type Attempt = Omit<Change, 'ends'>;

export const keyOf = ({ row, col, piece, value }: Attempt): string =>
  `${row} ${col} ${piece} ${value}`;

export const changed = (board: Board, { row, col, piece, value }: Attempt): Board =>
  piece
    ? changePiece(board, piece, { direction: value as Direction })
    : paint(board, { row, col }, value as Colour);

/** The game up to the puzzle's last turn. */
export const playOut = ({ game, goal }: Link, attempt?: Attempt): Timeline =>
  new Timeline({
    ...game,
    board: attempt ? changed(game.board, attempt) : game.board,
    settings: { ...game.settings, turnLimit: goal },
  });
