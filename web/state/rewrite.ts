import { type Board, type Entry, format, type Piece } from '../../wasm/api/engine.js';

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

/**
 * Puts a board in an entry's place, and keeps the text around it: other boards, notes and layout.
 * A note at the end of a piece's line follows that piece.
 */
export function rewrite(text: string, { spans, place, game }: Entry, board: Board): string {
  const clean = format(board).trimEnd();
  const count = spans.length / 2;
  if (count === 0)
    return text.slice(0, place.offset) + clean + text.slice(place.offset + place.length);

  // These take the index of one of the old board's numbers.
  const start = (index: number): number => spans[2 * index] ?? text.length;
  const end = (index: number): number => start(index) + (spans[2 * index + 1] ?? 0);
  const gapAfter = (index: number): string => text.slice(end(index), start(index + 1));
  const endsLine = (index: number): boolean =>
    gapAfter(index < count - 1 ? index : count - 4).includes('\n');
  // A quote that closes the whole text is no part of a note.
  const noteAfter = (index: number): string =>
    endsLine(index) ? (/^.*?(?=["'`]+[);,]*$|$)/m.exec(gapAfter(index))?.[0] ?? '') : '';

  const { size, pieces } = game.board;
  const endOfRow = (row: number): number => 1 + size * row;
  const endOfPiece = (piece: number): number => endOfRow(size) + 3 * (piece + 1);
  const pieceNotes = origins(pieces, board.pieces).map((piece) =>
    piece < 0 ? '' : noteAfter(endOfPiece(piece)),
  );

  const oneLine = !text.slice(start(0), end(count - 1)).includes('\n');
  const lineStart = text.slice(text.lastIndexOf('\n', start(count - 3)) + 1, start(count - 3));
  const lineBreak = oneLine ? ' ' : `\n${/^[\s#*/>]*$/.test(lineStart) ? lineStart : ''}`;
  const lines = clean.split('\n');
  const before = text.slice(0, start(0));
  const after = text.slice(end(count - 1) + noteAfter(count - 1).length);

  if (board.size !== size) {
    const rowNotes = lines
      .slice(0, 1 + board.size)
      .map((_, row) => (row <= size ? noteAfter(endOfRow(row)) : ''));
    // The lines are laid out afresh, so a note of brackets alone has nothing left to close.
    const notes = [...rowNotes, ...pieceNotes].map((note) => (/[\p{L}\d]/u.test(note) ? note : ''));
    return before + lines.map((line, index) => line + notes[index]).join(lineBreak) + after;
  }

  const kept = clean.split(/\s/, count).map((number, index, { length }) => {
    const note = pieceNotes[(index - endOfPiece(0)) / 3];
    const gap = gapAfter(index).slice(note === undefined ? 0 : noteAfter(index).length);
    return number + (note ?? '') + (index + 1 < length ? gap : '');
  });
  const added = lines.slice(1 + size + pieces.length);
  return before + [kept.join(''), ...added].join(endsLine(count - 1) ? lineBreak : ' ') + after;
}
