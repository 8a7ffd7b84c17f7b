/** The one renderer: the page, the element and exported pictures all draw with it. */

import type { Board, Cell } from '../../wasm/engine.js';
import { cellName } from '../../wasm/messages/moves.js';
import type { Timeline } from '../../wasm/timeline.js';
import { type Box, halfTurns, Layout, sameCell } from './layout.js';
import { type Chip, chipsOf, type Motion, phasesOf } from './motion.js';
import { fontFamily, type Palette, palettes } from './palette.js';

type Pen = CanvasRenderingContext2D;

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

const outline = (pen: Pen, { x, y, width, height }: Box, radius: number): void =>
  pen.roundRect(x, y, width, height, radius);

function write(
  pen: Pen,
  text: string | number,
  x: number,
  y: number,
  size: number,
  colour: string,
): void {
  pen.font = `600 ${size}px ${fontFamily}`;
  pen.fillStyle = colour;
  pen.fillText(`${text}`, x, y + size * 0.36);
}

/** Adds an arrow to the path. */
function arrow(pen: Pen, x: number, y: number, reach: number, angle: number): void {
  pen.save();
  pen.translate(x, y);
  pen.rotate(Math.PI * angle);
  pen.moveTo(-reach, 0);
  pen.lineTo(reach, 0);
  pen.moveTo(reach * 0.2, -reach * 0.75);
  pen.lineTo(reach, 0);
  pen.lineTo(reach * 0.2, reach * 0.75);
  pen.restore();
}

function stroke(pen: Pen, colour: string, width: number): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke();
}

function drawCells(pen: Pen, layout: Layout, { size, cells }: Board, palette: Palette): void {
  const { cell, gutter, side } = layout;
  const each = (colour: number, add: (box: Box) => void): void => {
    pen.beginPath();
    cells.forEach((found, index) => {
      if (found === colour)
        add(layout.cellBox({ row: Math.floor(index / size) + 1, col: (index % size) + 1 }));
    });
  };
  [palette.white, palette.red, palette.blue].forEach((fill, colour) => {
    each(colour, (box) => outline(pen, box, cell * 0.09));
    pen.fillStyle = fill;
    pen.fill();
  });

  // Colour is never the only sign: blue is hatched, and red has two arrows for its flip.
  pen.save();
  pen.clip();
  pen.beginPath();
  for (let x = 0; x < 2 * side; x += cell / 4) {
    pen.moveTo(x, 0);
    pen.lineTo(x - side, side);
  }
  stroke(pen, palette.blueMark, cell * 0.055);
  pen.restore();
  const reach = Math.min(cell * 0.13, 4 + cell * 0.025);
  each(1, ({ x, y }) => {
    arrow(pen, x + reach * 1.5, y + reach * 1.8, reach, -0.5);
    arrow(pen, x + reach * 3, y + reach * 1.8, reach, 0.5);
  });
  stroke(pen, palette.redMark, reach * 0.24);

  const labelSize = Math.min(gutter * 0.68, 13);
  const every = cell < labelSize * 1.4 ? 5 : 1;
  for (let line = every; line <= size; line += every) {
    const middle = gutter + (line - 0.5) * cell;
    write(pen, line, middle, gutter * 0.45, labelSize, palette.faint);
    write(pen, line, gutter * 0.45, middle, labelSize, palette.faint);
  }
}

function drawChip(pen: Pen, chip: Chip, palette: Palette): void {
  const { x, y, width, height, number, role } = chip;
  pen.beginPath();
  outline(pen, chip, height * 0.4);
  pen.fillStyle = palette[role];
  pen.fill();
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
  pen.beginPath();
  arrow(pen, x + width / 2 + spread * 0.54, middle, size * 0.33, chip.angle);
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

  pen.beginPath();
  outline(pen, lens, 8);
  pen.fillStyle = palette.paper;
  pen.fill();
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
  pen.textAlign = 'center';
  pen.lineCap = pen.lineJoin = 'round';
  drawCells(pen, layout, board, palette);

  if (record) {
    const { bounce, win } = phasesOf(record, time);
    const won = record.ends && win > 0;
    const frame = (cell: Cell, colour: string, width: number, dashes: number[]): void => {
      pen.beginPath();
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
      pen.save();
      pen.translate(x + width / 2, y + width / 2);
      pen.rotate(Math.PI * halfTurns[record.faced]);
      pen.beginPath();
      pen.moveTo(width / 2 - line / 2, -width * 0.3);
      pen.lineTo(width / 2 - line / 2, width * 0.3);
      stroke(pen, palette.ink, line * (1.5 + Math.sin(Math.PI * bounce)));
      pen.restore();
    }
  }

  for (const chip of chipsOf(layout, scene, time)) drawChip(pen, chip, palette);
  const magnified = focus ?? record?.to;
  if (magnified) drawLens(pen, layout, scene, magnified, palette);
}
