import { describe, expect, test } from 'vitest';
import {
  decode,
  encode,
  fateOf,
  format,
  generate,
  InputError,
  mistakes,
  parse,
  play,
  solve,
} from '../api/index.js';
import { boardsIn, boardWith, inARow } from './boards.js';

const samples = boardsIn('samples-17837');
const lastSample = parse(samples)[4].game;

describe('solve and play', () => {
  test.each([
    ['samples-17837', 17837],
    ['samples-17780', 17780],
    ['turn-limit', 17837],
  ])('give the answers written in %s', async (name, rules) => {
    const entries = parse(boardsIn(name));
    const boards = entries.map(({ game }) => game.board);
    const answers = entries.map(({ claim }) => claim);
    expect(await solve(boardsIn(name), { rules })).toEqual(answers);
    expect(await solve(boards, { rules })).toEqual(answers);
    expect(boards.map((board) => play(board, { rules }).answer)).toEqual(answers);
  });

  test('take a turn limit and an ending height', async () => {
    expect(await solve(boardsIn('turn-limit'), { turnLimit: 1001 })).toEqual([999, 1000, 1001]);
    expect(play(inARow, { endingHeight: 2 }).length).toBe(1);
  });

  test('keep a link’s rules unless told otherwise', async () => {
    const link = `https://example.com/#${encode(play(lastSample.board, { rules: 17780 }).game)}`;
    const answer = play(lastSample.board, { rules: 17780 }).answer;
    expect(answer).not.toBe(7);
    expect([play(link).answer, ...(await solve(link))]).toEqual([answer, answer]);
    expect(play(link, { rules: 17837 }).answer).toBe(7);
    expect(await solve(link, { rules: 17837 })).toEqual([7]);
  });

  test('solve an empty list', async () => expect(await solve([])).toEqual([]));

  test('play a mistake by its id', () => {
    const { board } = parse(boardsIn('turn-limit'))[2].game;
    expect(mistakes).toContain('plays-turn-1001');
    expect(play(board, { mistakes: ['plays-turn-1001'] }).answer).toBe(1001);
  });
});

describe('a timeline', () => {
  test('gives any position and any move', () => {
    const timeline = play(inARow);
    expect([...timeline.tallest]).toEqual([2, 3, 4]);
    expect(timeline.position(0)[0]).toEqual({ row: 1, col: 1, direction: 1, level: 0 });
    expect(timeline.position(3).map(({ level }) => level)).toEqual([3, 2, 1, 0]);
    expect(timeline.position(99)).toEqual(timeline.position(3));
    expect(timeline.record(3)).toMatchObject({ piece: 3, riders: [2, 1], ends: true });
    expect([0, 1.5, 4].map((move) => timeline.record(move))).toEqual(Array(3).fill(undefined));
  });

  test.each([
    ['bounce', (move) => move.bounced],
    ['flip', (move) => move.flipped],
    [3, (move) => move.piece === 3],
  ])('finds each next %s', (what, holds) => {
    const timeline = play(lastSample.board);
    const moves = Array.from({ length: timeline.length }, (_, index) => index + 1);
    const wanted = moves.filter((move) => holds(timeline.record(move)));
    expect(wanted).not.toEqual([]);
    expect([0, ...wanted].map((move) => timeline.next(move, what))).toEqual([...wanted, undefined]);
  });

  test('is untouched by later changes to its board', () => {
    const { board } = parse(inARow)[0].game;
    const timeline = play(board);
    board.cells.fill(2);
    expect(timeline.record(1).stuck).toBe(false);
  });
});

test('text and link codes give back what went in', () => {
  expect(format(parse(inARow)[0].game.board)).toBe(inARow);
  expect(decode(`${encode(lastSample, 12)}에서`)).toEqual({ game: lastSample, move: 12, goal: 0 });
});

describe('generate', () => {
  test.each([1, 37, 1000, 'never'])('finds a board that ends %s', async (ends) => {
    const find = await generate({ ends, seed: 1 });
    expect(find).toMatchObject({ supply: 'found', ends });
    expect(play(find.board).answer).toBe(ends === 'never' ? -1 : ends);
  });

  test('follows its seed', async () => {
    expect(await generate({ seed: 5 })).toEqual(await generate({ seed: 5 }));
    expect(await generate({ seed: 5 })).not.toEqual(await generate({ seed: 6 }));
  });

  test('says when an order cannot be met', async () => {
    expect((await generate({ pieces: 3, ends: 5 })).supply).toBe('tooFewPieces');
  });
});

describe('bad input', () => {
  const { board } = lastSample;
  const withPiece = (change) => ({ ...board, pieces: [{ ...board.pieces[0], ...change }] });

  test.each([
    ['noBoard', () => play('')],
    ['textTooLong', () => parse(' '.repeat(2 ** 21))],
    ['cellCount', () => play({ ...board, cells: [0] })],
    ['badColour', () => play({ ...board, cells: board.cells.with(0, 256) })],
    ['badDirection', () => play(withPiece({ direction: 257 }))],
    ['rowOffBoard', () => solve([board, withPiece({ row: 7 })])],
    ['unknownMistake', () => play(board, { mistakes: ['no-such-id'] })],
    ['unknownRules', () => solve(samples, { rules: 1 })],
    ['turnLimitRange', () => play(board, { turnLimit: 10_001 })],
    ['linkCut', () => decode(encode(lastSample).slice(0, -3))],
    ['sizeRange', () => generate({ size: 41 })],
    ['turnRange', () => generate({ ends: -2 })],
  ])('is refused as %s', async (fault, call) => {
    await expect(async () => call()).rejects.toMatchObject({
      name: 'InputError',
      problem: { fault },
    });
  });

  test('is placed, and explained in both languages', async () => {
    const error = await solve(boardWith('0 3 0 0', '1 1 1')).catch((error) => error);
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toBe('Line 2, column 3: a colour is 0, 1 or 2, not 3.');
    expect(error.in('ko')).toBe('2번째 줄 3번째 글자: 색은 0, 1, 2 중 하나입니다 (입력: 3).');
  });
});

test('solve and play agree on a link that carries a mistake', async () => {
  const { board } = await generate({ ends: 1001, seed: 1 });
  const link = encode(play(board, { mistakes: ['plays-turn-1001'] }).game);
  expect(play(link).answer).toBe(1001);
  expect(await solve(`${format(board)}${link}\n${format(board)}`)).toEqual([-1, 1001, -1]);
});

test('a number too large for the core is refused, and does not wrap round', async () => {
  const { board } = await generate({ ends: 30, seed: 1 });
  const past = 2 ** 32;
  const [first, ...others] = board.pieces;
  const attempts = [
    () => play(board, { turnLimit: past + 5 }),
    () => play(board, { endingHeight: past + 4 }),
    () => play(board, { rules: past + 17837 }),
    () => play({ ...board, size: past + board.size }),
    () => play({ ...board, cells: board.cells.map((colour) => past + colour) }),
    () => play({ ...board, pieces: [{ ...first, row: past + first.row }, ...others] }),
    () => solve([board], { turnLimit: past + 5 }),
    () => solve(format(board), { turnLimit: past + 5 }),
    () => generate({ size: past + 6 }),
    () => generate({ ends: past + 6 }),
  ];
  for (const attempt of attempts)
    await expect(async () => attempt(), String(attempt)).rejects.toThrow(InputError);
  expect(fateOf(play(board).game, Infinity)).toMatchObject({ outcome: 'ends', turn: 30 });
});
