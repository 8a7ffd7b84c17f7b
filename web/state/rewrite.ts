import { type Board, type Entry, format, type Piece } from '../../wasm/api/engine.js';

/** One number of a board, as it stands in a text. */
interface Written {
  start: number;
  end: number;
  /** What follows it, up to the board's next number or the end of the text. */
  gap: string;
}

/** A board's numbers, in the lines that the judge would write them in. */
interface Lines<Item> {
  /** "N K", and then the rows. */
  head: Item[][];
  pieces: Item[][];
}

function linesOf<Item>(numbers: Item[], { size, pieces }: Board): Lines<Item> {
  const rest = [...numbers];
  const take = (lines: number, length: number): Item[][] =>
    Array.from({ length: lines }, () => rest.splice(0, length));
  return { head: [...take(1, 2), ...take(size, size)], pieces: take(pieces.length, 3) };
}

/** Where an entry's numbers are. A link has none. */
export function writtenLines(text: string, { spans, game }: Entry): Lines<Written> {
  const starts = spans.filter((_, at) => at % 2 === 0);
  const lengths = spans.filter((_, at) => at % 2 === 1);
  const numbers = starts.map((start, index) => {
    const end = start + (lengths[index] ?? 0);
    return { start, end, gap: text.slice(end, starts[index + 1]) };
  });
  return linesOf(numbers, game.board);
}

/** For each piece after an edit, its index before, or -1 if it is new. */
function origins(before: Piece[], after: Piece[]): number[] {
  const key = ({ row, col, direction }: Piece): string => `${row} ${col} ${direction}`;
  const unclaimed: (string | undefined)[] = before.map(key);
  const unchanged = after.map((piece) => {
    const index = unclaimed.indexOf(key(piece));
    if (index >= 0) unclaimed[index] = undefined;
    return index;
  });
  return unchanged.map((found, index) => (found < 0 && unclaimed[index] ? index : found));
}

const gapAfter = (line: Written[] = []): string => line.at(-1)?.gap ?? '';

/** The rest of the text's line. A quote that closes the whole text is no part of it. */
const restOfLine = (gap: string): string => /^.*?(?=["'`]+[);,]*$|$)/m.exec(gap)?.[0] ?? '';

/** A line break, and the comment marks or indent that stand before this offset in its line. */
function breakLike(text: string, offset: number): string {
  const margin = text.slice(text.lastIndexOf('\n', offset) + 1, offset);
  return `\n${/^[\s#*/>]*$/.test(margin) ? margin : ''}`;
}

/**
 * Puts a board in an entry's place, and keeps the text around it: other boards, notes and layout.
 * A note at the end of a piece's line follows that piece.
 */
export function rewrite(text: string, entry: Entry, board: Board): string {
  const clean = format(board).trimEnd();
  const old = writtenLines(text, entry);
  const oldLines = [...old.head, ...old.pieces];
  const lastLine = oldLines.at(-1) ?? [];
  const [first, startOfLastLine, last] = [old.head[0]?.[0], lastLine[0], lastLine.at(-1)];
  if (!first || !startOfLastLine || !last) {
    const { offset, length } = entry.place;
    return text.slice(0, offset) + clean + text.slice(offset + length);
  }

  // The last line has nothing of the board after it, so it is taken to be like the one before.
  const standsAlone = (line?: Written[]): boolean =>
    gapAfter(line === lastLine ? oldLines.at(-2) : line).includes('\n');
  const noteOf = (line?: Written[]): string =>
    standsAlone(line) ? restOfLine(gapAfter(line)) : '';
  const pieceNotes = origins(entry.game.board.pieces, board.pieces).map((origin) =>
    noteOf(old.pieces[origin]),
  );
  const oneLine = !text.slice(first.start, last.end).includes('\n');
  const lineBreak = oneLine ? ' ' : breakLike(text, startOfLastLine.start);
  const fresh = linesOf(clean.split(/\s/), board);
  const inPlace = (lines: string): string =>
    text.slice(0, first.start) + lines + text.slice(last.end + noteOf(lastLine).length);

  const freshLines = [...fresh.head, ...fresh.pieces];
  const notes = [...fresh.head.map((_, row) => noteOf(old.head[row])), ...pieceNotes];

  if (board.size !== entry.game.board.size) {
    // The lines are laid out afresh, so a note of brackets alone has nothing left to close.
    const worded = notes.map((note) => (/[\p{L}\d]/u.test(note) ? note : ''));
    return inPlace(freshLines.map((line, at) => line.join(' ') + worded[at]).join(lineBreak));
  }

  const breakAfter = (line?: Written[]): string => {
    if (line && line !== lastLine) return gapAfter(line).slice(noteOf(line).length);
    return standsAlone(lastLine) ? lineBreak : ' ';
  };
  const lines = freshLines.map((numbers, at) => {
    const was = oldLines[at];
    const spaced = numbers.map((number, col) => (col ? (was?.[col - 1]?.gap ?? ' ') : '') + number);
    return (at ? breakAfter(oldLines[at - 1]) : '') + spaced.join('') + notes[at];
  });
  return inPlace(lines.join(''));
}
