import { type Board, type Entry, format } from '../../wasm/engine.js';

/** Puts a board in an entry's place, and keeps the text around it: other boards, notes and layout. */
export function rewrite(text: string, { spans, place, game }: Entry, board: Board): string {
  const clean = format(board).trimEnd();
  const start = (index: number): number => spans[2 * index] ?? 0;
  const end = (index: number): number => start(index) + (spans[2 * index + 1] ?? 0);
  const count = spans.length / 2;
  if (count === 0)
    return text.slice(0, place.offset) + clean + text.slice(place.offset + place.length);

  const oneLine = !text.slice(start(0), end(count - 1)).includes('\n');
  const lineStart = text.slice(text.lastIndexOf('\n', start(count - 3)) + 1, start(count - 3));
  const lineBreak = oneLine ? ' ' : `\n${/^[\s#*/>]*$/.test(lineStart) ? lineStart : ''}`;
  const laidOut = (lines: string[]): string => lines.join(lineBreak);
  const lines = clean.split('\n');
  if (board.size !== game.board.size)
    return text.slice(0, start(0)) + laidOut(lines) + text.slice(end(count - 1));

  const numbers = clean.split(/\s/);
  const shared = Math.min(count, numbers.length);
  let result = text.slice(0, start(0));
  for (let index = 0; index < shared; index++) {
    result += numbers[index] + (index + 1 < shared ? text.slice(end(index), start(index + 1)) : '');
  }
  const added = lines.slice(1 + board.size + game.board.pieces.length);
  // Where each piece has a line, its note stays with that line. Where they share one, new pieces join it.
  const alone = text.slice(end(count - 4), start(count - 3)).includes('\n');
  const noteAfter = (index: number): string =>
    alone ? (/^[^\n"'`]*/.exec(text.slice(end(index)))?.[0] ?? '') : '';
  const rest = text.slice(end(count - 1) + noteAfter(count - 1).length);
  return [result + noteAfter(shared - 1), ...added].join(alone ? lineBreak : ' ') + rest;
}
