import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { temporaryFile, temporaryFolder } from '../../test/temporary.js';
import { newgame2 } from './command.js';

const broken = () => temporaryFile('a<b>.js', 'let let');

test('--html writes over an earlier report, but over no other file', () => {
  const source = broken();
  const page = join(temporaryFolder(), 'new folder', 'report.html');
  expect(newgame2(['check', source, '--html', page]).status).toBe(1);
  expect(newgame2(['check', source, '--html', page], '', { LC_ALL: 'ko_KR' }).status).toBe(1);
  expect(readFileSync(page, 'utf8')).toMatch(/a&#60;b&#62;\.js<\/span> 컴파일 에러/);

  expect(newgame2(['check', source, '--html', source])).toMatchObject({ status: 2, stdout: '' });
  expect(newgame2(['check', source, '--html', temporaryFolder()]).stderr).toContain('left alone');
  expect(readFileSync(source, 'utf8')).toBe('let let');
});

// Only Linux lets a test stand in for the browser.
test.runIf(process.platform === 'linux')('--open hands the page to the browser', async () => {
  const TMPDIR = temporaryFolder({ 'our-browser': '#!/bin/sh\necho "$1" > "$TMPDIR/asked"' });
  const asked = join(TMPDIR, 'asked');
  const desktop = { DISPLAY: '', WAYLAND_DISPLAY: '', XDG_CURRENT_DESKTOP: 'X-Generic' };
  const env = { ...desktop, TMPDIR, PATH: `${TMPDIR}:${process.env.PATH}`, BROWSER: 'our-browser' };
  const { stdout } = newgame2(['check', '--json', '--open', broken()], '', env);
  expect(JSON.parse(stdout).verdict).toBe('compile-error');
  const url = () => (existsSync(asked) ? readFileSync(asked, 'utf8').trim() : '');
  await expect.poll(url, { timeout: 20_000 }).toMatch(/^file:/);
  expect(readFileSync(fileURLToPath(url()), 'utf8')).toContain('Compile error');
});
