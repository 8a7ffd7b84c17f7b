/** The driver, with stand-ins for the program and for the clock. */

import { afterEach, describe, expect, test, vi } from 'vitest';
import { consult } from '../../api/consult.js';
import { mistakeRows } from '../../api/engine.js';
import { play } from '../../api/index.js';
import { java } from '../../languages/java/language.js';
import { answerIn } from '../answer.js';
import { judge } from '../judge.js';
import { causeText } from '../sentences.js';

const printing = (text) => ({ ending: 'exit', stdout: `${text}\n`, stderr: '' });
const right = (input) => printing(play(input).answer);
const standIn = (run, parallelism = 3) => ({
  parallelism,
  run: vi.fn(async (input, options = {}) => run(input, options)),
  close: vi.fn(),
});
const judged = (run) => judge({ program: standIn(run) }, consult, 17837);

afterEach(() => vi.restoreAllMocks());

test.each([
  ['7\n', 7],
  ['turn 3\r\n -1 \r\n\n', -1],
  ['07', undefined],
  ['+7', undefined],
  ['1 7', undefined],
  ['', undefined],
])('the answer in %j is %s', (output, answer) => expect(answerIn(output)).toBe(answer));

test('a failure that shows only on long games is shrunk', async () => {
  const failures = [];
  const { game, expected } = await judged((input) => {
    const { answer, game } = play(input);
    if (answer > 300) failures.push(game.board);
    return printing(Math.min(answer, 300));
  });
  expect(expected).toBeGreaterThan(300);
  expect(failures).toContainEqual(game.board);
  expect(game.board).not.toEqual(failures[0]);
  expect(game.board.size).toBeLessThanOrEqual(failures[0].size);
});

test('the counterexample is the same however many runs are in flight, in whatever order', async () => {
  const inputs = [];
  for (const parallelism of [1, 2, 16]) {
    let runs = 0;
    const program = standIn(async (input) => {
      for (let delay = (++runs * 7) % 23; delay > 0; delay--) await undefined;
      const { answer, game } = play(input);
      return printing(game.board.pieces.length > 5 && answer % 3 === 0 ? 0 : answer);
    }, parallelism);
    inputs.push((await judge({ program }, consult, 17837)).input);
  }
  expect(inputs).toEqual(Array(3).fill(expect.stringMatching(/^\d+ \d+\n/)));
  expect(new Set(inputs).size).toBe(1);
});

test('a mistake is named although long games flood', async () => {
  const { game } = await judged((input) => {
    const { answer, length } = play(input, { mistakes: ['bounce-ignores-red'] });
    return length > 5000 ? { ...printing('@'), ending: 'flood' } : printing(`@\n${answer}`);
  });
  expect(game.mistakes.map((row) => mistakeRows[row])).toEqual(['bounce-ignores-red']);
});

test('a runner that fails is closed, and its error is passed on', async () => {
  const program = standIn(() => Promise.reject(new Error('the worker died')));
  await expect(judge({ program }, consult, 17837)).rejects.toThrow('the worker died');
  expect(program.close).toHaveBeenCalledOnce();
});

test.each([
  ['a wrong number', printing(0)],
  ['a crash', { ...printing(''), ending: 'crash' }],
  ['a timeout', { ...printing(''), ending: 'timeout' }],
])('%s that only the warm runtime gives is not the program’s', async (_, warm) => {
  const report = await judged((input, { plain }) =>
    plain || play(input).answer !== 1000 ? right(input) : warm,
  );
  expect(report.verdict).toBe('accepted');
});

test('the runner’s limit is no verdict on the program', async () => {
  const lacking = { verdict: 'unsupported', message: 'sockets' };
  expect(await judge({ unsupported: 'sockets' }, consult, 17837)).toEqual(lacking);
  const run = { ending: 'unsupported', stdout: '', stderr: 'sockets' };
  expect(await judged(() => run)).toMatchObject(lacking);
});

