/** Any drawing as a PNG or a GIF. */

import { both } from '../../wasm/messages/text.js';
import { Cancelled, loadPart } from '../ui/lazy.js';
import { Trouble } from '../ui/notices.js';
import type * as gifPart from './gif.part.js';

/** One move of a film. */
export interface Shot {
  /** Paints the whole picture as it is at `time`, from 0 to 1. */
  draw(pen: CanvasRenderingContext2D, time: number): void;
  /** How many frames it gets. The last is at time 1. */
  frames: number;
  /** For how many milliseconds the last frame stays. */
  rest: number;
}

export interface Film {
  width: number;
  height: number;
  /** Those that a GIF must keep true, though few frames may have them. */
  colours: string[];
  shots: [Shot, ...Shot[]];
}

const mostGifMoves = 300;
const frameMilliseconds = 70;

/** Call it before making a film of so many moves. */
export function refuseLongFilm(moves: number): void {
  if (moves <= mostGifMoves) return;
  throw new Trouble(
    both(
      `A GIF holds up to ${mostGifMoves} moves. Choose a shorter range.`,
      `GIF에는 이동을 ${mostGifMoves}개까지 담을 수 있습니다. 범위를 줄여 주세요.`,
    ),
  );
}

export function penFor(width: number, height: number, scale = 1): CanvasRenderingContext2D {
  const canvas = document.createElement('canvas');
  canvas.width = width * scale;
  canvas.height = height * scale;
  const pen = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  pen.scale(scale, scale);
  return pen;
}

/** The end of the first shot, with two pixels to each of the drawing's. */
export function makePng({ width, height, shots: [shot] }: Film): Promise<Blob> {
  const pen = penFor(width, height, 2);
  shot.draw(pen, 1);
  return new Promise((resolve, reject) =>
    pen.canvas.toBlob((png) => (png ? resolve(png) : reject(new Error('no PNG')))),
  );
}

/** Lets the page respond between two pieces of work. */
async function breathe(signal: AbortSignal): Promise<void> {
  await new Promise((resume) => setTimeout(resume));
  if (signal.aborted) throw new Cancelled();
}

export async function makeGif(
  { width, height, colours, shots }: Film,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<Blob> {
  const { GifWriter } = await loadPart<typeof gifPart>('gif');
  const pen = penFor(width, height);
  const pixels = (): ImageData => pen.getImageData(0, 0, width, height);

  // The GIF's colours are chosen from a frame with a swatch of each that must be kept.
  (shots[1] ?? shots[0]).draw(pen, 1);
  const swatch = Math.floor(width / colours.length);
  colours.forEach((colour, index) => {
    pen.fillStyle = colour;
    pen.fillRect(index * swatch, 0, swatch, 60);
  });
  await breathe(signal);
  const gif = new GifWriter(pixels());

  for (const [index, { draw, frames, rest }] of shots.entries()) {
    for (let frame = 1; frame <= frames; frame++) {
      await breathe(signal);
      // Little moves in the last fifth of a move, so no frame is spent there.
      draw(pen, frame === frames ? 1 : (0.8 * frame) / frames);
      gif.add(pixels(), frame === frames ? rest : frameMilliseconds);
    }
    onProgress((index + 1) / shots.length);
  }
  return gif.finish();
}
