import type { Board } from '../../wasm/api/engine.js';
import type { Layout } from './layout.js';
import type { Palette } from './palette.js';
import { outline, type Pen, trace, write } from './pen.js';

/** Stamping a ready tile is several times cheaper than drawing its pattern again. */
const tiles = new Map<string, HTMLCanvasElement>();
const mostTiles = 60;

/** Colour is never the only sign: blue is hatched, and red is dotted. */
function tileFor(colour: number, pixels: number, palette: Palette): HTMLCanvasElement {
  const fill = [palette.white, palette.red, palette.blue][colour];
  const key = `${fill}${pixels}`;
  const known = tiles.get(key);
  if (known) return known;

  const tile = document.createElement('canvas');
  tile.width = tile.height = pixels;
  const pen = tile.getContext('2d') as Pen;
  pen.scale(pixels / 100, pixels / 100);
  outline(pen, { x: 0, y: 0, width: 100, height: 100 }, 9, fill);
  pen.clip();
  for (let mark = 0; mark < 16; mark++) {
    const dot = `M${14 + 24 * (mark % 4)} ${14 + 24 * Math.floor(mark / 4)}h.01`;
    if (colour === 1) trace(pen, dot, palette.redMark, pixels < 60 ? 8 : 5.5);
    if (colour === 2) trace(pen, `M${25 * mark + 12} 0l-100 100`, palette.blueMark, 6);
  }
  if (tiles.size > mostTiles) tiles.clear();
  tiles.set(key, tile);
  return tile;
}

export function drawCells(
  pen: Pen,
  layout: Layout,
  { size, cells }: Board,
  palette: Palette,
): void {
  const { cell, gutter } = layout;
  const scale = pen.getTransform().a;
  // On whole device pixels, a tile is copied and not resampled.
  const snap = (length: number): number => Math.round(length * scale) / scale;
  cells.forEach((colour, index) => {
    const { x, y, width } = layout.cellBox({
      row: Math.floor(index / size) + 1,
      col: (index % size) + 1,
    });
    pen.drawImage(
      tileFor(colour, Math.round(width * scale) || 1, palette),
      snap(x),
      snap(y),
      snap(width),
      snap(width),
    );
  });

  // Two digits must fit across the gutter. One may fill a narrow one.
  const labelSize = Math.min(13, Math.max(gutter * 0.62, size < 10 ? Math.min(gutter, 9) : 0));
  const every = cell < labelSize * 1.4 ? 5 : 1;
  for (let line = every; line <= size; line += every) {
    const middle = gutter + (line - 0.5) * cell;
    write(pen, line, middle, gutter * 0.45, labelSize, palette.faint);
    write(pen, line, gutter * 0.45, middle, labelSize, palette.faint);
  }
}
