/** Code with lit lines, drawn for a picture. */

import type { Listing } from '../../wasm/publish/recording.js';
import { fontFamily, monoFamily, type Palette, palettes } from '../board/palette.js';
import type { Pen } from '../board/pen.js';
import type { Light } from '../run/lighting.js';
import { bestTop } from '../run/scrolling.js';
import { wrap } from './game-film.js';
import { penFor } from './picture.js';

const font = `14px ${monoFamily}`;
const rowHeight = 20;
const gutter = 44;
/** How far in the rest of a long line starts. */
const hang = 16;
const valuesWidth = 200;
/** Longer code scrolls to the lines in play. */
const mostRows = 32;

const inks = {
  light: { ran: '#edf3fd', blamed: '#fbdcd7', bar: '#6d9bee', values: '#2a55a8' },
  dark: { ran: '#262f42', blamed: '#4a2c31', bar: '#6d9bee', values: '#8db4ff' },
};

interface ListingPicture {
  height: number;
  colours: string[];
  draw(pen: Pen, lights: Map<number, Light>): void;
}

export function listingPicture(listing: Listing, width: number, palette: Palette): ListingPicture {
  const ink = inks[palette === palettes.dark ? 'dark' : 'light'];
  const ruler = Object.assign(penFor(1, 1), { font });
  const lines = listing.lines.map((text) => text.replaceAll('\t', '    ').trimEnd());
  const indentOf = (text: string): number => text.search(/\S/);
  const common = Math.min(...lines.filter(Boolean).map(indentOf));
  const rows = lines.flatMap((text, index) => {
    const depth = Math.max(0, indentOf(text) - common);
    const x = gutter + Math.min(ruler.measureText(' '.repeat(depth)).width, width / 2);
    const line = listing.firstLine + index;
    const parts = wrap(ruler, text.trim(), width - x - hang);
    // The faulty line has room for its values.
    const end = x + hang + ruler.measureText(parts.at(-1) ?? '').width;
    if (line === listing.blamed[0] && end > width - valuesWidth) parts.push('');
    return parts.map((words, part) => ({
      line,
      words,
      x: part ? x + hang : x,
      isFirst: part === 0,
      isLast: part === parts.length - 1,
    }));
  });
  const count = Math.min(rows.length, mostRows);
  const height = count * rowHeight;

  function firstRowFor(lights: Map<number, Light>): number {
    const spans = rows.flatMap(({ line }, top) => {
      const kind = lights.get(line)?.kind;
      return kind ? { kind, top, bottom: top + 1 } : [];
    });
    return Math.min(rows.length - count, bestTop(spans, count, 0, 1));
  }

  function draw(pen: Pen, lights: Map<number, Light>): void {
    const first = firstRowFor(lights);
    const paint = (fillStyle: string, more = {}): Pen => Object.assign(pen, { fillStyle }, more);
    pen.textBaseline = 'middle';
    for (const [index, row] of rows.slice(first, first + count).entries()) {
      const { line, words, x, isFirst, isLast } = row;
      const light = lights.get(line);
      const isBlamed = light?.kind === 'blamed';
      const top = index * rowHeight;
      const y = top + rowHeight / 2 + 1;
      if (light) {
        paint(isBlamed ? ink.blamed : ink.ran).fillRect(0, top, width, rowHeight);
        paint(light.kind === 'ran' ? ink.bar : palette.wrong).fillRect(0, top, 3, rowHeight);
      }
      paint(palette.faint, { font, textAlign: 'right' });
      if (isFirst) pen.fillText(`${line}`, gutter - 10, y);
      paint(light || !lights.size ? palette.ink : palette.faint, { textAlign: 'left' });
      pen.fillText(words, x, y);
      if (!isLast || !light?.values) continue;
      const end = x + pen.measureText(words).width + 14;
      paint(isBlamed ? palette.wrong : ink.values, { font: `13px ${fontFamily}` });
      pen.fillText(cutToFit(pen, light.values, width - end), end, y);
    }
  }
  return { height, colours: Object.values(ink), draw };
}

function cutToFit(pen: Pen, text: string, width: number): string {
  if (width < 60) return '';
  const [start = '', ...rest] = wrap(pen, text, width - 14);
  return rest.length > 0 ? `${start}…` : start;
}
