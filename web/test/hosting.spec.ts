/** What `newgame2 site` writes, on a host that neither compresses nor lets anything be cached. */

import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sirv from 'sirv';
import { button, expect, strictCsp, test } from './support.js';

const site = mkdtempSync(join(tmpdir(), 'hosting-'));
const downloads: string[] = [];
const serve = sirv(site, { dev: true });
const server = createServer((request, response) => {
  if (request.url.endsWith('.gzipped')) downloads.push(request.url);
  response.setHeader('Content-Security-Policy', strictCsp).setHeader('Cache-Control', 'no-store');
  serve(request, response);
});

test.beforeAll(async () => {
  execFileSync(process.execPath, ['dist/lib/cli.js', 'site', site, '--languages', 'javascript'], {
    stdio: 'ignore',
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
});

test.afterAll(() => {
  server.closeAllConnections();
  server.close();
  rmSync(site, { recursive: true });
});

/** Opens the page afresh, checks a program, and gives what was downloaded. */
async function visit(page) {
  downloads.length = 0;
  await page.goto(`http://127.0.0.1:${server.address().port}/?view=check`);
  await button(page, 'JavaScript').click();
  await page.locator('.cm-content').pressSequentially('let let;');
  await button(page, 'Check').click();
  await expect(page.locator('.report')).toContainText('Compile error');
  return [...downloads];
}

const keptUrls = (page) =>
  page.evaluate(async () => {
    const kept = await Promise.all(
      (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
    );
    return kept.flat().map(({ url }) => new URL(url).pathname);
  });

test('a runtime is downloaded once for each version, and the old one is freed', async ({
  page,
}) => {
  expect(await visit(page)).not.toEqual([]);
  expect(await visit(page)).toEqual([]);

  const path = join(site, 'runtimes/manifest.json');
  const { javascript } = JSON.parse(readFileSync(path, 'utf8'));
  renameSync(join(site, 'runtimes', javascript.folder), join(site, 'runtimes/javascript-next'));
  writeFileSync(path, JSON.stringify({ javascript: { ...javascript, folder: 'javascript-next' } }));
  const next = await visit(page);
  expect(next[0]).toContain('javascript-next');
  expect(await keptUrls(page)).toEqual(next);
});

test('a browser that denies storage still checks', async ({ page }) => {
  await page.addInitScript(() => {
    CacheStorage.prototype.open = () => Promise.reject(new DOMException('', 'SecurityError'));
  });
  expect(await visit(page)).toEqual(await visit(page));
});
