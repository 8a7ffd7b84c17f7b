import type { Page } from '@playwright/test';
import {
  answerOf,
  boardIn,
  button,
  centreOf,
  chipIn,
  colours,
  expect,
  expectMove,
  inputOf,
  openWith,
  pixelIn,
  small,
  test,
  unfold,
} from './support.js';

const click = async (page: Page, row: number, col: number) =>
  page.mouse.click(...(await centreOf(boardIn(page), row, col)));

async function drag(page: Page, from: [number, number], to: [number, number]) {
  await page.mouse.move(...(await centreOf(boardIn(page), ...from)));
  await page.mouse.down();
  await page.mouse.move(...(await centreOf(boardIn(page), ...to)));
  await page.mouse.up();
}

test('a stroke of paint is one step, and undo covers canvas and text alike', async ({ page }) => {
  await openWith(page);
  await unfold(page, 'editing');
  await button(page, 'Red').click();
  await drag(page, [1, 1], [1, 4]);
  const painted = small.replace('0 0 0 0', '1 1 1 1');
  await expect(inputOf(page)).toHaveValue(painted);
  await expect.poll(() => pixelIn(boardIn(page), 1, 3)).toBe(colours.red);

  await inputOf(page).press('Control+End');
  await inputOf(page).pressSequentially('note');
  await inputOf(page).press('Control+z');
  await expect(inputOf(page)).toHaveValue(painted);
  await inputOf(page).press('Control+z');
  await expect(inputOf(page)).toHaveValue(small);
  await expect.poll(() => pixelIn(boardIn(page), 1, 3)).toBe(colours.white);
  await button(page, 'Redo').click();
  await expect(inputOf(page)).toHaveValue(painted);
});

test('pieces are added, moved, turned, renumbered and removed by mouse', async ({ page }) => {
  await openWith(page);
  await unfold(page, 'editing');
  await button(page, '+ Piece').click();
  await click(page, 1, 4);
  await expect(inputOf(page)).toHaveValue(/^4 5\n.*\n1 4 1\n$/s);
  await button(page, 'Select').click();
  await drag(page, [1, 4], [2, 3]);
  await expect.poll(() => chipIn(boardIn(page), 2, 3)).toBe(colours.piece5);
  await click(page, 2, 3);
  await button(page, 'up').click();
  await page.getByLabel('Number').selectOption('1');
  await expect(inputOf(page)).toHaveValue(/\n2 3 3\n4 2 2\n2 1 4\n3 1 2\n4 1 4\n$/);
  await button(page, 'Remove').click();
  await expect(inputOf(page)).toHaveValue(small);
  await page.getByLabel('Size').selectOption('3');
  await expect(inputOf(page)).toHaveValue('3 4\n0 0 0\n0 0 0\n1 0 0\n3 3 2\n2 1 4\n3 1 2\n3 2 4\n');
});

test('everything can be edited by keyboard', async ({ page }) => {
  await openWith(page);
  await page.getByRole('application').focus();
  for (const key of ['2', 'ArrowRight', 'p', 't', 'ArrowRight', 'Enter', 'Enter', '['])
    await page.keyboard.press(key);
  await expect(inputOf(page)).toHaveValue(
    '4 5\n2 0 0 0\n0 0 0 0\n1 0 0 0\n0 0 0 0\n4 2 2\n2 1 4\n3 1 2\n1 3 4\n4 1 4\n',
  );
  await expect(page.getByRole('application')).toContainText('(1, 3) white, piece 4 facing down');
  await page.keyboard.press('Delete');
  await expect(inputOf(page)).toHaveValue(small.replace('0 0 0 0', '2 0 0 0'));
  await page.keyboard.press('Escape');
  await page.keyboard.press('ArrowRight');
  await expect(boardIn(page)).toHaveJSProperty('move', 1);
});

test('drawing keeps notes and other boards, and never overwrites a text with an error', async ({
  page,
}) => {
  const text = `# mine\n${small.replace('4 1 4', '4 1 4 // last')}\n${small}`;
  await openWith(page, text);
  await unfold(page, 'editing');
  await button(page, '+ Piece').click();
  await click(page, 1, 1);
  await expect(inputOf(page)).toHaveValue(
    text.replace('4 4', '4 5').replace('last', 'last\n1 1 1'),
  );
  await inputOf(page).fill('4 4\n0 0');
  await click(page, 2, 2);
  await expect(page.locator('.notice')).toContainText('The text has an error');
  await expect(inputOf(page)).toHaveValue('4 4\n0 0');
});

test('a piece is let go after a drag, after a move, and on another board', async ({ page }) => {
  await openWith(page);
  await drag(page, [4, 2], [1, 4]);
  await click(page, 2, 3);
  await expect(inputOf(page)).toHaveValue(small.replace('4 2 2', '1 4 2'));

  await click(page, 1, 4);
  await expect(button(page, 'Remove')).toBeVisible();
  await boardIn(page).press('ArrowRight');
  await boardIn(page).press('Home');
  await expect(button(page, 'Remove')).toBeHidden();

  await click(page, 1, 4);
  await inputOf(page).fill(small);
  await click(page, 2, 3);
  await expect(inputOf(page)).toHaveValue(small);
});

test('a drag that is released off the board changes nothing', async ({ page }) => {
  await openWith(page);
  await drag(page, [4, 2], [2, 5]);
  await expect(inputOf(page)).toHaveValue(small);
  await drag(page, [4, 2], [2, 4]);
  await expect(inputOf(page)).toHaveValue(small.replace('4 2 2', '2 4 2'));
});

test('undoing and redoing a paint keep the move', async ({ page }) => {
  await page.goto('.');
  await unfold(page, 'editing');
  await boardIn(page).press('Shift+ArrowRight');
  await button(page, 'Blue').click();
  await click(page, 1, 1);
  await button(page, 'Undo').click();
  await expect(inputOf(page)).toHaveValue(/^6 10\n0 /);
  await expectMove(boardIn(page), 10);
  await button(page, 'Redo').click();
  await expect(inputOf(page)).toHaveValue(/^6 10\n2 /);
  await expectMove(boardIn(page), 10);
});

test('stepping the size down and up again loses nothing', async ({ page }) => {
  const text = small.replace('4 1 4', '4 1 4 // last');
  await openWith(page, text);
  await unfold(page, 'editing');
  for (const size of ['3', '2', '1', '2', '3', '4']) {
    await page.getByLabel('Size').selectOption(size);
    await expect(inputOf(page)).toHaveValue(new RegExp(`^${size} `));
  }
  await expect(inputOf(page)).toHaveValue(text);
});

test('a blank board opens with the tools in hand', async ({ page }) => {
  await openWith(page);
  await page.getByRole('combobox', { name: 'Board' }).selectOption('A blank board');
  await expect(button(page, '+ Piece')).toHaveAttribute('aria-pressed', 'true');
  await click(page, 2, 2);
  await expect(inputOf(page)).toHaveValue(`4 2\n${'0 0 0 0\n'.repeat(4)}1 1 1\n2 2 1\n`);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test('a piece is moved by two taps', async ({ page }) => {
    await openWith(page);
    await page.touchscreen.tap(...(await centreOf(boardIn(page), 4, 2)));
    await page.touchscreen.tap(...(await centreOf(boardIn(page), 1, 4)));
    await expect(inputOf(page)).toHaveValue(small.replace('4 2 2', '1 4 2'));
    await expect(answerOf(page)).not.toHaveText('2');
  });
});
