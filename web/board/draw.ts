/** The one renderer: the page, the element and exported pictures all draw with it. */

import type { Board, Cell } from '../../wasm/api/engine.js';
import type { Timeline } from '../../wasm/api/timeline.js';
import { drawCells } from './cells.js';
import { drawChip } from './chips.js';
import { Layout } from './layout.js';
import { drawLens } from './lens.js';
import { chipsOf, type Motion, phasesOf } from './motion.js';
import type { Palette } from './palette.js';
import type { Pen } from './pen.js';
import { drawOutcome, drawRing, drawTrail, drawWalls, type Ring } from './trail.js';

export type { Ring };

export interface Scene extends Motion {
  board: Board;
  /** They appear once the pieces have come to rest. */
  rings?: Ring[];
}

export const sceneOf = (timeline: Timeline, move: number): Scene => ({
  board: timeline.game.board,
  before: timeline.position(move - 1),
  after: timeline.position(move),
  record: timeline.record(move),
});

/** Draws a move at `time`, from 0 to 1. `focus` is a cell to magnify in place of the one in play. */
export function drawScene(
  pen: Pen,
  side: number,
  scene: Scene,
  time: number,
  palette: Palette,
  focus?: Cell,
): void {
  const { board, record, rings = [] } = scene;
  const layout = new Layout(side, board.size);
  const phases = phasesOf(record, time);
  pen.fillStyle = palette.paper;
  pen.fillRect(0, 0, side, side);
  drawCells(pen, layout, board, palette);
  if (record) drawTrail(pen, layout, record, phases, palette);
  for (const chip of chipsOf(layout, scene, phases)) drawChip(pen, chip, palette);
  if (record) {
    drawWalls(pen, layout, record, phases, palette);
    drawOutcome(pen, layout, record, phases, palette);
  }

  if (phases.travel < 1 || phases.flip < 1) return;
  for (const ring of rings) drawRing(pen, layout, ring, palette);
  const magnified = focus ?? record?.to;
  if (magnified) drawLens(pen, layout, scene, magnified, palette);
}
