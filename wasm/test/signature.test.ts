/** The WASM modules must do just what the native build does, which the C++ tests have checked. */

import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { encode, play, type Rules } from '../api/index.js';
import { ask } from '../api/searcher.js';

const native = fileURLToPath(
  new URL('../../build/native/core/test/native_signature', import.meta.url),
);

interface Family {
  size: number;
  pieces: number;
  ends: number | 'never' | 'any';
  seeds: number;
}

const families: Family[] = [
  ...[4, 5, 6, 7, 8, 9, 10].map((pieces) => ({ size: 6, pieces, ends: 'any', seeds: 20 })),
  { size: 1, pieces: 1, ends: 'any', seeds: 2 },
  { size: 15, pieces: 30, ends: 'any', seeds: 10 },
  { size: 16, pieces: 30, ends: 'any', seeds: 10 },
  { size: 40, pieces: 100, ends: 'any', seeds: 2 },
  { size: 12, pieces: 10, ends: 60, seeds: 3 },
  { size: 20, pieces: 12, ends: 30, seeds: 1 },
  { size: 12, pieces: 6, ends: 1000, seeds: 1 },
  { size: 8, pieces: 7, ends: 'never', seeds: 3 },
];

const cases = ([17837, 17780] as Rules[]).flatMap((rules) =>
  families.map((family) => ({ rules, ...family })),
);

test.each(cases)(
  'rules $rules, size $size, $pieces pieces, ends $ends',
  async ({ rules, size, pieces, ends, seeds }) => {
    const shape = { size, pieces, red: 35, blue: 10 };
    let input = '';
    const lines: string[] = [];
    for (let i = 1; i <= seeds; i++) {
      const seed = 2 ** 32 - i;
      input += `${[...Object.values(shape), rules, ends, seed].join(' ')}\n`;
      const { board, ends: result } = await ask('generate', { shape, rules, ends, seed }, () => {});
      const timeline = play(board, { rules });
      const { game, answer, length } = timeline;
      const position = timeline
        .position(length)
        .map(({ row, col, direction, level }) => [row, col, direction, level].join());
      lines.push([encode(game, length), result, answer, length, ...position].join(' '));
    }
    expect(lines).toEqual(execFileSync(native, { input, encoding: 'utf8' }).trim().split(/\r?\n/));
  },
  60_000,
);
