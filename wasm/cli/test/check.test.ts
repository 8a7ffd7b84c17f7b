import { readdirSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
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
  ['sorts riders by number', /^Wrong answer.*wrong order.*> 33 \| +moving\.sort/s],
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

test('does not take a source file before -- for a command', () => {
  expect(newgame2(['check', 'main.py', '--'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('not both'),
  });
});

test('gives an unreadable file of a group its own row', async () => {
  const file = temporaryFile('right.c', await sourceOf(named('padded.c')));
  symlinkSync('nowhere', join(dirname(file), 'lost.py'));
  const reports = JSON.parse(newgame2(['check', '--json', dirname(file)]).stdout);
  expect(reports.map(({ verdict }) => verdict)).toEqual(['unsupported', 'accepted']);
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

test('says that code was copied from a blog', () => {
  const file = temporaryFile('a.js', '```js\nconsole.log(1)\n```');
  expect(newgame2(['check', file]).stdout).toMatch(/^Compile error.*Line 1: The ``` that marks/s);
});

describe('a study group', () => {
  const folderOf = async () =>
    temporaryFolder({
      'kim/10.c': await sourceOf(named('padded.c')),
      'kim/9.c': await sourceOf(named('exactly-four in padded.c')),
      '이.c': await sourceOf(named('lacks a semicolon')),
      'notes.md': '',
      '.git/hook.py': '',
    });

  test('gets a row for each solution in a folder', async () => {
    const { status, stdout } = newgame2(['check', await folderOf()]);
    expect(status).toBe(1);
    expect(stdout.split('\n').slice(0, -1)).toEqual(
      [
        /^File +Verdict +Line +Reason$/,
        /9\.c +Wrong answer .*4/,
        /10\.c +Accepted +All \d+ cases passed\.$/,
        /이\.c +Compile error +\d+ +expected/,
        /^$/,
        /^1 of 3 accepted/,
      ].map((line) => expect.stringMatching(line)),
    );
  });

  test('gets a list of reports, in which a missing tool stops only its own', () => {
    const folder = temporaryFolder({ 'a.java': '', 'b.js': 'let let' });
    const files = [join(folder, 'a.java'), join(folder, 'b.js')];
    const { status, stdout } = newgame2(['check', '--json', ...files], '', { PATH: folder });
    expect(status).toBe(1);
    expect(JSON.parse(stdout)).toMatchObject([
      { file: files[0], verdict: 'unsupported', message: expect.stringContaining('not found') },
      { file: files[1], verdict: 'compile-error', line: 1 },
    ]);
  });

  test.each([
    ['--markdown', /^\| File \|.*\| Compile error \| 1 \|/s],
    ['--csv', /^\uFEFF"File",.*"Compile error","1",/s],
  ])('can be printed with %s', (option, table) => {
    const folder = temporaryFolder({ 'b.js': 'let let' });
    expect(newgame2(['check', option, folder]).stdout).toMatch(table);
  });

  test.each([
    ['no solution', { 'notes.md': '' }, /has no file that ends in/],
    [
      'too many',
      Object.fromEntries(Array.from({ length: 201 }, (_, i) => [`${i}.c`, ''])),
      /At most 200/,
    ],
  ])('is refused at once with %s', (_, files, words) => {
    expect(newgame2(['check', temporaryFolder(files)])).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(words),
    });
  });
});
