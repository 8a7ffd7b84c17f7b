import { spawnSync } from 'node:child_process';
import { existsSync, openSync, readFileSync, truncateSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { core } from '../../api/engine.js';
import { decode, encode, parse } from '../../api/index.js';
import { boardFile, boardWith, inARow } from '../../test/boards.js';
import { temporaryFile } from '../../test/temporary.js';
import { newgame2, success } from './command.js';

const refusal = (words) => ({ status: 2, stdout: '', stderr: expect.stringContaining(words) });

describe('usage', () => {
  test('--version is the package’s', () => {
    const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
    expect(newgame2(['--version'])).toEqual(success(`${version}\n`));
  });

  test.each(['serve', 'solve', 'link', 'html', 'generate', 'check', 'tests', 'site'])(
    '%s has help',
    (name) => {
      expect(newgame2([name, '--help'])).toEqual(
        success(expect.stringContaining(`Usage: newgame2 ${name}`)),
      );
    },
  );

  test('--help lists the commands', () => {
    expect(newgame2(['--help'])).toEqual(success(expect.stringMatching(/serve.*solve.*site/s)));
  });

  test.each([
    ['slove', "unknown command 'slove'"],
    ['solve --fast', "unknown option '--fast'"],
    ['solve --rules 1', '17837 or 17780'],
    ['solve --turn-limit 10001', '1 to 10000'],
    ['solve missing.txt', 'missing.txt'],
    ['solve', 'No board'],
    ['link --site nowhere', 'full URL'],
    ['generate --size 41', 'largest board is 40'],
    ['generate --pieces 101', '1 to 100 pieces'],
    ['generate --ends soon', 'whole number'],
    ['generate --pieces 3 --ends 5', 'cannot end'],
    ['tests', 'missing required argument'],
    ['check package.json', 'a source file ends in'],
    ['check -- no-such-tool', 'no-such-tool was not found'],
  ])('refuses: %s', (line, words) => expect(newgame2(line.split(' '))).toEqual(refusal(words)));

  test('follows a Korean locale', () => {
    expect(newgame2(['solve'], '', { LC_ALL: 'ko_KR.UTF-8' })).toEqual(refusal('찾지 못했습니다'));
  });
});

describe('solve', () => {
  test('stands in for a solution', () => {
    expect(newgame2(['solve'], inARow)).toEqual(success('1\n'));
  });

  test('answers each board of a file, under either rules', () => {
    expect(newgame2(['solve', boardFile('samples-17837')])).toEqual(success('-1\n1\n1\n2\n7\n'));
    expect(newgame2(['solve', '--rules', '17780', boardFile('samples-17780')])).toEqual(
      success('-1\n1\n1\n2\n8\n9\n'),
    );
  });

  const fromWindows = `\uFEFF예제 입력 1\n${inARow}`.replaceAll('\n', '\r\n');
  test.each([
    ['UTF-8 with a BOM', Buffer.from(fromWindows)],
    ['UTF-16LE', Buffer.from(fromWindows, 'utf16le')],
    ['UTF-16BE', Buffer.from(fromWindows, 'utf16le').swap16()],
    ['CP949', Buffer.from(`\xbf\xb9\xc1\xa6 \xc0\xd4\xb7\xc2 1\n${inARow}`, 'latin1')],
  ])('reads %s', (_, bytes) => {
    expect(newgame2(['solve', temporaryFile('입력.txt', bytes)])).toEqual(success('1\n'));
  });

  test('reads boards that straddle its buffers', () => {
    expect(newgame2(['solve'], inARow.repeat(20_000))).toEqual(success('1\n'.repeat(20_000)));
  });

  test.each([
    [`${inARow}=> 5\n`, '1\n', 'claims 5, but the answer is 1'],
    [boardWith('0 0 0 0', '1 1 1'), '-1\n', 'The judge would not give this board'],
  ])('keeps notes off standard output (%#)', (input, stdout, note) => {
    expect(newgame2(['solve'], input)).toEqual({
      status: 0,
      stdout,
      stderr: expect.stringContaining(note),
    });
  });

  test('stops at a damaged board, after the answers before it', () => {
    expect(newgame2(['solve'], inARow + boardWith('0 3 0 0', '1 1 1') + inARow)).toEqual({
      ...refusal('Board 2, line 11, column 3'),
      stdout: '1\n',
    });
  });
});

test.each(['solve', 'link'])(
  '%s refuses a file over 256 MB without answering any of it',
  (command) => {
    const file = temporaryFile('large.txt', inARow + inARow);
    truncateSync(file, 256 * 2 ** 20 + 1);
    expect(newgame2([command, file])).toEqual(refusal('input is over the limit of 256 MB'));
  },
);

describe('link', () => {
  test('writes links to the installed page, which solve reads back', () => {
    const { stdout } = newgame2(['link', '--rules', '17780', boardFile('samples-17780')]);
    expect(stdout).toMatch(/^(file:\S+\/dist\/site\/index\.html#[A-Za-z0-9]+\n){6}$/);
    expect(newgame2(['solve'], stdout)).toEqual(success('-1\n1\n1\n2\n8\n9\n'));
  });

  test('takes a site and a move', () => {
    const { stdout } = newgame2(
      ['link', '--site', 'https://example.com/game/', '--move', '2'],
      inARow,
    );
    const [site, code] = stdout.split('#');
    expect(site).toBe('https://example.com/game/');
    expect(decode(code)).toMatchObject({ game: parse(inARow)[0].game, move: 2 });
  });

  test('takes more text than the page does', () => {
    const { stdout } = newgame2(['link', '--site', 'http://a/'], inARow.repeat(20_000));
    expect(stdout).toBe(`http://a/#${encode(parse(inARow)[0].game)}\n`.repeat(20_000));
  });

  test('gives a link the settings that are named, and leaves it the rest', () => {
    const first = newgame2(['link', '--rules', '17780', '--move', '2'], inARow).stdout;
    const second = newgame2(['link', '--ending-height', '5'], first).stdout;
    expect(decode(second.split('#')[1])).toMatchObject({
      game: { settings: { rules: 17780, endingHeight: 5, turnLimit: 1000 } },
      move: 2,
    });
    expect(newgame2(['solve', '--ending-height', '2'], second)).toEqual(success('1\n'));
  });

  test('is refused when cut short', () => {
    const { stdout } = newgame2(['link'], inARow);
    expect(newgame2(['solve'], stdout.slice(0, -4))).toEqual(refusal('cut short'));
  });
});

describe('generate', () => {
  test.each([
    ['25', '25\n'],
    ['never', '-1\n'],
  ])('makes distinct legal boards that end %s', (ends, answer) => {
    const { stdout } = newgame2(
      `generate --size 6 --pieces 5 --count 3 --seed 1 --ends ${ends}`.split(' '),
    );
    const boards = parse(stdout).map(({ game }) => game.board);
    expect(boards).toMatchObject(Array(3).fill({ size: 6, pieces: { length: 5 } }));
    expect(boards.every(core.fitsJudge)).toBe(true);
    expect(boards[0]).not.toEqual(boards[1]);
    expect(newgame2(['solve'], stdout)).toEqual(success(answer.repeat(3)));
  });

  test('tells the seed that repeats its boards', () => {
    const { stdout, stderr } = newgame2(['generate']);
    expect(newgame2(['generate', '--seed', stderr.match(/\d+/)[0]])).toEqual(success(stdout));
  });
});

test.skipIf(!existsSync('/dev/full'))('a full disk is told in one line, with status 2', () => {
  const { status, stderr } = spawnSync(
    process.execPath,
    ['dist/lib/cli.js', 'solve', 'core/boards/samples-17837.txt'],
    {
      stdio: ['ignore', openSync('/dev/full', 'w'), 'pipe'],
      encoding: 'utf8',
    },
  );
  expect({ status, stderr }).toEqual({
    status: 2,
    stderr: expect.stringMatching(/^newgame2: .*ENOSPC.*\n$/),
  });
});
