/** Small helpers over a canvas's context. */

import type { Box } from './layout.js';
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

export function stroke(pen: Pen, colour: string, width: number): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.lineCap = pen.lineJoin = 'round';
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
  pen.font = `600 ${size}px ${fontFamily}`;
  pen.textAlign = 'center';
  pen.fillStyle = colour;
  pen.fillText(`${text}`, x, y + size * 0.36);
}

/** Begins a path of lines about a point, turned by some half turns. Each line is x, y, x, y in units of `scale`. */
export function lines(
  pen: Pen,
  x: number,
  y: number,
  scale: number,
  halfTurns: number,
  ends: number[],
): void {
  pen.save();
  pen.translate(x, y);
  pen.rotate(Math.PI * halfTurns);
  pen.scale(scale, scale);
  pen.beginPath();
  for (let at = 0; at < ends.length; at += 2)
    pen[at % 4 ? 'lineTo' : 'moveTo'](ends[at] ?? 0, ends[at + 1] ?? 0);
  pen.restore();
}

/** For `lines`: it points to the right. */
export const arrow = [-1, 0, 1, 0, 0.2, -0.75, 1, 0, 0.2, 0.75, 1, 0];
