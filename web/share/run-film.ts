/** A recording drawn for a picture: the boards above, and the code across the whole width. */

import type { Language, Text } from '../../wasm/messages/text.js';
import type { Recording } from '../../wasm/publish/recording.js';
import { drawScene } from '../board/draw.js';
import { fontFamily, palettes, type Theme } from '../board/palette.js';
import { type Pen, write } from '../board/pen.js';
import { unbroken } from '../run/dom.js';
import { lightsAt, lineName, momentAt, scenesAt } from '../run/lighting.js';
import { coloursOf, framesFor, wrap } from './game-film.js';
import { listingPicture } from './listing-picture.js';
import { type Film, penFor, refuseLongFilm, type Shot } from './picture.js';

/** The column of most blogs is a little wider, so the picture is not shrunk. */
const width = 680;
const margin = 12;
const side = 300;
const gap = 24;
const lineHeight = 23;
const fonts = { headline: `700 17px ${fontFamily}`, sentence: `15px ${fontFamily}` };
const restMilliseconds = { move: 1300, fault: 3500, end: 3000 };

function writeLines(pen: Pen, lines: string[], top: number, font: string, colour: string): void {
  Object.assign(pen, { font, fillStyle: colour, textAlign: 'center', textBaseline: 'alphabetic' });
  for (const [row, line] of lines.entries())
    pen.fillText(line, width / 2, top + (row + 0.75) * lineHeight);
}

export function runFilm(
  recording: Recording,
  from: number,
  to: number,
  theme: Theme,
  language: Language,
): Film {
  refuseLongFilm(to - from);
  const { board, titles, listing, headline, advice } = recording;
  const palette = palettes[theme];
  const plain = (text?: Text): string => unbroken(text?.[language] ?? '').replaceAll('`', '');
  const ruler = penFor(1, 1);
  const wrapped = (text: string, font: string): string[] =>
    text ? wrap(Object.assign(ruler, { font }), text, width - 2 * margin) : [];

  const blamed = listing?.kind === 'source' ? listing.blamed[0] : undefined;
  const place = blamed ? `${plain(lineName(blamed))}: ` : '';
  // With no code to show the mistake, its name must.
  const mistakes = listing ? [] : (advice ?? []).map(({ what }) => plain(what));
  const heading = [headline ? place + plain(headline) : '', ...mistakes].flatMap((text) =>
    wrapped(text, fonts.headline),
  );
  const moves = Array.from({ length: to - from + 1 }, (_, index) => from + index);
  const sentences = moves.map((move) =>
    wrapped(plain(momentAt(recording, move).sentence), fonts.sentence),
  );
  const code = listing && listingPicture(listing, width - 2 * margin, palette);
  const titleTop = margin + heading.length * lineHeight + (headline ? 8 : 0);
  const noteTop = titleTop + lineHeight + side;
  const sentenceTop = noteTop + lineHeight + 4;
  const codeTop = sentenceTop + Math.max(...sentences.map(({ length }) => length)) * lineHeight + 8;
  const height = codeTop + (code?.height ?? 0) + margin;
  const left = (width - titles.length * (side + gap) + gap) / 2;

  const shots = moves.map((move, index): Shot => {
    const { frames, isRight } = momentAt(recording, move);
    const scenes = scenesAt(recording, { move });
    return {
      frames: move === from ? 1 : Math.max(...scenes.map(({ record }) => framesFor(record))),
      rest: restMilliseconds[isRight === false ? 'fault' : move === to ? 'end' : 'move'],
      draw(pen, time) {
        pen.fillStyle = palette.paper;
        pen.fillRect(0, 0, width, height);
        writeLines(pen, heading, margin, fonts.headline, palette.ink);
        for (const [game, scene] of scenes.entries()) {
          const note = time === 1 ? plain(frames[game]?.note) : '';
          pen.save();
          pen.translate(left + game * (side + gap), titleTop + lineHeight);
          drawScene(pen, side, scene, time, palette);
          write(pen, plain(titles[game]), side * 0.525, -lineHeight / 2, 15, palette.ink);
          write(pen, note.slice(0, 44), side * 0.525, side + 14, 14, palette.faint);
          pen.restore();
        }
        writeLines(pen, sentences[index] ?? [], sentenceTop, fonts.sentence, palette.ink);
        pen.save();
        pen.translate(margin, codeTop);
        code?.draw(pen, lightsAt(recording, { move }));
        pen.restore();
      },
    };
  });
  const colours = [...coloursOf(board, palette), ...(code?.colours ?? [])];
  return { width, height, colours, shots: shots as Film['shots'] };
}
