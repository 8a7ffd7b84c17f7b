/** A figure's board and sentences, drawn for a picture. */

import type { Board, MoveRecord } from '../../wasm/api/engine.js';
import type { Timeline } from '../../wasm/api/timeline.js';
import type { Figure } from '../../wasm/publish/figure.js';
import { drawScene, sceneOf } from '../board/draw.js';
import { fontFamily, type Palette, palettes, pieceColour } from '../board/palette.js';
import { sentenceFor } from '../board/sentence.js';
import { language, theme } from '../ui/preferences.js';
import { type Film, penFor, refuseLongFilm, type Shot } from './picture.js';

const margin = 10;
const font = `15px ${fontFamily}`;
const lineHeight = 21;
const restMilliseconds = { move: 600, caption: 2200, end: 2500 };

/** Breaks at spaces, and within a word only if it is wider than a line. */
export function wrap(pen: CanvasRenderingContext2D, text: string, width: number): string[] {
  const fits = (line: string): boolean => pen.measureText(line.trimEnd()).width <= width;
  const words = text.match(/[^ ]+ */g) ?? [];
  const lines = [''];
  for (const piece of words.flatMap((word) => (fits(word) ? word : [...word]))) {
    if (fits(lines.at(-1) + piece)) lines[lines.length - 1] += piece;
    else lines.push(piece);
  }
  return lines.map((line) => line.trimEnd());
}

/** A move gets more frames for each further thing that happens in it. */
export const framesFor = ({ bounced, flipped, ends }: Partial<MoveRecord> = {}): number =>
  4 + 2 * [bounced, flipped, ends].filter(Boolean).length;

export const coloursOf = ({ pieces }: Board, palette: Palette): string[] => [
  ...new Set([
    ...Object.values(palette),
    ...pieces.map((_, index) => pieceColour(index + 1, palette)),
  ]),
];

export function gameFilm(timeline: Timeline, figure: Figure, from: number, to: number): Film {
  refuseLongFilm(to - from);
  const { captions = new Map(), lang = language.value } = figure;
  const { board } = timeline.game;
  const palette = palettes[figure.theme ?? theme.value];
  const side = Math.max(460, Math.min(960, board.size * 52));
  const ruler = Object.assign(penFor(1, 1), { font });
  const sentences = Array.from({ length: to - from + 1 }, (_, index) =>
    wrap(ruler, sentenceFor(timeline, from + index, captions, lang), side),
  );
  const rows = Math.max(2, ...sentences.map(({ length }) => length));
  const width = side + 2 * margin;
  const height = side + 3 * margin + rows * lineHeight;

  const shots = sentences.map((lines, index): Shot => {
    const move = from + index;
    const scene = sceneOf(timeline, move);
    return {
      frames: move === from ? 1 : framesFor(scene.record),
      rest: restMilliseconds[move === to ? 'end' : captions.has(move) ? 'caption' : 'move'],
      draw(pen, time) {
        pen.fillStyle = palette.paper;
        pen.fillRect(0, 0, width, height);
        pen.save();
        pen.translate(margin, margin);
        drawScene(pen, side, scene, time, palette);
        Object.assign(pen, {
          font,
          fillStyle: palette.ink,
          textAlign: 'center',
          textBaseline: 'middle',
        });
        const top = side + margin + ((rows - lines.length + 1) / 2) * lineHeight;
        for (const [row, line] of lines.entries())
          pen.fillText(line, side / 2, top + row * lineHeight);
        pen.restore();
      },
    };
  });
  return { width, height, colours: coloursOf(board, palette), shots: shots as Film['shots'] };
}
