import { describe, expect, test, vi } from 'vitest';
import { ask } from '../../api/ask.js';
import { core, mistakeRows } from '../../api/engine.js';
import { mistakes, play } from '../../api/index.js';
import { judge } from '../judge.js';
import { debugLines } from '../sentences.js';
import { blindRight, blindWrong } from './blind.js';
import { buildVariant, sourceOf } from './build-variant.js';
import type { Edit, Variant } from './variant.js';
import { catalogued, impatient, named, nearMisses, right, wrong } from './variants.js';

// `npm run bench` judges every variant. These tests take a share of them, mostly the quick ones.
const some = (...names: string[]) => names.map((name) => named(name));
const isNative = ({ base }: Variant) => /\.c(pp)?$/.test(base);
const idsOf = ({ game }) => game.mistakes.map((row) => mistakeRows[row]);

function edited(name: string, ...edits: Edit[]): Variant {
  const variant = named(name);
  return { ...variant, edits: [...variant.edits, ...edits] };
}

/** Judges a wrong variant, and makes sure that the counterexample is true and legal. */
async function refute(variant: Variant, rules = 17837) {
  const report = await judge(await buildVariant(variant), ask, rules);
  expect(report).toMatchObject({ cause: variant.cause ?? 'wrong-number' });
  expect(core.fitsJudge(report.game.board)).toBe(true);
  expect(report.expected).toBe(play(report.input, { rules }).answer);
  expect(report.stdout.trim()).not.toBe(String(report.expected));
  return report;
}

test('every edit applies, and every mistake has a variant', async () => {
  for (const variants of [
    [...right, ...wrong],
    [...blindRight, ...blindWrong],
  ])
    expect(new Set(await Promise.all(variants.map(sourceOf))).size).toBe(variants.length);
  expect(new Set(catalogued.flatMap((variant) => variant.mistakes))).toEqual(new Set(mistakes));
  await expect(sourceOf(edited('padded.c', ['no such text', '']))).rejects.toThrow('no such text');
});

test.each(some('branches.cpp', 'stops at a true repeat', 'logs to standard error', 'slices.py'))(
  'accepts: $name',
  async (variant) => {
    expect(await judge(await buildVariant(variant), ask, 17837)).toEqual({
      verdict: 'accepted',
      cases: (await ask('suite', 17837)).length,
    });
  },
);

test.each([
  ...catalogued.filter(isNative),
  ...some(
    'red-flips-source in slices.py',
    'bounce-ignores-red and stuck-turns-back in vectors.cpp',
    'exactly-four and never-prints-minus-one in padded.c',
  ),
])('names: $name', async (variant) => {
  const report = await refute(variant);
  expect(idsOf(report).sort()).toEqual(variant.mistakes.toSorted());
  expect(core.record(report.game).answer).toBe(Number(report.stdout));
  expect(report.game.board.size).toBeLessThanOrEqual(6);
});

test.each([
  ...nearMisses.filter(isNative),
  ...some(
    'swaps up and down',
    'falls through a case',
    'remembers no levels',
    'writes piece 10 as two digits',
    'misses three on three after a bounce',
    'stops half way through turn 1000',
  ),
])('catches, and gives no name to: $name', async (variant) => {
  expect(idsOf(await refute(variant))).toEqual([]);
});

test.each(impatient)('catches a program that $name', async (variant) => {
  expect(await refute(variant)).toMatchObject({ stdout: '-1\n', game: { mistakes: [] } });
});

test.each([
  ['stops at turn 998', 'wrong-answer', 'givesUp', /^$/],
  ['plays to turn 10000', 'wrong-answer', 'pastTurnLimit', /^$/],
  ['never sees the end', 'wrong-answer', undefined, /^$/],
  ['has room for only nine pieces', 'runtime-error', 'largest', /IndexError/],
  ['leaves riders’ positions stale', 'runtime-error', 'riderMoves', /ValueError/],
  ['no bounds check after a bounce', 'runtime-error', 'edgeAfterBounce', /TypeError/],
  ['bounces for ever when stuck', 'runtime-error', undefined, /RecursionError/],
  ['has no turn limit', 'time-limit', undefined, /^$/],
  ['prints nothing for no end', 'wrong-answer', undefined, /^$/],
])('tells how it fails: %s', async (name, verdict, hint, stderr) => {
  const report = await refute(named(name));
  expect(report).toMatchObject({ verdict, hint, stderr: expect.stringMatching(stderr) });
  expect(idsOf(report)).toEqual([]);
});

