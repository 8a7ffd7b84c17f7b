import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { boardIn, expect, inputOf, openWith, smallCode, test, unfold } from './support.js';

async function expectSound(page: Page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target)}`)).toEqual(
    [],
  );
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(
    page.viewportSize().width,
  );
}

const settings = {
  'a light desktop in English': { colorScheme: 'light', locale: 'en-US' },
  'a dark phone in Korean': {
    colorScheme: 'dark',
    locale: 'ko-KR',
    viewport: { width: 360, height: 740 },
  },
  'a light phone in English': {
    colorScheme: 'light',
    locale: 'en-US',
    viewport: { width: 360, height: 740 },
  },
} as const;

for (const [name, options] of Object.entries(settings)) {
  test.describe(`on ${name}`, () => {
    test.use(options);

    test('no view or dialog has a violation or scrolls sideways', async ({ page }) => {
      test.slow();
      await page.goto('.');
      await boardIn(page).press('Shift+ArrowRight');
      for (const panel of ['editing', 'moves', 'pieces', 'settings']) await unfold(page, panel);
      await expectSound(page);
      for (const opener of [
        /^(Embed|퍼가기)$/,
        /^(Generate|생성)…/,
        /^(Make a puzzle|퍼즐 만들기)/,
        /^(Shortcuts|단축키)/,
        /^(Copy state|상태 복사)/,
        /^(Drafts|저장 목록)/,
      ]) {
        await page.getByRole('button', { name: opener }).click();
        await expectSound(page);
        await page.keyboard.press('Escape');
      }
      await inputOf(page).fill('4 4\n9');
      await expectSound(page);

      await page.goto('.?view=check');
      await page.getByRole('button', { name: 'JavaScript' }).click();
      await page.locator('.cm-content').fill('console.log(1)');
      await page.getByRole('button', { name: /^(Check|채점하기)$/ }).click();
      await expect(page.locator('.report')).toBeVisible();
      await expectSound(page);

      await page.goto('.?view=puzzles');
      await page.locator('.surface').click();
      await expectSound(page);
      await page.locator('.actions button').first().click();
      await expect(page.locator('.work [role=status]')).toBeVisible();
      await expectSound(page);
      await page.getByRole('button', { name: /^(Puzzles|퍼즐)$/ }).click();
      await expect(page.locator('.choices button')).toHaveCount(4);
      await expectSound(page);
      for (const path of [
        `frame.html?edit#${smallCode}`,
        options.locale === 'ko-KR' ? 'learn.ko.html' : 'learn.html',
      ]) {
        await page.goto(path);
        await expect(boardIn(page).getByRole('img')).toHaveAttribute('aria-label', /./);
        await expectSound(page);
      }
    });
  });
}

test('the board and its moves are there for screen readers', async ({ page }) => {
  await openWith(page);
  await boardIn(page).press('ArrowRight');
  await expect(boardIn(page)).toContainText('Piece 1: (4, 1), level 2, facing left');
  await expect(boardIn(page)).toContainText('Row 3: red white white white');
  await expect(boardIn(page).locator('.words')).toHaveAttribute('aria-live', 'polite');
});
