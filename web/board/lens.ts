/** The magnifier: a stack whose pieces are too thin to read, again at a size that can be read. */

import type { Cell } from '../../wasm/api/engine.js';
import { drawChip } from './chips.js';
import { type Box, boxAround, type Layout } from './layout.js';
import { chipsOf, type Motion, phasesOf, stackOn } from './motion.js';
import type { Palette } from './palette.js';
import { outline, type Pen, stroke, trace } from './pen.js';

const legibleHeight = 11;
const rowHeight = 20;
const columnWidth = 46;
const padding = 4;

const overlap = (one: Box, other: Box): boolean =>
  one.x < other.x + other.width &&
  other.x < one.x + one.width &&
  one.y < other.y + other.height &&
  other.y < one.y + one.height;

/** Near the cell, over as few pieces as can be, and never over the move. There may be no such place. */
export function placeLens(
  layout: Layout,
  { after, record }: Motion,
  cell: Cell,
  width: number,
  height: number,
): Box | undefined {
  const { side, gutter } = layout;
  const centre = layout.centre(cell);
  const inPlay = (record ? [cell, record.from, record.to] : [cell]).map((each) =>
    boxAround(layout.centre(each), layout.cell * 1.5),
  );
  const pieces = after.map((piece) => layout.cellBox(piece));
  let best: Box | undefined;
  let least = Number.POSITIVE_INFINITY;
  const step = side / 24;
  for (let y = gutter; y + height < side; y += step) {
    for (let x = gutter; x + width < side; x += step) {
      const box = { x, y, width, height };
      const hides = (other: Box): boolean => overlap(box, other);
      const distance = Math.hypot(x + width / 2 - centre.x, y + height / 2 - centre.y);
      const cost = pieces.filter(hides).length + distance / side;
      if (cost < least && !inPlay.some(hides)) [best, least] = [box, cost];
    }
  }
  return best;
}

export function drawLens(
  pen: Pen,
  layout: Layout,
  motion: Motion,
  cell: Cell,
  palette: Palette,
): void {
  const stack = stackOn(motion.after, cell);
  if (!stack.length || !layout.has(cell)) return;
  if (layout.slot(cell, 0, stack.length).height >= legibleHeight) return;
  const rows = Math.min(stack.length, Math.floor((layout.side * 0.8) / rowHeight) || 1);
  const width = Math.ceil(stack.length / rows) * columnWidth + 2 * padding;
  const lens = placeLens(layout, motion, cell, width, rows * rowHeight + 2 * padding);
  if (!lens) return;

  // A line leads from the cell's rim to the magnifier.
  const { x, y } = layout.centre(cell);
  const [across, down] = [lens.x + width / 2 - x, lens.y + lens.height / 2 - y];
  const rim = layout.cell / 2 / Math.max(Math.abs(across), Math.abs(down));
  trace(pen, `M${x + across * rim} ${y + down * rim}L${x + across} ${y + down}`, palette.ink, 1.5);
  outline(pen, lens, 10, palette.paper);
  stroke(pen, palette.ink, 1.5);
  for (const chip of chipsOf(layout, motion, phasesOf(motion.record, 1))) {
    const level = stack.indexOf(chip.number - 1);
    const slot = {
      x: lens.x + padding + (Math.floor(level / rows) + 0.5) * columnWidth,
      y: lens.y + lens.height - padding - ((level % rows) + 0.5) * rowHeight,
      width: columnWidth,
      height: rowHeight,
    };
    if (level >= 0) drawChip(pen, { ...chip, ...slot }, palette);
  }
}
