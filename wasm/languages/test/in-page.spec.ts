import { expect } from '@playwright/test';
import { checkOn, printed, test } from './page.js';

test.beforeEach(({ page, site }) => page.goto(site.url));

test('closing rejects a run in flight', async ({ page }) => {
  const outcome = await page.evaluate(async () => {
    const { signal } = new AbortController();
    const options = { site: new URL(location.href), signal, onDownload() {} };
    const built = await runners.buildInBrowser(
      runners.languageWithId('javascript'),
      'for (;;);',
      options,
    );
    if (!('program' in built)) return built;
    setTimeout(() => built.program.close(), 100);
    return built.program.run('').catch((error: Error) => error.name);
  });
  expect(outcome).toBe('AbortError');
});

test('a download can be stopped, and counts up to the size announced', async ({ page }) => {
  const { stopped, size, progress } = await page.evaluate(async () => {
    const site = new URL(location.href);
    const stop = new AbortController();
    const stopped = await runners
      .buildInBrowser(runners.languageWithId('javascript'), '', {
        site,
        signal: stop.signal,
        onDownload: () => stop.abort(),
      })
      .catch((error: Error) => error.name);
    const progress: number[][] = [];
    await runners.buildInBrowser(runners.languageWithId('javascript'), '', {
      site,
      signal: new AbortController().signal,
      onDownload: (...bytes) => progress.push(bytes),
    });
    return { stopped, size: await runners.downloadSize('javascript', site), progress };
  });
  expect(stopped).toBe('AbortError');
  expect([progress[0], progress.at(-1)]).toEqual([
    [0, size],
    [size, size],
  ]);
});

test('says why a runtime is unavailable, and works on a retry', async ({ page, site }) => {
  for (const [path, status, unavailable] of [
    ['runtimes/manifest.json', 404, 'missing'],
    ['runtimes/manifest.json', 503, 'download'],
    ['runtimes/javascript/quickjs.wasm', 200, 'download'],
    ['runners/javascript.worker.js', 404, 'worker'],
  ] as const) {
    site.broken.set(path, status);
    expect(await checkOn(page, 'javascript', '', [])).toEqual({ unavailable });
    site.broken.clear();
  }
  expect(await checkOn(page, 'javascript', 'console.log(1)')).toMatchObject(printed('1'));
});
