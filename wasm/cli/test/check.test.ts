import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { format, play } from '../../api/index.js';
import { sourceOf } from '../../check/test/build-variant.js';
import { named } from '../../check/test/variants.js';
import { temporaryFile, temporaryFolder } from '../../test/temporary.js';
import { newgame2 } from './command.js';

async function check(name, options = [], env = {}) {
  const variant = named(name);
  return newgame2(
    ['check', ...options, temporaryFile(variant.base, await sourceOf(variant))],
    '',
    env,
  );
}

test('accepts a right solution, and leaves no scratch files', async () => {
  const TMPDIR = temporaryFolder();
  expect(await check('padded.c', [], { TMPDIR })).toEqual({
    status: 0,
    stdout: expect.stringMatching(/^Accepted\. All \d+ cases passed.*Slowest case: \d+ ms/s),
    stderr: expect.stringContaining('Testing'),
  });
  expect(readdirSync(TMPDIR)).toEqual([]);
});

test('--json names the mistake, with a link that replays it', async () => {
  const { status, stdout } = await check('exactly-four in padded.c', ['--json']);
  const { verdict, mistakes, input, expected, actual, link } = JSON.parse(stdout);
  expect([status, verdict, mistakes]).toEqual([1, 'wrong-answer', ['exactly-four']]);
  expect(format(play(link).game.board)).toBe(input);
  expect([expected, actual]).toEqual([`${play(input).answer}`, `${play(link).answer}`]);
  expect(actual).not.toBe(expected);
});

test.each([
  ['exactly-four in padded.c', /^Wrong answer.*\n\n4 \d\n.*exactly-four: .*→.*Watch it: file:/s],
  ['sorts riders by number', /^Wrong answer.*No known mistake.*print\("@"/s],
  ['leaves riders’ positions stale', /^Runtime error.*ValueError/s],
  ['goes on after printing', /^Wrong answer.*more output follows.*\| 1\n.*\| -1\n/s],
  ['prints each turn', /^Wrong answer.*Remove the debug prints.*\| turn 1/s],
  ['lacks a semicolon', /^Compile error.*solution\.c:\d+/s],
])('explains: %s', async (name, prose) => {
  expect(await check(name)).toMatchObject({ status: 1, stdout: expect.stringMatching(prose) });
});

test('takes the other problem’s rules', async () => {
  expect((await check('bottom-only in padded.c', ['--rules', '17780'])).status).toBe(0);
});

test('runs a command after --, and keeps its escapes from the terminal', () => {
  const script = 'console.error("\\x07\\x1b[2Jgone"); process.exit(3)';
  expect(newgame2(['check', '--', process.execPath, '-e', script])).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^Runtime error.*\n {2}\| gone\n/s),
  });
});

test('names a missing compiler', async () => {
  expect(await check('Lists.java', [], { PATH: temporaryFolder() })).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('javac was not found'),
  });
});
