import type { Page } from '@playwright/test';
import { answerOf, button, expect, inputOf, openWith, small, test, unfold } from './support.js';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

const copy = (page: Page, text: string) =>
  page.evaluate((text) => navigator.clipboard.writeText(text), text);

async function paste(page: Page, text: string, at?: number) {
  await copy(page, text);
  await inputOf(page).focus();
  await inputOf(page).evaluate((box, at = box.value.length) => box.setSelectionRange(at, at), at);
  await page.keyboard.press('ControlOrMeta+v');
}

const choose = (page: Page, name: string) =>
  page.getByRole('combobox', { name: 'Board' }).selectOption(name);

test('the board just pasted is shown, wherever the caret was', async ({ page }) => {
  await page.goto('.');
  const sample = await inputOf(page).inputValue();
  for (const [at, text] of [
    [sample.length, sample + small],
    [0, small + sample],
    [20, small],
    [sample.length - 1, small],
  ]) {
    await choose(page, 'Sample 5');
    await expect(answerOf(page)).toHaveText('7');
    await paste(page, small.replaceAll('\n', '\r\n'), at);
    await expect(answerOf(page)).toHaveText('2');
    await expect(inputOf(page)).toHaveValue(text);
  }
});

test('the board that is typed in is shown', async ({ page }) => {
  await page.goto('.');
  await inputOf(page).press('ControlOrMeta+End');
  await page.keyboard.type(small);
  await expect(answerOf(page)).toHaveText('2');
});

test('a board is pasted by the button, or anywhere on the page', async ({ page }) => {
  await page.goto('.');
  await copy(page, 'no board');
  await button(page, 'Paste my board').click();
  await expect(inputOf(page)).toBeFocused();
  await expect(answerOf(page)).toHaveText('7');
  await copy(page, small);
  await button(page, 'Paste my board').click();
  await expect(inputOf(page)).toHaveValue(small);
  await copy(page, '1 1 0 1 1 1');
  await page.keyboard.press('ControlOrMeta+v');
  await expect(answerOf(page)).toHaveText('-1');
});

test('Clear empties the box without an error, and can be undone', async ({ page }) => {
  await openWith(page);
  await button(page, 'Clear').click();
  await expect(inputOf(page)).toHaveValue('');
  await expect(page.locator('#input-problem')).toBeEmpty();
  await page.keyboard.press('ControlOrMeta+z');
  await expect(inputOf(page)).toHaveValue(small);
});

test('a pasted board takes the settings that were chosen, and not a link’s or a sample’s', async ({
  page,
  context,
}) => {
  await page.goto('.');
  await choose(page, 'Ends on turn 1001');
  const late = await inputOf(page).inputValue();
  const plain = page.url();
  await unfold(page, 'settings');
  await page.getByLabel('Turn limit').fill('2000');
  await expect(answerOf(page)).toHaveText('1001');
  await page.reload();
  await inputOf(page).fill(`mine\n${late}`);
  await expect(answerOf(page)).toHaveText('1001');
  await expect(page.locator('.answer')).toContainText('The limit is 2000 turns');
  await expect(page).not.toHaveURL(plain);

  const reader = await context.newPage();
  await reader.goto(page.url());
  await expect(answerOf(reader)).toHaveText('1001');
  await paste(reader, late);
  await expect(answerOf(reader)).toHaveText('-1');
  await choose(reader, 'New Game, sample 5');
  await expect(reader.locator('.unusual')).toContainText('only the bottom piece');
  await inputOf(reader).fill(small);
  await expect(answerOf(reader)).toHaveText('2');
  await expect(reader.locator('.unusual')).toBeHidden();

  await button(page, 'Use the judge’s settings').click();
  await expect(answerOf(page)).toHaveText('-1');
});

test('Enter starts Generate, which keeps the settings or first says why not', async ({ page }) => {
  await page.goto('.');
  await unfold(page, 'settings');
  await page.getByLabel('Turn limit').fill('50');
  await page.getByLabel('Stack that ends it').fill('5');
  await button(page, 'Generate…').click();
  await expect(page.getByRole('dialog')).toContainText('will end at 4, not 5');
  await page.getByLabel('Outcome').selectOption('Any');
  await page.getByLabel('Size N').fill('9');
  await page.keyboard.press('Enter');
  await expect(inputOf(page)).toHaveValue(/^9 7\n/);
  await expect(page.locator('.unusual')).toContainText(/A stack of 5 .* limit is 50 turns/);

  await button(page, 'Generate…').click();
  await page.getByLabel('Outcome').selectOption('Ends on a turn');
  await page.getByRole('spinbutton', { name: 'Turn', exact: true }).fill('33');
  await page.keyboard.press('Enter');
  await expect(answerOf(page)).toHaveText('33');
  await expect(page.locator('.unusual')).toHaveText(/^The limit is 50 turns/);

  await button(page, 'Generate…').click();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(answerOf(page)).toHaveText('33');
});
