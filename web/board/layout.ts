/** Where things are on a square canvas, in CSS pixels. */

import type { Cell, Direction } from '../../wasm/api/engine.js';

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

/** The share of the side that the row and column numbers take. */
export const gutterShare = 0.05;

/** How a direction points on screen, in half turns from the right. */
export const halfTurns: Record<Direction, number> = { 1: 0, 2: 1, 3: -0.5, 4: 0.5 };

export class Layout {
  readonly gutter: number;
  readonly cell: number;

  constructor(
    readonly side: number,
    readonly size: number,
  ) {
    this.gutter = side * gutterShare;
    this.cell = (side - this.gutter) / size;
  }

  cellBox({ row, col }: Cell): Box {
    const gap = this.cell * 0.02;
    const width = this.cell - 2 * gap;
    const at = (line: number): number => this.gutter + (line - 1) * this.cell + gap;
    return { x: at(col), y: at(row), width, height: width };
  }

  centre({ row, col }: Cell): Point {
    const at = (line: number): number => this.gutter + (line - 0.5) * this.cell;
    return { x: at(col), y: at(row) };
  }

  /** The centre and size of a piece. Pieces get thinner as their stack grows, to stay in its cell. */
  slot(cell: Cell, level: number, stackHeight: number): Box {
    const { x, y } = this.centre(cell);
    const tight = this.cell < 40;
    const height = this.cell * Math.min(tight ? 0.68 : 0.54, (tight ? 0.92 : 0.84) / stackHeight);
    const width = this.cell * (tight ? 0.94 : 0.76);
    return { x, y: y + ((stackHeight - 1) / 2 - level) * height, width, height };
  }

  /** A wrong program may lose a piece, or put it off the board. */
  has({ row, col }: Cell): boolean {
    return Math.min(row, col) >= 1 && Math.max(row, col) <= this.size;
  }

  /** The cell under a point, which may be off the board. */
  cellAt(x: number, y: number): Cell {
    const line = (at: number): number => Math.floor((at - this.gutter) / this.cell) + 1;
    return { row: line(y), col: line(x) };
  }
}

export const sameCell = (one: Cell, other: Cell): boolean =>
  one.row === other.row && one.col === other.col;

export const boxAround = ({ x, y }: Point, width: number, height = width): Box => ({
  x: x - width / 2,
  y: y - height / 2,
  width,
  height,
});

export const origin: Point = { x: 0, y: 0 };
