import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import {
  answerOf,
  boardIn,
  button,
  expect,
  expectMove,
  inputOf,
  openWith,
  small,
  smallCode,
  test,
  unfold,
} from './support.js';

const mine = 'my notes\n1 1\n0\n1 1 1\n';

test('the address holds game, settings and move, without filling the history', async ({
  page,
  browser,
}) => {
  await page.goto('.');
  const entries = await page.evaluate(() => history.length);
  await inputOf(page).fill(small);
  await expect(page).toHaveURL(new RegExp(`#${smallCode}$`));
  await unfold(page, 'settings');
  await page.getByRole('combobox', { name: 'Rules' }).selectOption('17780');
  const before = page.url();
  await button(page, 'Next turn').click();
  await expect(page).not.toHaveURL(before);
  expect(await page.evaluate(() => history.length)).toBe(entries);

  const stranger = await browser.newPage();
  await stranger.goto(`${page.url()}에서abc`);
  await expect(inputOf(stranger)).toHaveValue(small);
  await expect(stranger.locator('.answer')).toContainText('problem 17780');
  await expectMove(boardIn(stranger), 4);
  await stranger.close();
});

test('a draft survives a damaged link and someone else’s', async ({ page, context }) => {
  await openWith(page, mine);
  const next = await context.newPage();
  await next.goto(`.#${smallCode.slice(0, -3)}`);
  await expect(next.locator('.notice')).toContainText('The link is cut short');
  await expect(inputOf(next)).toHaveValue(mine);

  await next.goto(`.#${smallCode}`);
  await expect(inputOf(next)).toHaveValue(small);
  await inputOf(next).fill(`${small}changed`);
  await button(next, 'Drafts…').click();
  await next.getByText('my notes').last().click();
  await expect(inputOf(next)).toHaveValue(mine);
});

test('a link in the input box opens, and a damaged one changes nothing', async ({ page }) => {
  await openWith(page, mine);
  await inputOf(page).fill(`https://example.com/#${smallCode.replace(/.$/, '0')}`);
  await expect(page.locator('.notice')).toContainText('the link is damaged');
  await expect(inputOf(page)).toHaveValue(mine);
  await inputOf(page).fill(`https://example.com/#${smallCode}을 보세요`);
  await expect(inputOf(page)).toHaveValue(small);
  await page.keyboard.press('ControlOrMeta+z');
  await expect(inputOf(page)).toHaveValue(mine);
});

test('two tabs that edit one draft both keep their work', async ({ page, context }) => {
  await openWith(page, mine);
  const second = await context.newPage();
  await second.goto('.');
  for (const [tab, word] of [
    [second, 'second'],
    [page, 'first'],
  ] as const) {
    await inputOf(tab).press('ControlOrMeta+Home');
    await tab.keyboard.insertText(`${word}\n`);
  }
  await second.reload();
  await expect(inputOf(second)).toHaveValue(`second\n${mine}`);
  await button(second, 'Drafts…').click();
  await expect(second.locator('.draft code')).toHaveText([/^first/, /^second/]);
});

test('replacing or clearing the whole text leaves its draft', async ({ page }) => {
  await openWith(page, mine);
  await inputOf(page).fill(small);
  await inputOf(page).clear();
  await page.reload();
  await button(page, 'Drafts…').click();
  await expect(page.locator('.draft code')).toHaveText(['4 4', 'my notes']);
});

test('a stored draft of version 1 opens', async ({ page }) => {
  await page.addInitScript(
    ([text, code]) => {
      const content = {
        text,
        index: 0,
        settings: { rules: 17837, endingHeight: 4, turnLimit: 1000 },
        code,
      };
      localStorage.setItem(
        'newgame2:board:a',
        JSON.stringify({ key: 'board:a', version: 1, time: 1, content }),
      );
      const solution = { language: 'cpp', rules: 17780, source: 'int main() {}' };
      localStorage.setItem(
        'newgame2:code:a',
        JSON.stringify({ key: 'code:a', version: 1, time: 1, content: solution }),
      );
      localStorage.setItem(`newgame2:captions:${code}`, '[[0,"my caption"]]');
    },
    [`kept\n${small}`, smallCode],
  );
  await page.goto('.');
  await expect(inputOf(page)).toHaveValue(`kept\n${small}`);
  await button(page, 'Embed').click();
  await expect(page.getByLabel(/Caption for move 0/)).toHaveValue('my caption');
  await page.keyboard.press('Escape');
  await button(page, 'Check my solution').click();
  await expect(page.locator('.cm-content')).toHaveText('int main() {}');
});

test('going back returns to the view, and keeps the board', async ({ page }) => {
  await openWith(page, mine);
  await button(page, 'Check my solution').click();
  await expect(page).toHaveURL(/view=check/);
  await page.goBack();
  await expect(inputOf(page)).toHaveValue(mine);
});

test('going back past another view reopens the earlier link', async ({ page }) => {
  await page.goto(`.#${smallCode}`);
  await button(page, 'Check my solution').click();
  await button(page, 'Play').click();
  await page.getByRole('combobox', { name: 'Board' }).selectOption('Sample 5');
  await page.goBack();
  await page.goBack();
  await expect(inputOf(page)).toHaveValue(small);
});

test('works from disk, search included, and under a sub-path with a strict CSP', async ({
  page,
  publish,
}) => {
  for (const url of [
    pathToFileURL(resolve('dist/site/index.html')),
    new URL('/sub/path/', publish('')),
  ]) {
    await page.goto(`${url}#${smallCode}`);
    await expect(answerOf(page)).toHaveText('2');
    await inputOf(page).fill(mine);
    await expect(page.locator('.answer')).toContainText('Never ends');
    await page.reload();
    await expect(inputOf(page)).toHaveValue(mine);
    await button(page, 'Generate…').click();
    await button(page, 'Generate').click();
    await expect(answerOf(page)).toHaveText('1000');
  }
});
