import { describe, expect, test } from 'vitest';
import { core, format, gameOf, mistakeRows } from '../../api/engine.js';
import { solve } from '../../api/index.js';
import { ask } from '../../api/searcher.js';

describe.each([17837, 17780])('the suite for %i', async (rules) => {
  const suite = await ask('suite', rules);
  const ends = await solve(suite, { rules, turnLimit: 1001 });

  test('is legal for the judge, and repeats no board', () => {
    expect(suite.filter((board) => !core.fitsJudge(board))).toEqual([]);
    expect(new Set(suite.map(format)).size).toBe(suite.length);
  });

  test('starts small and reaches the largest size', () => {
    const mean = (boards) => boards.reduce((sum, { size }) => sum + size, 0) / boards.length;
    expect(suite[0]).toMatchObject({ size: 4, pieces: { length: 4 } });
    expect(mean(suite.slice(0, 50))).toBeLessThan(5);
    expect(suite.some(({ size, pieces }) => size === 12 && pieces.length === 10)).toBe(true);
  });

  test('has games of every length, and at the edge of the turn limit', () => {
    expect(ends).toEqual(expect.arrayContaining([-1, 1, 999, 1000, 1001]));
    const fifths = ends.map((turn) => Math.floor(turn / 200));
    expect(fifths).toEqual(expect.arrayContaining([0, 1, 2, 3, 4]));
  });
});

test('under 17837 it exposes each mistake, and tells any two apart', async () => {
  const suite = await ask('suite', 17837);
  const answersWith = (mistakes) =>
    String(suite.map((board) => core.record({ ...gameOf(board), mistakes }).answer));
  const idByAnswers = new Map([[answersWith([]), 'no mistake']]);
  mistakeRows.forEach((id, row) => {
    const answers = answersWith([row]);
    expect(idByAnswers.get(answers) ?? id).toBe(id);
    idByAnswers.set(answers, id);
  });
});
