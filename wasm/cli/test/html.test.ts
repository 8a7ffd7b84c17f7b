import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../../test/temporary.js';
import { newgame2 } from './command.js';

const board = '2 2\n0 0\n0 0\n1 1 1\n2 2 2\n';

test('html writes a new file, and never over one that exists', () => {
  const file = join(temporaryFolder(), 'game.html');
  expect(newgame2(['html', '--out', file, '--caption', '1:first'], board).status).toBe(0);
  expect(newgame2(['html', '--out', file, '--caption', '1:second'], board).status).toBe(2);
  expect(readFileSync(file, 'utf8')).toContain('<span data-move="1">first</span>');
});

test.each([
  [[], board + board, 'this input has 2'],
  [['--caption', 'words'], board, 'a move, a colon'],
  [['--from', '3', '--to', '1'], board, 'before it starts'],
])('html refuses %j, and names the cause', (args, input, cause) => {
  expect(newgame2(['html', ...args], input)).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});
