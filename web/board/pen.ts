/** Small helpers over a canvas's context. */

import type { Box, Point } from './layout.js';
import { fontFamily } from './palette.js';

export type Pen = CanvasRenderingContext2D;

/** Begins a path round a box, and fills it if given a colour. */
export function outline(
  pen: Pen,
  { x, y, width, height }: Box,
  radius: number,
  fill?: string,
): void {
  pen.beginPath();
  pen.roundRect(x, y, width, height, radius);
  if (!fill) return;
  pen.fillStyle = fill;
  pen.fill();
}

function setLine(pen: Pen, colour: string, width: number): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.lineCap = pen.lineJoin = 'round';
}

export function stroke(pen: Pen, colour: string, width: number): void {
  setLine(pen, colour, width);
  pen.stroke();
}

/** Centred on a point. */
export function write(
  pen: Pen,
  text: string | number,
  x: number,
  y: number,
  size: number,
  colour: string,
): void {
  pen.font = `700 ${size}px ${fontFamily}`;
  pen.textAlign = 'center';
  pen.fillStyle = colour;
  pen.fillText(`${text}`, x, y + size * 0.36);
}

/** Draws about a point, turned by some half turns, in units of `scale`. */
export function about(
  pen: Pen,
  { x, y }: Point,
  halfTurns: number,
  scale: number,
  draw: () => void,
): void {
  pen.save();
  pen.translate(x, y);
  pen.rotate(Math.PI * halfTurns);
  pen.scale(scale, scale);
  draw();
  pen.restore();
}

/** Strokes a path in SVG's notation. */
export function trace(pen: Pen, path: string, colour: string, width: number): void {
  setLine(pen, colour, width);
  pen.stroke(new Path2D(path));
}

/** Fills a path in SVG's notation, and rounds its corners with a line of some width. */
export function solid(pen: Pen, path: string, colour: string, rounding: number): void {
  pen.fillStyle = colour;
  pen.fill(new Path2D(path));
  trace(pen, path, colour, rounding);
}
