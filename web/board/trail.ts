/** The signs that tell a move in a still picture: an arrow, the walls that it hit, and badges. */

import type { Cell, MoveRecord } from '../../wasm/api/engine.js';
import { boxAround, halfTurns, type Layout, origin, sameCell } from './layout.js';
import { type Phases, swing } from './motion.js';
import { type Palette, palettes } from './palette.js';
import { about, outline, type Pen, solid, stroke, trace, write } from './pen.js';

/** A cell that differs between two games, as the wrong one or the right one has it. */
export interface Ring extends Cell {
  kind: 'wrong' | 'right';
}

// Paths in a badge, whose radius is 10.
const signs = { wrong: 'M-4-4 4 4M4-4-4 4', right: 'M-5 0-1 4 5-4' };
const flipSign = 'M4.5 2.5A5 5 0 1 1 4-3M5-6.5v4h-4';
const { ink: onGold } = palettes.light;

function frame(pen: Pen, layout: Layout, cell: Cell, colour: string, weight = 1): void {
  const line = weight * Math.max(2, layout.cell * 0.04);
  const { x, y, width } = layout.cellBox(cell);
  const onCanvas = (from: number): number => Math.min(width, layout.side - line / 2 - from);
  outline(pen, { x, y, width: onCanvas(x), height: onCanvas(y) }, layout.cell * 0.1);
  stroke(pen, colour, line);
}

/** A disc on a cell's top right corner, kept on the canvas. `draw` puts a sign in it. */
function badge(
  pen: Pen,
  layout: Layout,
  cell: Cell,
  [colour, rim]: [string, string],
  scale: number,
  draw: () => void,
): void {
  const { x, y, width } = layout.cellBox(cell);
  const radius = Math.max(6, layout.cell * 0.13) * scale;
  const centre = { x: Math.min(x + width, layout.side - radius), y: Math.max(y, radius) };
  about(pen, centre, 0, radius / 10, () => {
    outline(pen, boxAround(origin, 20), 10, colour);
    stroke(pen, rim, 1.5);
    draw();
  });
}

/** The arrow, and a frame where it leads. Lengths are in cells. */
export function drawTrail(
  pen: Pen,
  layout: Layout,
  { from, to, bounced, ends }: MoveRecord,
  { travel, win }: Phases,
  palette: Palette,
): void {
  if (!layout.has(to)) return;
  if (travel > 0.5) frame(pen, layout, to, palette.mover, ends ? 1 + win / 2 : 1);
  if (!layout.has(from) || sameCell(from, to) || !travel) return;
  const [across, down] = [to.col - from.col, to.row - from.row];
  about(pen, layout.centre(from), Math.atan2(down, across) / Math.PI, layout.cell, () => {
    const tip = (Math.hypot(across, down) - 0.42) * travel;
    // After a bounce, the tail curls back from the wall.
    const tail = bounced ? 'M0-.24h-.16a.12.12 0 0 0 0 .24' : 'M-.08 0';
    trace(pen, `${tail}H${tip - 0.15}`, palette.mover, Math.max(0.085, 3 / layout.cell));
    solid(pen, `M${tip} 0l-.22.16v-.32z`, palette.mover, 0.04);
  });
}

/** A bar on each side of the cell that blocked the piece. It swells as it is hit. */
export function drawWalls(
  pen: Pen,
  layout: Layout,
  { from, faced, bounced, stuck }: MoveRecord,
  { bounce, travel }: Phases,
  palette: Palette,
): void {
  [bounced ? bounce : 0, stuck ? travel : 0].forEach((hit, behind) => {
    if (hit < 0.3 || !layout.has(from)) return;
    about(pen, layout.centre(from), halfTurns[faced] + behind, layout.cell, () => {
      const reach = 0.26 + 0.14 * swing(hit);
      trace(pen, `M.46 ${-reach}V${reach}`, palette.ink, 0.07 + 0.04 * swing(hit));
    });
  });
}

/** The sign of a flip, or the rays and the height of a winning stack. */
export function drawOutcome(
  pen: Pen,
  layout: Layout,
  { to, ends, flipped, height }: MoveRecord,
  { flip, win }: Phases,
  palette: Palette,
): void {
  if (!layout.has(to)) return;
  const colours: [string, string] = [palette.mover, palette.paper];
  if (ends && win > 0) {
    for (let ray = 0; ray < 12; ray++) {
      about(pen, layout.centre(to), (ray + 0.5) / 6, layout.cell, () =>
        trace(pen, `M${0.5 + 0.22 * win} 0h${0.1 * win + 0.25 * swing(win)}`, palette.mover, 0.05),
      );
    }
    badge(pen, layout, to, colours, win * 1.2, () => write(pen, height, 0, 0, 13, onGold));
  } else if (flipped) {
    badge(pen, layout, to, colours, flip, () => trace(pen, flipSign, onGold, 1.8));
  }
}

/** Colour is never the only sign: a ring also has a cross or a tick. */
export function drawRing(pen: Pen, layout: Layout, ring: Ring, palette: Palette): void {
  if (!layout.has(ring)) return;
  const colour = palette[ring.kind];
  frame(pen, layout, ring, colour, 1.5);
  badge(pen, layout, ring, [colour, palette.paper], 1.25, () =>
    trace(pen, signs[ring.kind], palette.paper, 2.4),
  );
}
