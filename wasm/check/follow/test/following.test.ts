import { describe, expect, test } from 'vitest';
import { consult } from '../../../api/consult.js';
import { core, mistakeRows } from '../../../api/engine.js';
import { parse, play } from '../../../api/index.js';
import { judge } from '../../judge.js';
import { buildVariant, sourceOf } from '../../test/build-variant.js';
import { variant } from '../../test/variant.js';
import { watch } from '../watch.js';

const [{ game: sample }] = parse(
  '4 4  0 1 2 0  0 1 0 0  0 0 1 2  0 0 0 0  1 1 1  1 2 4  2 2 1  3 3 2',
);

async function judged(base, ...edits) {
  const edited = variant(base, base, ...edits);
  const lines = (await sourceOf(edited)).split('\n');
  const report = await judge(await buildVariant(edited), consult, 17837);
  /** The source of a finding's lines, the likeliest first. */
  const blamed = (finding) => finding.lines.map((line) => lines[line - 1].trim());
  return { ...report, blamed };
}

describe('each way of holding the game', () => {
  test.each([
    ['keyed.py', '`pile[r][c]` is a stack, top first'],
    ['flat.py', '`at[i]` is a piece’s cell'],
    ['objects.py', '`pieces[i].r` and `pieces[i].c` are a piece’s row and column, from 0'],
    ['scanned.py', '`grid[r][c][k][1]` is a direction'],
    ['stamps.js', '`horses[i].since` gives the order'],
    ['padded.c', '`level[i]` gives the order'],
    ['Linked.java', '`horses[i].under` gives the order'],
  ])('%s plays on the board as the rules do', async (base, words) => {
    const build = await buildVariant(variant(base, base));
    const { replay, legend } = await watch(build, consult, 17837, sample.board);
    expect(legend.en).toContain(words);
    const timeline = play(sample.board);
    expect(replay.moves.length).toBeGreaterThan(8);
    replay.moves.slice(0, timeline.length).forEach(({ pieces, defect }, index) => {
      expect({ pieces, defect }).toEqual({ pieces: timeline.position(index + 1), defect: 'none' });
    });
  });

  test.each([
    ['keyed.py', 'lifted.reverse()', 'lifted.copy()'],
    ['flat.py', 'lifted = lifted[::-1]', 'lifted = lifted[::1]'],
    ['objects.py', 'if colour[r][c] == 0:', 'if colour[r][c] < 2:'],
    ['splice.js', 'moving.reverse()', 'moving.sort()'],
    ['padded.c', 'low + high - j : j', 'j : j'],
  ])('a flip that %s gets wrong is put on its line', async (base, right, wrong) => {
    const { findings, blamed } = await judged(base, [right, wrong]);
    expect(findings[0].headline.en).toBe('The stack ends up in the wrong order.');
    expect(blamed(findings[0]).join('\n')).toContain(wrong);
  });

  test('a game in complex numbers gets its counterexample, and no line', async () => {
    const report = await judged('recursive.py', ['color == 1 else', 'color == 3 else']);
    expect(report).toMatchObject({ verdict: 'wrong-answer', findings: [], study: undefined });
  });
});

