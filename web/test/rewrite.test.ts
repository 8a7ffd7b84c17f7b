import { beforeAll, expect, test } from 'vitest';
import { type Board, encode, gameOf, loadEngine, parse } from '../../wasm/api/engine.js';
import { addPiece, changePiece, paint, removePiece, renumber, resize } from '../editor/edits.js';
import { rewrite } from '../state/rewrite.js';

const lines = ['3 3', '0 1 2', '0 0 0', '1 1 0', '1 1 1', '2 2 2', '3 3 3'];
const other = '1 1\n0\n1 1 1';

const texts = {
  clean: () => lines.join('\n'),
  'on one line': () => lines.join(' '),
  'with packed rows': () => '3 3\n012\n000\n110\n1 1 1\n2 2 2\n3 3 3',
  'in a comment': () => `/*\n${lines.map((line) => ` * ${line}`).join('\n')}\n */`,
  'with notes': () => `예제 😀 1\n${lines.map((line) => `${line} // at (1,2)`).join('\n')}\n=> 5`,
  'with commas': () => lines.map((line) => `[${line.replaceAll(' ', ', ')}],`).join('\n'),
  'in a string': () => `s = "${lines.join('\\n')}"`,
  'as a link': () => `see #${encode(parse(lines.join('\n'))[0].game)}`,
};

const edits = {
  paint: (board: Board) => paint(board, { row: 2, col: 2 }, 2),
  add: (board: Board) => addPiece(board, { row: 1, col: 3 }),
  remove: (board: Board) => removePiece(board, 1),
  renumber: (board: Board) => renumber(board, 3, 1),
  grow: (board: Board) => resize(board, 11),
  shrink: (board: Board) => resize(board, 2),
};

beforeAll(loadEngine);

test.each([
  [(board) => removePiece(board, 2), "1 1 # N\n0 # top\n1 1 1 # it's a\n"],
  [(board) => removePiece(board, 1), '1 1 # N\n0 # top\n1 1 2 # b\n'],
  [(board) => renumber(board, 1, 2), "1 2 # N\n0 # top\n1 1 2 # b\n1 1 1 # it's a\n"],
  [
    (board) => changePiece(board, 1, { direction: 4 }),
    "1 2 # N\n0 # top\n1 1 4 # it's a\n1 1 2 # b\n",
  ],
  [(board) => resize(board, 2), "2 2 # N\n0 0 # top\n0 0\n1 1 1 # it's a\n1 1 2 # b\n"],
])('a note follows its row or piece (%#)', (edit, expected) => {
  const text = "1 2 # N\n0 # top\n1 1 1 # it's a\n1 1 2 # b\n";
  const [entry] = parse(text);
  expect(rewrite(text, entry, edit(entry.game.board))).toBe(expected);
});

for (const [kind, text] of Object.entries(texts)) {
  test.each(Object.entries(edits))(`a board ${kind} reads back after: %s`, (_, edit) => {
    const before = `${other}\n${text()}\n${other}`;
    const [first, entry, last] = parse(before);
    const board = edit(entry.game.board);
    expect(parse(rewrite(before, entry, board)).map(({ game }) => game)).toEqual([
      first.game,
      gameOf(board),
      last.game,
    ]);
  });
}
