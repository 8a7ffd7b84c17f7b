/** Where things are on a square canvas, in CSS pixels. */

import type { Cell, Direction } from '../../wasm/api/engine.js';

export interface Box {
  x: number;
  y: number;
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
    const gap = this.cell * 0.025;
    const width = this.cell - 2 * gap;
    const at = (line: number): number => this.gutter + (line - 1) * this.cell + gap;
    return { x: at(col), y: at(row), width, height: width };
  }

  /** A stack's pieces get thinner to keep a gap at the top of its cell, which parts it from the next. */
  chipBox(cell: Cell, level: number, stackHeight: number): Box {
    const box = this.cellBox(cell);
    const tight = this.cell < 44;
    const padding = tight ? 0 : box.height * 0.05;
    const width = box.width * (tight ? 1 : 0.74);
    const roomy = Math.max(box.height * 0.29, Math.min(box.height * 0.6, 17));
    const height = Math.min(roomy, (box.height * 0.88) / stackHeight);
    return {
      x: box.x + (box.width - width) / 2,
      y: box.y + box.height - padding - (level + 1) * height,
      width,
      height,
    };
  }

  /** The cell under a point, which may be off the board. */
  cellAt(x: number, y: number): Cell {
    const line = (at: number): number => Math.floor((at - this.gutter) / this.cell) + 1;
    return { row: line(y), col: line(x) };
  }
}

export const sameCell = (one: Cell, other: Cell): boolean =>
  one.row === other.row && one.col === other.col;
