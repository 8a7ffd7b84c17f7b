/** Changes to a board's data. Whether the result can be played is for the core to say. */

import type { Board, Cell, Colour, Direction, Piece } from '../../wasm/api/engine.js';
import { sameCell } from '../board/layout.js';

export const arrows: Record<Direction, string> = { 1: '→', 2: '←', 3: '↑', 4: '↓' };
export const clockwise: Record<Direction, Direction> = { 1: 4, 4: 2, 2: 3, 3: 1 };

const indexOf = ({ size }: Board, { row, col }: Cell): number => (row - 1) * size + col - 1;

export const colourAt = (board: Board, cell: Cell): Colour =>
  board.cells[indexOf(board, cell)] ?? 0;

/** The numbers of the pieces that start on a cell, bottom first. */
export const piecesAt = ({ pieces }: Board, cell: Cell): number[] =>
  pieces.flatMap((piece, index) => (sameCell(piece, cell) ? index + 1 : []));

export const paint = (board: Board, cell: Cell, colour: Colour): Board => ({
  ...board,
  cells: board.cells.map((old, index) => (index === indexOf(board, cell) ? colour : old)),
});

export const addPiece = (board: Board, { row, col }: Cell): Board => ({
  ...board,
  pieces: [...board.pieces, { row, col, direction: 1 }],
});

export const changePiece = (board: Board, number: number, change: Partial<Piece>): Board => ({
  ...board,
  pieces: board.pieces.map((piece, index) =>
    index + 1 === number ? { ...piece, ...change } : piece,
  ),
});

export const removePiece = (board: Board, number: number): Board => ({
  ...board,
  pieces: board.pieces.filter((_, index) => index + 1 !== number),
});

/** The pieces between the two numbers shift by one. */
export function renumber(board: Board, from: number, to: number): Board {
  const pieces = [...board.pieces];
  pieces.splice(to - 1, 0, ...pieces.splice(from - 1, 1));
  return { ...board, pieces };
}

/** New cells are white. A piece that would fall off goes to the last free cell, if there is one. */
export function resize(board: Board, size: number): Board {
  const cells = Array.from({ length: size * size }, (_, index) => ({
    row: Math.floor(index / size) + 1,
    col: (index % size) + 1,
  }));
  const free = cells.filter((cell) => piecesAt(board, cell).length === 0);
  return {
    size,
    cells: cells.map((cell) => (cell.col <= board.size ? colourAt(board, cell) : 0)),
    pieces: board.pieces.flatMap((piece) => {
      const cell = piece.row <= size && piece.col <= size ? piece : free.pop();
      return cell ? { ...piece, ...cell } : [];
    }),
  };
}