test('a finding says what, when and where, on a smallest board of its own', async () => {
  const { findings, blamed } = await judged(
    'scanned.py',
    ['if ground == 1:', 'if ground == 1 and pair[1] == old:'],
    ['pair = grid[r][c][level]', 'pair = grid[r][c][level]; old = pair[1]'],
  );
  expect(findings).toHaveLength(1);
  const [{ text, game, input, move, replay }] = findings;
  expect(text.en).toMatch(
    /`grid\[\d]\[\d]` holds the pieces `\[[\d, ]+]`; it should hold `\[[\d, ]+]`\./,
  );
  expect(text.en).toContain('whenever a piece with riders bounces and lands on red');
  expect(text.ko).toContain('다른 말을 업은 말이 방향을 바꾸고 빨간색 칸으로 이동할 때마다');
  expect(blamed(findings[0])).toContain('if ground == 1 and pair[1] == old:');
  expect(mistakeRows[game.mistakes[0]]).toBe('bounce-ignores-red');
  expect([game.board.size, core.fitsJudge(game.board)]).toEqual([4, true]);
  expect(play(input).record(move)).toMatchObject({ bounced: true, flipped: true });
  expect(replay.moves[move - 1].values).toContainEqual(expect.stringMatching(/^lifted = \[\[/));
});

test.each([
  ['a table of steps', 'slices.py', '[0, 0, -1, 1]', '[0, 0, 1, -1]'],
  ['the test of a flip', 'splice.js', '=== 1) moving', '=== 0) moving'],
  ['a test on the way out', 'slices.py', 'print(turn)', 'print(turn if turn < 1000 else -1)'],
])('%s is blamed before the lines that use it', async (_, base, right, wrong) => {
  const { findings, blamed } = await judged(base, [right, wrong]);
  expect(blamed(findings[0])[0]).toContain(wrong);
});

test('a test that is returned is blamed before its caller', async () => {
  const returned = 'return len(stack[nr][nc]) == 4';
  const edits = [
    ['return len(stack[nr][nc])', returned],
    ['height >= 4', 'height'],
  ];
  const { findings, blamed } = await judged('slices.py', ...edits);
  expect(blamed(findings[0])).toEqual([returned, 'if height:']);
});

test('a fault that is copied into each colour’s branch is still put on its line', async () => {
  const onlyMover = 'pieces[i][:2] = nr, nc';
  const { findings, blamed } = await judged('slices.py', [
    'for p in moving:\n        pieces[p][:2] = nr, nc',
    `    ${onlyMover}\n    else:\n        ${onlyMover}`,
  ]);
  expect(blamed(findings[0])[0]).toBe(onlyMover);
});

test('a stack that was seen, and then forgotten, is put on the call that drops it', async () => {
  const dropped = 'if i == 0: move(i); continue';
  const { findings, blamed } = await judged(
    'slices.py',
    ['return len(stack[nr][nc])', 'if len(stack[nr][nc]) >= 4:\n        return 4\n    return 0'],
    ['height = move(i)', `${dropped}\n        height = move(i)`],
  );
  expect(blamed(findings[0])[0]).toBe(dropped);
});

test('several faults give several findings, the most basic first', async () => {
  const { findings, blamed } = await judged(
    'keyed.py',
    ['step[number] = (dr, dc)', 'heading = (dr, dc)'],
    ['>= 4', '== 4'],
    ['1, 1001', '1, 101'],
  );
  expect(findings.map(({ headline }) => headline.en)).toEqual([
    expect.stringContaining('facing the wrong way'),
    expect.stringContaining('should end the game'),
    'It plays only 100 turns.',
  ]);
  expect(findings.map((finding) => blamed(finding)[0]).slice(1)).toEqual([
    'if move(number) == 4:',
    'for turn in range(1, 101):',
  ]);
});

test.each([
  ['return -1', 'return turn', 'It prints 1000 when the game does not end.'],
  ['1, 1001', '1, 1002', 'It plays turn 1001, and prints 1001 where the answer is -1.'],
  ['return turn', 'return turn + 1', 'The game rightly ends on turn'],
  ['>= 4', '>= 3', 'before any stack is tall enough'],
])('a faulty ending: %s → %s', async (right, wrong, words) => {
  const { findings, game, blamed } = await judged('keyed.py', [right, wrong]);
  expect(findings[0].headline.en).toContain(words);
  expect(blamed(findings[0]).join('\n')).toContain(wrong);
  expect(game.mistakes.length).toBeLessThan(2);
});

test('a program that begins a move again after a bounce is followed to its limit', async () => {
  const { findings } = await judged('objects.py', ['1, 1001', '1, 999']);
  expect(findings[0].headline.en).toBe('It plays only 998 turns.');
});

test('a debug print that was left in is given its line', async () => {
  const report = await judged('slices.py', ['turn += 1', 'turn += 1\n    print(stack)']);
  expect(report.cause).toBe('stray-output');
  expect(report.blamed(report.findings[0])[0]).toBe('print(stack)');
});

test('a crash gives its line, the index and the size, and the game so far', async () => {
  const { verdict, findings, blamed } = await judged('objects.py', ['0 <= c < n', '0 <= c <= n']);
  expect(verdict).toBe('runtime-error');
  expect(findings[0].headline.en).toBe('It asks for index 4 of `colour[r]`, which has 4 items.');
  expect(blamed(findings[0])[0]).toContain('0 <= c <= n');
  expect(findings[0].replay.ending).toBe('crashed');
});

test('an endless loop gives its lines', async () => {
  const { verdict, findings, blamed } = await judged('objects.py', [
    'bounced = True',
    'bounced = False',
  ]);
  expect(verdict).toBe('time-limit');
  expect(findings[0].text.en).toBe(
    'A loop never ends. It happens whenever a piece is blocked on both sides.',
  );
  expect(blamed(findings[0])[0]).toBe('while i < k:');
});

describe('a wrong move is only a lead', () => {
  test('a fault that no board of the suite shows is hunted down', async () => {
    const edgeBehind = 'if ground == 2 and nr < 0: pair[1] ^= 2';
    const edit = ['if ground == 2:', `${edgeBehind}\n        if ground == 2:`];
    const rare = variant('rare', 'scanned.py', edit);
    // The real suite has a board for this fault, as for nearly any that a test could name.
    const withOneCase = async (name, ...words) =>
      name === 'suite' ? [sample.board] : consult(name, ...words);

    const report = await judge(await buildVariant(rare), withOneCase, 17837);
    expect(report.verdict).toBe('wrong-answer');
    expect(Number(report.stdout)).not.toBe(play(report.input).answer);
    const [line] = report.findings[0].lines;
    expect((await sourceOf(rare)).split('\n')[line - 1]).toContain(edgeBehind);
  });

  test('a right program that puts off a bounce’s new direction is accepted', async () => {
    const report = await judged(
      'flat.py',
      ['answer = -1', 'answer, owed = -1, [1] * k'],
      ['here = at[i]', 'here, facing[i], owed[i] = at[i], facing[i] * owed[i], 1'],
      ['facing[i] = -facing[i]', 'owed[i] = -1'],
      ['there = here + steps[facing[i]]', 'there = here + steps[facing[i] * owed[i]]'],
    );
    expect(report.verdict).toBe('accepted');
  });
});
