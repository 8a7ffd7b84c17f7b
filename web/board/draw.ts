/** The one renderer: the page, the element and exported pictures all draw with it. */

import type { Board, Cell } from '../../wasm/api/engine.js';
import type { Timeline } from '../../wasm/api/timeline.js';
import { cellName } from '../../wasm/messages/moves.js';
import { drawCells } from './cells.js';
import { type Box, halfTurns, Layout, sameCell } from './layout.js';
import { type Chip, chipsOf, type Motion, phasesOf } from './motion.js';
import { type Palette, palettes } from './palette.js';
import { arrow, lines, outline, type Pen, stroke, write } from './pen.js';

export interface Scene extends Motion {
  board: Board;
}

export const sceneOf = (timeline: Timeline, move: number): Scene => ({
  board: timeline.game.board,
  before: timeline.position(move - 1),
  after: timeline.position(move),
  record: timeline.record(move),
});

/** A piece thinner than this is also shown magnified. */
const legibleHeight = 13;

function drawChip(pen: Pen, chip: Chip, palette: Palette): void {
  const { x, y, width, height, number, role } = chip;
  outline(pen, chip, height * 0.4, palette[role]);
  stroke(pen, palette.paper, Math.min(height * 0.07, 1.5));
  if (height < 5) return;

  const ink = role === 'mover' || role === 'rider' ? palettes.light.ink : palette.chipInk;
  const size = Math.min(
    Math.max(height * 0.72, Math.min(height * 1.02, 11)),
    width * (number > 99 ? 0.3 : 0.44),
  );
  const middle = y + height / 2;
  const spread = Math.min(width / 2, size * 1.4);
  write(pen, number, x + width / 2 - spread * 0.36, middle, size, ink);
  lines(pen, x + width / 2 + spread * 0.54, middle, size * 0.33, chip.angle, arrow);
  stroke(pen, ink, size * 0.14);
}

/** Shows one stack at a size that can be read, in whichever corner hides least. */
function drawLens(pen: Pen, layout: Layout, scene: Scene, cell: Cell, palette: Palette): void {
  const chips = chipsOf(layout, scene, 1);
  const stack = chips.filter(({ number }) => sameCell(scene.after[number - 1] as Cell, cell));
  if (!stack.some(({ height }) => height < legibleHeight)) return;
  const { side, gutter } = layout;
  const rows = Math.min(stack.length, Math.floor((side - gutter - 36) / 20));
  const columns = Math.ceil(stack.length / rows);
  const step = Math.min(54, (side - gutter - 12) / columns);
  const width = columns * step + 10;
  const height = rows * 20 + 28;
  const middle = layout.cellBox(cell);
  // Hiding a piece is worst. Otherwise, the further from the move the better.
  const cost = ({ x, y }: Box): number =>
    chips.filter(
      (chip) =>
        chip.x + chip.width > x &&
        chip.x < x + width &&
        chip.y + chip.height > y &&
        chip.y < y + height,
    ).length -
    Math.hypot(x - middle.x, y - middle.y) / side / 2;
  const lens = [side - width - 1, gutter]
    .flatMap((x) => [gutter, side - height - 1].map((y) => ({ x, y, width, height })))
    .reduce((best, corner) => (cost(corner) < cost(best) ? corner : best));

  outline(pen, lens, 8, palette.paper);
  stroke(pen, palette.trail, 1.5);
  write(pen, cellName(cell), lens.x + width / 2, lens.y + 12, 12, palette.faint);
  for (const chip of stack) {
    const level = scene.after[chip.number - 1]?.level ?? 0;
    const x = lens.x + 6 + Math.floor(level / rows) * step;
    const y = lens.y + height - 25 - (level % rows) * 20;
    drawChip(pen, { ...chip, x, y, width: step - 2, height: 20 }, palette);
  }
}

/** Draws a move at `time`, from 0 to 1. `focus` is a cell to magnify in place of the one in play. */
export function drawScene(
  pen: Pen,
  side: number,
  scene: Scene,
  time: number,
  palette: Palette,
  focus?: Cell,
): void {
  const { board, record } = scene;
  const layout = new Layout(side, board.size);
  const line = Math.max(1.5, Math.min(3, layout.cell * 0.04));
  pen.fillStyle = palette.paper;
  pen.fillRect(0, 0, side, side);
  drawCells(pen, layout, board, palette);

  if (record) {
    const { bounce, win } = phasesOf(record, time);
    const won = record.ends && win > 0;
    const frame = (cell: Cell, colour: string, width: number, dashes: number[]): void => {
      outline(pen, layout.cellBox(cell), layout.cell * 0.09);
      pen.setLineDash(dashes);
      stroke(pen, colour, width);
    };
    frame(record.from, palette.trail, line * 0.7, [line * 2, line * 2]);
    frame(
      record.to,
      won ? palette.winner : palette.trail,
      line * (won ? 1.4 + 3 * Math.sin(Math.PI * win) : 1),
      [],
    );
    if (record.bounced) {
      // A bar on the side that the piece bounced off.
      const { x, y, width } = layout.cellBox(record.from);
      lines(
        pen,
        x + width / 2,
        y + width / 2,
        (width - line) / 2,
        halfTurns[record.faced],
        [1, -0.6, 1, 0.6],
      );
      stroke(pen, palette.ink, line * (1.5 + Math.sin(Math.PI * bounce)));
    }
  }

  for (const chip of chipsOf(layout, scene, time)) drawChip(pen, chip, palette);
  const magnified = focus ?? record?.to;
  if (magnified) drawLens(pen, layout, scene, magnified, palette);
}
