/** The tarball, installed outside the checkout without its optional runtimes. */

import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, preview } from 'vite';
import { answerOf, boardIn, expect, small, test } from './support.js';

test.describe.configure({ mode: 'serial', timeout: 300_000 });

let project: string;
let tarball: string;
const sh = (command: string, cwd = project, input = '') =>
  execSync(command, {
    cwd,
    input,
    encoding: 'utf8',
    stdio: 'pipe',
    env: { ...process.env, LC_ALL: 'C', FORCE_COLOR: '0' },
  });

test.beforeAll(() => {
  test.setTimeout(300_000);
  project = mkdtempSync(join(tmpdir(), 'newgame2 package '));
  const [{ filename }] = JSON.parse(
    sh(`npm pack --json --ignore-scripts --pack-destination "${project}"`, '.'),
  );
  tarball = join(project, filename);
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
  sh(`npm install --omit=optional --prefer-offline "${tarball}"`);
});

test.afterAll(() => rmSync(project, { recursive: true, force: true }));

test('it is under 5 MB, and clean under publint and arethetypeswrong', () => {
  expect(statSync(tarball).size).toBeLessThan(5_000_000);
  expect(sh(`npx publint --strict "${tarball}"`, '.')).toContain('All good');
  expect(sh(`npx attw --profile esm-only "${tarball}"`, '.')).toContain('newgame2/element');
});

test('the command solves, writes a site, and serves', async ({ page }) => {
  expect(sh('npx newgame2 solve', project, small)).toBe('2\n');
  await page.goto(sh('npx newgame2 link', project, small).trim());
  await expect(answerOf(page)).toHaveText('2');
  sh('npx newgame2 site public');
  await page.goto(pathToFileURL(join(project, 'public/index.html')).href);
  await expect(answerOf(page)).toHaveText('7');
  const { java } = JSON.parse(readFileSync(join(project, 'public/runtimes/manifest.json'), 'utf8'));
  const licence = readFileSync(
    join(project, 'public/runtimes', java.folder, 'LICENSE.txt'),
    'utf8',
  );
  expect(java.sizes).toHaveProperty(['openjdk.jar']);
  expect(licence).toMatch(/github\.com\/openjdk[\s\S]*"CLASSPATH" EXCEPTION/);

  const server = spawn(process.execPath, ['node_modules/newgame2/dist/lib/cli.js', '--port', '0'], {
    cwd: project,
  });
  try {
    await page.goto(`${String(await once(server.stdout, 'data')).trim()}?view=check`);
    await expect(page.getByText('npm install pyodide')).toBeVisible();
  } finally {
    server.kill();
  }
});

test('the docs’ API example type-checks, and prints what it says', () => {
  const example = /```ts\n(.*?)```/s.exec(readFileSync('docs/command-and-api.md', 'utf8'))[1];
  writeFileSync(join(project, 'example.ts'), example);
  sh(
    `node "${resolve('node_modules/typescript/bin/tsc')}" --strict --module nodenext --target es2022 example.ts`,
  );
  const promised = [...example.matchAll(/console\.log.*\/\/ (.*)/g)].map(([, output]) => output);
  expect(sh('node example.js').trim().split('\n')).toEqual(promised);
});

test('the element and the API work in a Vite project', async ({ page }) => {
  const script = `import 'newgame2/element'; import { solve } from 'newgame2'; solve(${JSON.stringify(small)}).then((answers) => { document.title = answers; });`;
  writeFileSync(
    join(project, 'index.html'),
    `<newgame2-board>${small}</newgame2-board><script type="module">${script}</script>`,
  );
  const options = {
    root: project,
    logLevel: 'error',
    preview: { host: '127.0.0.1', port: 0 },
  } as const;
  await build(options);
  const server = await preview(options);
  try {
    await page.goto(server.resolvedUrls.local[0]);
    await expect(boardIn(page)).toHaveJSProperty('answer', 2);
    await expect(page).toHaveTitle('2');
  } finally {
    await server.close();
  }
});
