/** A figure as a PNG or a GIF. */

import type { Timeline } from '../../wasm/api/timeline.js';
import { both, type Language } from '../../wasm/messages/text.js';
import { drawScene, sceneOf } from '../board/draw.js';
import { fontFamily, type Palette } from '../board/palette.js';
import { type Captions, sentenceFor } from '../board/sentence.js';
import { Cancelled, loadPart } from '../ui/lazy.js';
import { Trouble } from '../ui/notices.js';
import type * as gifPart from './gif.part.js';

export interface Look {
  palette: Palette;
  language: Language;
  captions: Captions;
}

const mostGifMoves = 300;
const margin = 10;
const lineHeight = 21;
const frameMilliseconds = 70;
const restMilliseconds = { move: 600, caption: 2200, end: 2500 };

/** Breaks at spaces, and within a word only if it is wider than a line. */
function wrap(pen: CanvasRenderingContext2D, text: string, width: number): string[] {
  const fits = (line: string): boolean => pen.measureText(line.trimEnd()).width <= width;
  const lines = [''];
  for (const piece of text.split(/(?<= )/).flatMap((word) => (fits(word) ? word : [...word]))) {
    if (fits(lines.at(-1) + piece)) lines[lines.length - 1] += piece;
    else lines.push(piece);
  }
  return lines;
}

/** A canvas that is tall enough for the longest sentence of these moves. */
class Easel {
  readonly canvas = document.createElement('canvas');
  private readonly pen = this.canvas.getContext('2d', {
    willReadFrequently: true,
  }) as CanvasRenderingContext2D;
  private readonly side: number;
  private readonly rows: number;

  constructor(
    private readonly timeline: Timeline,
    private readonly look: Look,
    moves: number[],
    scale: number,
  ) {
    this.side = Math.max(460, Math.min(960, timeline.game.board.size * 52));
    this.rows = Math.max(2, ...moves.map((move) => this.lines(move).length));
    this.canvas.width = (this.side + 2 * margin) * scale;
    this.canvas.height = (this.side + 3 * margin + this.rows * lineHeight) * scale;
    this.pen.scale(scale, scale);
    this.pen.translate(margin, margin);
  }

  draw(move: number, time: number): void {
    const { pen, side, look, canvas } = this;
    pen.fillStyle = look.palette.paper;
    pen.fillRect(-margin, -margin, canvas.width, canvas.height);
    drawScene(pen, side, sceneOf(this.timeline, move), time, look.palette);
    pen.fillStyle = look.palette.ink;
    this.lines(move).forEach((line, row, { length }) => {
      pen.fillText(
        line.trimEnd(),
        side / 2,
        side + margin + (row + (this.rows - length) / 2 + 0.75) * lineHeight,
      );
    });
  }

  pixels(): ImageData {
    return this.pen.getImageData(0, 0, this.canvas.width, this.canvas.height);
  }

  private lines(move: number): string[] {
    const { captions, language } = this.look;
    this.pen.font = `15px ${fontFamily}`;
    return wrap(this.pen, sentenceFor(this.timeline, move, captions, language), this.side);
  }
}

export function makePng(timeline: Timeline, move: number, look: Look): Promise<Blob> {
  const easel = new Easel(timeline, look, [move], 2);
  easel.draw(move, 1);
  return new Promise((resolve, reject) =>
    easel.canvas.toBlob((png) => (png ? resolve(png) : reject(new Error('no PNG')))),
  );
}

/** A frame with a swatch of each of the palette's colours, since few frames have them all. */
function colourSample(easel: Easel, move: number, palette: Palette): ImageData {
  easel.draw(move, 1);
  const pen = easel.canvas.getContext('2d') as CanvasRenderingContext2D;
  Object.values(palette).forEach((colour, index) => {
    pen.fillStyle = colour;
    pen.fillRect(index * 24, 0, 24, 60);
  });
  return easel.pixels();
}

/** Lets the page respond between two pieces of work. */
async function breathe(signal: AbortSignal): Promise<void> {
  await new Promise((resume) => setTimeout(resume));
  if (signal.aborted) throw new Cancelled();
}

export async function makeGif(
  timeline: Timeline,
  from: number,
  to: number,
  look: Look,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<Blob> {
  if (to - from > mostGifMoves) {
    throw new Trouble(
      both(
        `A GIF holds up to ${mostGifMoves} moves. Choose a shorter range.`,
        `GIF에는 이동을 ${mostGifMoves}개까지 담을 수 있습니다. 범위를 줄여 주세요.`,
      ),
    );
  }
  const { GifWriter } = await loadPart<typeof gifPart>('gif');
  const moves = Array.from({ length: to - from + 1 }, (_, index) => from + index);
  const easel = new Easel(timeline, look, moves, 1);
  await breathe(signal);
  const sample = colourSample(easel, Math.min(to, from + 1), look.palette);
  await breathe(signal);
  const gif = new GifWriter(sample);

  for (const move of moves) {
    const record = timeline.record(move);
    const frames =
      move === from
        ? 1
        : 4 + 2 * [record?.bounced, record?.flipped, record?.ends].filter(Boolean).length;
    const rest =
      restMilliseconds[move === to ? 'end' : look.captions.has(move) ? 'caption' : 'move'];
    for (let frame = 1; frame <= frames; frame++) {
      await breathe(signal);
      easel.draw(move, frame === frames ? 1 : (0.8 * frame) / frames);
      gif.add(easel.pixels(), frame === frames ? rest : frameMilliseconds);
    }
    onProgress((move - from + 1) / moves.length);
  }
  return gif.finish();
}
