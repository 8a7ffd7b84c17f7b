import { expect, test } from 'vitest';
import { bestTop } from '../run/scrolling.js';

const lit = (kind, ...rows: number[]) => rows.map((top) => ({ kind, top, bottom: top + 1 }));

test.each([
  ['goes to most of the lit lines, past a helper', lit('ran', 2, 40, 41, 42, 43), 0, 37],
  ['stays, if that shows as much', lit('ran', 40, 41), 33, 33],
  ['prefers the faulty line to any others', [...lit('ran', 1, 2, 3), ...lit('blamed', 60)], 0, 56],
  ['prefers the current line even to that', [...lit('current', 20), ...lit('blamed', 60)], 56, 16],
  ['shows a line below the faulty one', lit('blamed', 9), 0, 5],
])('a window of ten lines %s', (_, spans, now, top) => {
  expect(bestTop(spans, 10, now, 1)).toBe(top);
});
