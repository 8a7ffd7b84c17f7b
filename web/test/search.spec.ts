import { execFileSync } from 'node:child_process';
import { expectInSight, phone } from './practice.js';
import { answerOf, button, expect, inputOf, test } from './support.js';

test('generates the board that the command does for the same seed', async ({ page }) => {
  await page.goto('.');
  await button(page, 'Generate…').click();
  await page.getByLabel('A new seed each time').uncheck();
  await page.getByRole('spinbutton', { name: 'Turn', exact: true }).fill('777');
  await button(page, 'Generate').click();
  await expect(answerOf(page)).toHaveText('777');
  const words = 'dist/lib/cli.js generate --size 8 --pieces 7 --ends 777 --seed 1'.split(' ');
  await expect(inputOf(page)).toHaveValue(
    execFileSync(process.execPath, words, { encoding: 'utf8' }),
  );
});

test('a hopeless search can be cancelled, and an impossible one is explained', async ({ page }) => {
  await page.goto('.');
  await button(page, 'Generate…').click();
  await page.getByRole('spinbutton', { name: 'Turn', exact: true }).fill('10000');
  await page.getByLabel('Size N').fill('30');
  await page.getByLabel('Pieces K').fill('100');
  await button(page, 'Generate').click();
  await expect(page.getByRole('progressbar')).toBeVisible();
  await button(page, 'Cancel').click();
  await page.getByLabel('Pieces K').fill('3');
  await button(page, 'Generate').click();
  await expect(page.getByRole('dialog')).toContainText('fewer than 4 pieces cannot end');
  await button(page, 'Open the nearest').click();
  await expect(inputOf(page)).toHaveValue(/^30 3\n/);
});

for (const [trouble, patch, message] of [
  [
    'without SIMD',
    'WebAssembly.compile = () => Promise.reject(new WebAssembly.CompileError());',
    'no WebAssembly SIMD',
  ],
  ['with a dead worker', 'throw new Error("dead");', 'could not be loaded, or stopped'],
]) {
  test(`${trouble}, it says why search is off, and can try again`, async ({ page }) => {
    await page.route(
      '**/search.js',
      async (route) =>
        route.fulfill({
          contentType: 'text/javascript',
          body: patch + (await (await route.fetch()).text()),
        }),
      { times: 1 },
    );
    await page.goto('.');
    await button(page, 'Generate…').click();
    await button(page, 'Generate').click();
    await expect(page.getByRole('dialog')).toContainText(message);
    await expect(answerOf(page)).toHaveText('7');
    await button(page, 'Generate').click();
    await expect(answerOf(page)).toHaveText('1000');
  });
}

test('a puzzle and an answer name the rules, unless they are 17837’s', async ({ page }) => {
  await page.goto('.');
  await expect(page.locator('.answer .unusual')).toHaveCount(0);
  await page.getByRole('combobox', { name: 'Board' }).selectOption('New Game, sample 5');
  await expect(page.locator('.answer')).toContainText('problem 17780');
  await button(page, 'Make a puzzle…').click();
  await page.setViewportSize(phone);
  await button(page, 'Try it').click();
  await expect(page.locator('.task')).toContainText('only the bottom piece');
  await expectInSight(page);
});
