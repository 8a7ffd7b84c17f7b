import type { Page } from '@playwright/test';
import { answerOf, button, expect, inputOf, openWith, small, smallCode, test } from './support.js';

const mine = 'my notes\n1 1\n0\n1 1 1\n';

const block = (page: Page, ...names: string[]) =>
  page.addInitScript((names) => {
    for (const name of names) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('denied', 'SecurityError');
        },
      });
    }
  }, names);

/** Waits until the address has caught up with this text. */
async function settled(page: Page, text: RegExp) {
  await expect.poll(() => page.evaluate(() => history.state.board.content.text)).toMatch(text);
}

async function openDraft(page: Page, line: string) {
  await button(page, 'Drafts…').click();
  await page.locator('.draft', { hasText: line }).last().click();
}

test('clearing the box by Backspace leaves its draft whole', async ({ page }) => {
  const text = `${mine}a second board\n1 1 0 1 1 2\nthe end`;
  for (const left of [0, 3]) {
    await openWith(page, text);
    await inputOf(page).press('ControlOrMeta+End');
    for (let key = left; key < text.length; key++) await page.keyboard.press('Backspace');
    await page.keyboard.insertText(small);
    await expect(answerOf(page)).toHaveText('2');
    await button(page, 'Drafts…').click();
    const drafts = await page.evaluate(() =>
      Object.values(localStorage).map((draft) => JSON.parse(draft).content.text),
    );
    expect(drafts).toContain(text);
    await page.evaluate(() => localStorage.clear());
  }
});

test('a small deletion is saved, in the same draft', async ({ page, context }) => {
  await openWith(page, `${small}note`);
  await inputOf(page).press('ControlOrMeta+End');
  await page.keyboard.press('Backspace');
  await page.reload();
  await inputOf(page).press('ControlOrMeta+End');
  await page.keyboard.press('Backspace');
  const next = await context.newPage();
  await next.goto('.');
  await expect(inputOf(next)).toHaveValue(`${small}no`);
  await button(next, 'Drafts…').click();
  await expect(next.locator('.draft')).toHaveCount(1);
});

test('a reload that begins just as the address changes keeps the text', async ({ page }) => {
  await openWith(page, mine);
  await page.evaluate(() =>
    addEventListener('beforeunload', () => history.replaceState(history.state, '', '#later')),
  );
  await page.reload();
  await expect(inputOf(page)).toHaveValue(mine);
});

test('drafts that begin alike are told apart', async ({ page }) => {
  await openWith(page, small);
  await inputOf(page).fill(small.replace('2 1 4', '2 3 1'));
  await button(page, 'Drafts…').click();
  await expect(page.locator('.draft')).toContainText([
    '4×4 · 4 pieces2 3 1',
    '4×4 · 4 pieces2 1 4',
  ]);
  await expect(page.locator('.draft canvas').first()).not.toHaveJSProperty('width', 1);
});

test('a stored draft that has chosen settings opens with them', async ({ page }) => {
  await page.addInitScript(
    (draft) => localStorage.setItem('newgame2:board:a', draft),
    `{"key":"board:a","version":1,"time":1,"content":{"text":"1 1 0 1 1 1","index":0,"settings":{"rules":17837,"endingHeight":4,"turnLimit":1},"chosen":{"turnLimit":1},"code":"${smallCode}"}}`,
  );
  await page.goto('.');
  await inputOf(page).fill(small);
  await expect(page.locator('.answer')).toContainText('Ends on turn 2, past the limit of 1.');
});

test('with localStorage full, work outlasts the tab', async ({ page, context }) => {
  await openWith(page, mine);
  await page.evaluate(() => {
    for (let size = 2 ** 22; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`other${size}`, 'x'.repeat(size));
      } catch {}
    }
  });
  const longer = `${mine}${'and more '.repeat(9)}`;
  await page.keyboard.insertText(longer.slice(mine.length));
  await settled(page, /and more/);
  await expect.poll(() => page.evaluate(() => history.state.onlyInTab)).toEqual({});
  expect(await page.evaluate(() => Object.values(localStorage).join())).not.toContain('and more');
  await expect(page.locator('.unsaved')).toBeHidden();
  await page.close();

  const next = await context.newPage();
  await next.goto('.');
  await expect(inputOf(next)).toHaveValue(longer);
  await button(next, 'Drafts…').click();
  next.once('dialog', (question) => question.accept());
  await button(next, 'Delete').first().click();
  await expect(next.locator('.draft')).toHaveCount(1);
});

test('with all storage blocked, it says so, a reload loses nothing, and closing asks first', async ({
  page,
}) => {
  await block(page, 'localStorage', 'sessionStorage', 'indexedDB');
  await openWith(page, mine);
  await page.getByRole('combobox', { name: 'Board' }).selectOption('Sample 1');
  await settled(page, /^4 4/);
  await page.reload();
  await expect(page.locator('.unsaved')).toContainText('not saving drafts');
  await openDraft(page, 'my notes');
  await expect(inputOf(page)).toHaveValue(mine);
  await settled(page, /^my notes/);

  await button(page, 'Embed').click();
  await page.getByLabel(/Caption for move 0/).fill('my caption');
  await page.reload();
  const opened = page.waitForEvent('popup');
  await page.getByRole('link', { name: 'Learn' }).click();
  await expect(await opened).toHaveURL(/learn/);
  await button(page, 'Embed').click();
  await expect(page.getByLabel(/Caption for move 0/)).toHaveValue('my caption');

  const asked = page.waitForEvent('dialog');
  await page.close({ runBeforeUnload: true });
  expect((await asked).type()).toBe('beforeunload');
  await (await asked).accept();
});

// These stand in for WebKit, which throws once the history is written 100 times in 30 seconds.
for (const [when, allowed, blocked] of [
  ['with storage blocked', 100, ['localStorage', 'sessionStorage', 'indexedDB']],
  ['once the limit is reached', 0, []],
]) {
  test(`under a limit on replaceState, no typing is lost ${when}`, async ({ page }) => {
    await block(page, ...blocked);
    await page.addInitScript((allowed) => {
      const { replaceState } = history;
      const calls = [];
      history.replaceState = (...entry) => {
        if (calls.filter((time) => time > Date.now() - 30_000).length >= allowed)
          throw new DOMException('too often', 'SecurityError');
        calls.push(Date.now());
        replaceState.apply(history, entry);
      };
    }, allowed);
    await openWith(page, mine);
    if (allowed) await settled(page, /^my notes/);
    const typed = 'a note '.repeat(19);
    await page.keyboard.type(typed);
    await page.reload();
    await expect(inputOf(page)).toHaveValue(mine + typed);
  });
}