test.each([
  ['a debug number after it', (answer) => printing(`${answer}\n42`), /more output follows/],
  ['a number beside it', (answer) => printing(`${answer} 42`), /more output follows/],
  ['a label', (answer) => printing(`#1 ${answer}`), /with other output/],
  ['status 3', (answer) => ({ ...printing(answer), ending: 'crash', status: 3 }), /status 3/],
])('a right answer with %s is told as that', async (_, run, words) => {
  expect(causeText(await judged((input) => run(play(input).answer))).en).toMatch(words);
});

test('a wrong answer is not excused by its status, or by a debug number that is right by chance', async () => {
  const wrong = (input) => play(input, { mistakes: ['exactly-four'] }).answer;
  for (const run of [
    (input) => ({ ...printing(wrong(input)), ending: 'crash', status: 1 }),
    (input) => printing(`1\n${wrong(input)}`),
  ])
    expect(await judged(run)).toMatchObject({ verdict: 'wrong-answer', cause: 'wrong-number' });
});

test('what a language knows that a judge refuses is told once the game is right', async () => {
  const obstacle = { cause: 'package-line', line: 1 };
  const source = { text: '', language: { ...java, obstacles: () => [obstacle] } };
  const verdictOn = (run) => judge({ program: standIn(run), source }, consult, 17837);
  expect(await verdictOn(right)).toMatchObject({
    verdict: 'fix-before-submitting',
    obstacles: [obstacle],
  });
  expect(await verdictOn(() => printing(0))).toMatchObject({ cause: 'wrong-number' });
});

describe('time', () => {
  /** Each of the first ten runs takes `run` ms. Between two readings of the clock, `tick` ms pass. */
  function timed({ run, tick }, result = right) {
    let now = 0;
    let runs = 0;
    vi.spyOn(performance, 'now').mockImplementation(() => (now += tick()));
    return standIn((input) => {
      if (++runs <= 10) now += run;
      return result(input);
    }, 1);
  }
  const idle = () => 1;

  test('3 s a case is over the limit after two runs, even on a slow runner', async () => {
    const program = { ...timed({ run: 3000, tick: idle }), slowdown: 20 };
    expect(await judge({ program }, consult, 17837)).toMatchObject({
      verdict: 'time-limit',
      cause: 'slow',
      slowestMilliseconds: 3001,
    });
    expect(program.run).toHaveBeenCalledTimes(2);
  });

  test('3 s a case is not, on a machine that gives a thread a tenth of the time', async () => {
    let ticks = 0;
    const program = timed({ run: 3000, tick: () => (++ticks % 5 ? 1 : 36) });
    expect((await judge({ program }, consult, 17837)).verdict).toBe('accepted');
  });

  test.each([
    [1, 'time-limit'],
    [20, 'accepted'],
  ])(
    '3 s on only the longest games, on a runner %d times as slow: %s',
    async (slowdown, verdict) => {
      let now = 0;
      vi.spyOn(performance, 'now').mockImplementation(() => ++now);
      const program = standIn((input) => {
        if (play(input).answer === 1000) now += 3000;
        return right(input);
      }, 1);
      expect((await judge({ program: { ...program, slowdown } }, consult, 17837)).verdict).toBe(
        verdict,
      );
    },
  );

  test('a runner’s restart after a chance timeout is not the program’s time', async () => {
    let now = 0;
    vi.spyOn(performance, 'now').mockImplementation(() => ++now);
    const delays = [5000, 3000];
    const program = standIn((input) => {
      now += delays.shift() ?? 0;
      return delays.length > 0 ? { ...printing(''), ending: 'timeout' } : right(input);
    }, 1);
    expect((await judge({ program }, consult, 17837)).verdict).toBe('accepted');
  });

  test('an endless loop is not shrunk', async () => {
    const program = timed({ run: 5000, tick: idle }, () => ({
      ...printing(''),
      ending: 'timeout',
    }));
    expect(await judge({ program }, consult, 17837)).toMatchObject({ cause: 'timeout' });
    expect(program.run).toHaveBeenCalledTimes(2);
  });

  test('the slowest case is given in the runner’s own measure', async () => {
    const report = await judged((input) => ({
      ...right(input),
      milliseconds: play(input).answer === 999 ? 41.5 : 3,
    }));
    expect(report).toMatchObject({ verdict: 'accepted', slowestMilliseconds: 42 });
  });
});
