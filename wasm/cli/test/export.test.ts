import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { solve } from '../../api/index.js';
import { ask } from '../../api/searcher.js';
import { temporaryFolder } from '../../test/temporary.js';
import { runtimeManifest } from '../runtimes.js';
import { newgame2 } from './command.js';

const read = (...path) => readFileSync(join(...path), 'utf8');
const runtimesOf = (site) => Object.keys(JSON.parse(read(site, 'runtimes/manifest.json')));

test('tests writes the suite for both tools, and replaces its own files', async () => {
  const folder = temporaryFolder({ 'test/mine.in': 'mine' });
  for (const rules of [17837, 17780]) {
    expect(newgame2(['tests', folder, '--rules', `${rules}`])).toMatchObject({
      status: 0,
      stdout: '',
    });
    const cases = readdirSync(join(folder, 'test'))
      .filter((name) => /^\d+\.in$/.test(name))
      .map((name) => ({
        input: read(folder, 'test', name),
        output: read(folder, 'test', name.replace('.in', '.out')),
      }));
    expect(cases).toHaveLength((await ask('suite', rules)).length);
    expect(JSON.parse(read(folder, 'cph.json'))).toEqual(cases);
    const answers = await solve(cases.map(({ input }) => input).join(''), { rules });
    expect(cases.map(({ output }) => output)).toEqual(answers.map((answer) => `${answer}\n`));
  }
  expect(read(folder, 'test/mine.in')).toBe('mine');
});

test('site writes the page and every runtime, within what static hosts take', () => {
  const site = join(temporaryFolder(), 'blog', 'game');
  expect(newgame2(['site', site])).toMatchObject({ status: 0, stdout: '' });
  for (const name of ['index.html', 'embed.js'])
    expect(read(site, name)).toBe(read('dist/site', name));
  expect(runtimesOf(site)).toEqual(Object.keys(JSON.parse(runtimeManifest())));

  const sizes = readdirSync(site, { recursive: true }).map(
    (path) => statSync(join(site, path)).size,
  );
  expect(Math.max(...sizes)).toBeLessThan(25 * 2 ** 20);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(50e6);
});

test.each([
  ['tests', 'cph.json'],
  ['site', 'index.html', '--no-runtimes'],
])('%s writes nothing if someone else’s %s is in the way', (command, name, ...options) => {
  const folder = temporaryFolder({ [name]: 'mine' });
  expect(newgame2([command, folder, ...options])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(name),
  });
  expect(readdirSync(folder)).toEqual([name]);
  expect(read(folder, name)).toBe('mine');
});

test('a file of its own that was edited is no longer its own', () => {
  const folder = temporaryFolder();
  newgame2(['tests', folder]);
  writeFileSync(join(folder, 'test/001.in'), 'edited');
  expect(newgame2(['tests', folder]).status).toBe(2);
  expect(read(folder, 'test/001.in')).toBe('edited');
});

test('site takes a choice of languages, or none, and says how large it is', () => {
  const folder = temporaryFolder();
  newgame2(['site', folder, '--languages', 'javascript']);
  expect(runtimesOf(folder)).toEqual(['javascript']);
  expect(newgame2(['site', folder, '--no-runtimes']).stderr).toMatch(/\(\d MB\)/);
  expect(runtimesOf(folder)).toEqual([]);
  expect(newgame2(['site', folder, '--languages', 'javascript,cobol'])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/cobol.*javascript/),
  });
});
