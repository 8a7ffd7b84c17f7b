/** Chromium made to lack what older browsers lack, or to lose its connection. */

import { readFileSync } from 'node:fs';
import { transformSync } from 'esbuild';
import { expect, test } from './support.js';

const withoutCss = (feature: string) => `{
  const { supports } = CSS;
  CSS.supports = (...words) => !String(words).includes('${feature}') && supports(...words);
}`;

const older = {
  'Safari 16.3': 'delete window.DecompressionStream',
  'Firefox 120': withoutCss(':has'),
  'Chrome 110': withoutCss('color-mix'),
};

for (const [name, script] of Object.entries(older)) {
  test(`${name} gets a message with the versions that the docs give`, async ({ page }) => {
    await page.addInitScript(script);
    const versions = readFileSync('docs/using.md', 'utf8').match(
      /(Chrome|Firefox|Safari) [\d.]*\d/g,
    );
    for (const path of ['index.html', 'frame.html']) {
      await page.goto(path);
      await expect(page.locator('body > p')).toHaveText([/브라우저가 오래되어/, /too old/]);
      await expect(page.locator('p[lang=en]')).toContainText(versions.join(', '));
      await expect(page.locator('script')).toHaveCount(1);
    }
  });
}

test('the script that says so has no syntax newer than 2015', () => {
  const script = readFileSync('dist/site/start.js', 'utf8');
  const builtFor = (target: string) => transformSync(script, { target }).code;
  expect(builtFor('es2015')).toBe(builtFor('esnext'));
});

test('a screen that could not be downloaded says so, and can try again', async ({ page }) => {
  await page.route('**/screens-*.js', (route) => route.abort(), { times: 1 });
  await page.goto('?view=check');
  await expect(page.getByRole('alert')).toContainText('could not be downloaded');
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.getByRole('button', { name: 'Python' })).toBeVisible();
});