describe('under 17780', () => {
  const bottomOnly = named('bottom-only in padded.c').edits;

  test('names a solution of 17837', async () => {
    expect(idsOf(await refute(named('padded.c'), 17780))).toEqual(['bottom-only']);
  });

  test('names another mistake', async () => {
    const report = await refute(edited('exactly-four in padded.c', ...bottomOnly), 17780);
    expect(idsOf(report)).toEqual(['exactly-four']);
  });
});

describe('debug output', () => {
  /** Each program lands on red in order, and prints after every move. */
  const python = (line: string) =>
    edited(
      'slices.py',
      ['moving.reverse()', 'pass'],
      ['if height', `r, c, d = pieces[i]\n        ${line}\n        if height`],
    );
  const tracing = {
    'the Python line': python(debugLines.python),
    'Python rows': python('for row in stack: print(row)'),
    'the C++ line': edited(
      'vectors.cpp',
      ['] == 1)', '] == 3)'],
      ['if (over)', `auto [r, c, d] = piece[i]; ${debugLines.cpp} if (over)`],
    ),
    'the C line': edited(
      'padded.c',
      ['] == 1 ?', '] == 3 ?'],
      ['if (tall', `int r = row[i], c = col[i], d = dir[i]; ${debugLines.c} if (tall`],
    ),
    'the JavaScript line': edited(
      'splice.js',
      ['=== 1)', '=== 3)'],
      ['if (height', `const [r, c, d] = pieces[i]; ${debugLines.javascript} if (height`],
    ),
    'the Java line': edited(
      'Lists.java',
      ['== 1)', '== 3)'],
      [
        'if (height',
        `int r = piece[i][0], c = piece[i][1], d = piece[i][2]; ${debugLines.java} if (height`,
      ],
    ),
  };

  test.each(Object.entries(tracing))('from %s leads to the first flip', async (_, variant) => {
    const { input, move, trace } = await refute(variant);
    expect(trace.agreement).toBe('differs');
    expect(move).toBe(play(input).next(0, 'flip'));
  });

  test('without stacks leads to the first move that is left out', async () => {
    const line = `int r = row[i], c = col[i], d = dir[i]; printf("@ %d %d %d %d %d\\n", turn, i, r, c, d);`;
    const { input, move, trace } = await refute(
      edited('never leaves a blue start', ['if (tall', `${line} if (tall`]),
    );
    const timeline = play(input);
    const { size, cells } = timeline.game.board;
    const { row, col } = timeline.record(move).from;
    expect([trace.agreement, cells[(row - 1) * size + col - 1]]).toEqual(['differs', 2]);
  });
});

describe('with a stand-in for the program', () => {
  const standIn = (run) => ({ parallelism: 3, run: async (input) => run(input), close: vi.fn() });
  const printing = (answer) => ({ ending: 'exit', stdout: `${answer}\n`, stderr: '' });

  test('a failure that shows only on long games is shrunk', async () => {
    const failures = [];
    const program = standIn((input) => {
      const { answer, game } = play(input);
      if (answer > 300) failures.push(game.board);
      return printing(Math.min(answer, 300));
    });
    const { game, expected } = await judge({ program }, ask, 17837);
    expect(expected).toBeGreaterThan(300);
    expect(failures).toContainEqual(game.board);
    expect(game.board).not.toEqual(failures[0]);
    expect(game.board.size).toBeLessThanOrEqual(failures[0].size);
  });

  test('a mistake is named although long games flood', async () => {
    const program = standIn((input) => {
      const { answer, length } = play(input, { mistakes: ['bounce-ignores-red'] });
      return length > 5000 ? { ...printing('@'), ending: 'flood' } : printing(`@\n${answer}`);
    });
    expect(idsOf(await judge({ program }, ask, 17837))).toEqual(['bounce-ignores-red']);
  });

  test('a runner that fails is closed, and its error is passed on', async () => {
    const program = standIn(() => Promise.reject(new Error('the worker died')));
    await expect(judge({ program }, ask, 17837)).rejects.toThrow('the worker died');
    expect(program.close).toHaveBeenCalledOnce();
  });
});
