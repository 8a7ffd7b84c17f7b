import { describe, expect, test } from 'vitest';
import { consult } from '../../api/consult.js';
import { core, mistakeRows } from '../../api/engine.js';
import { mistakes, play } from '../../api/index.js';
import { languageWithId } from '../../languages/table.js';
import { judge } from '../judge.js';
import { blindRight, blindWrong } from './blind.js';
import { buildVariant, sourceOf } from './build-variant.js';
import { after, type Edit, type Variant } from './variant.js';
import { catalogued, impatient, named, nearMisses, right, wrong } from './variants.js';

// `npm run bench` judges every variant. These tests take a share of them, mostly the quick ones.
const some = (...names: string[]) => names.map((name) => named(name));
const compilesQuickly = ({ base }: Variant) => base === 'padded.c';
const debugLine = (id) => languageWithId(id).debugLine;
const idsOf = ({ game }) => game.mistakes.map((row) => mistakeRows[row]);

function edited(name: string, ...edits: Edit[]): Variant {
  const variant = named(name);
  return { ...variant, edits: [...variant.edits, ...edits] };
}

/** Judges a wrong variant, and makes sure that the counterexample is true and legal. */
async function refute(variant: Variant, rules = 17837) {
  const report = await judge(await buildVariant(variant), consult, rules);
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
    expect(await judge(await buildVariant(variant), consult, 17837)).toEqual({
      verdict: 'accepted',
      cases: (await consult('suite', 17837)).length,
      slowestMilliseconds: expect.any(Number),
    });
  },
);

test.each([
  ...catalogued.filter(compilesQuickly),
  ...some(
    'red-flips-source in slices.py',
    'plays-turn-1001 in vectors.cpp',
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
  ...nearMisses.filter(compilesQuickly),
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

test.each(impatient.slice(-2))('catches a program that $name', async (variant) => {
  expect(await refute(variant)).toMatchObject({ stdout: '-1\n', game: { mistakes: [] } });
});

test.each([
  ['has room for only nine pieces', 'runtime-error', /IndexError/],
  ['no bounds check after a bounce', 'runtime-error', /TypeError/],
  ['bounces for ever when stuck', 'runtime-error', /RecursionError/],
  ['prints nothing for no end', 'wrong-answer', /^$/],
])('tells how it fails: %s', async (name, verdict, stderr) => {
  const report = await refute(named(name));
  expect(report).toMatchObject({ verdict, stderr: expect.stringMatching(stderr) });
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
    'the Python line': python(debugLine('python')),
    'Python rows': python('for row in stack: print(row)'),
    'the C++ line': edited(
      'vectors.cpp',
      ['] == 1)', '] == 3)'],
      ['if (over)', `auto [r, c, d] = piece[i]; ${debugLine('cpp')} if (over)`],
    ),
    'the C line': edited(
      'padded.c',
      ['] == 1 ?', '] == 3 ?'],
      ['if (tall', `int r = row[i], c = col[i], d = dir[i]; ${debugLine('c')} if (tall`],
    ),
    'the JavaScript line': edited(
      'splice.js',
      ['=== 1)', '=== 3)'],
      ['if (height', `const [r, c, d] = pieces[i]; ${debugLine('javascript')} if (height`],
    ),
    'the Java line': edited(
      'Lists.java',
      ['== 1)', '== 3)'],
      [
        'if (height',
        `int r = piece[i][0], c = piece[i][1], d = piece[i][2]; ${debugLine('java')} if (height`,
      ],
    ),
  };

  /** As a language without a tracer would run. */
  async function untraced(variant) {
    const { program } = await buildVariant(variant);
    return judge({ program: { ...program, trace: undefined } }, consult, 17837);
  }

  test.each(Object.entries(tracing))('from %s leads to the first flip', async (_, variant) => {
    const { input, findings } = await untraced(variant);
    expect(findings).toMatchObject([{ lines: [], move: play(input).next(0, 'flip') }]);
    expect(findings[0].text.en).toContain('of the output is the first to differ');
  });

  test('without stacks leads to the first move that is left out', async () => {
    const line = `int r = row[i], c = col[i], d = dir[i]; printf("@ %d %d %d %d %d\\n", turn, i, r, c, d);`;
    const { input, findings } = await untraced(
      edited('never leaves a blue start', ['if (tall', `${line} if (tall`]),
    );
    const timeline = play(input);
    const { size, cells } = timeline.game.board;
    const { row, col } = timeline.record(findings[0].move).from;
    expect(cells[(row - 1) * size + col - 1]).toBe(2);
  });
});

describe('files left over from testing at home', () => {
  const judged = async (opening: string) => {
    const variant = edited('padded.c', after('main(void) {', `\n${opening}\n`));
    const line = (await sourceOf(variant)).split('\n').findIndex((text) => /freopen/.test(text));
    return { report: await judge(await buildVariant(variant), consult, 17837), line: line + 1 };
  };

  test.each([
    ['freopen("input.txt", "r", stdin);', 'fix-before-submitting', 'input-file'],
    ['freopen("/Users/kim/boj/17837.in", "r", stdin);', 'fix-before-submitting', 'input-file'],
    ['freopen("C:\\\\boj\\\\input.txt", "r", stdin);', 'fix-before-submitting', 'input-file'],
    ['freopen("output.txt", "w", stdout);', 'wrong-answer', 'output-file'],
  ])('%s', async (opening, verdict, cause) => {
    const { report, line } = await judged(opening);
    expect(report).toMatchObject({ verdict, obstacles: [{ cause, line }] });
  });

  test('do no harm behind a guard', async () => {
    const { report } = await judged(
      '#ifndef ONLINE_JUDGE\nfreopen("input.txt", "r", stdin);\n#endif',
    );
    expect(report.verdict).toBe('accepted');
  });
});
