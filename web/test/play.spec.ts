import {
  answerOf,
  boardIn,
  button,
  chipIn,
  colours,
  countDraws,
  expect,
  expectMove,
  inputOf,
  markup,
  openWith,
  pixelIn,
  small,
  test,
  unfold,
} from './support.js';

test('opens on sample 5, asks for nothing else, and then draws nothing', async ({ page }) => {
  const asked: string[] = [];
  page.on('request', (request) => asked.push(new URL(request.url()).pathname));
  await page.goto('.');
  await expect(answerOf(page)).toHaveText('7');
  await expect(page.locator('.answer')).toContainText(
    'Ends on turn 7, when piece 3 makes a stack of 4 at (4, 2).',
  );
  await expect.poll(() => pixelIn(boardIn(page), 1, 5)).toBe(colours.red);
  const drawsIn = await countDraws(page);
  await drawsIn(60);
  expect(await drawsIn()).toBe(0);
  expect(asked.filter((path) => path !== '/icon.svg').sort()).toEqual([
    '/',
    '/app.css',
    '/app.js',
    '/start.js',
  ]);
});

test('the canvas, sentence, list and table follow each step, both ways', async ({ page }) => {
  await openWith(page);
  await unfold(page, 'moves');
  await unfold(page, 'pieces');
  const board = boardIn(page);
  await expect.poll(() => chipIn(board, 4, 2)).toBe(colours.piece1);
  await button(page, 'Next move').click();
  await expect.poll(() => chipIn(board, 4, 1, 'upper')).toBe(colours.piece1);
  await expect.poll(() => pixelIn(board, 4, 2)).toBe(colours.gold);
  expect(await pixelIn(board, 4, 2, 0.8, 0.3)).toBe(colours.white);

  await page.keyboard.press('Shift+ArrowRight');
  await expect(board).toContainText(
    'Turn 1: piece 4 bounces off the edge and carries 1 up to red (3, 1), flipping 4·1 → 1·4.',
  );
  await expect.poll(() => chipIn(board, 3, 1, 'lower')).toBe(colours.piece1);
  expect(await chipIn(board, 3, 1, 'upper')).toBe(colours.piece4);
  await expect(page.getByRole('listbox').getByRole('option', { selected: true })).toContainText(
    'bounce, flip',
  );
  await expect(page.locator('tr.current')).toContainText('1 · 4');

  await page.keyboard.press('End');
  await expect.poll(() => pixelIn(board, 3, 2, 0.5, 0.98)).toBe(colours.gold);
  await page.keyboard.press('Home');
  await expect.poll(() => chipIn(board, 4, 2)).toBe(colours.piece1);
});

test('a move is animated, unless motion is reduced', async ({ page }) => {
  await openWith(page);
  const drawsIn = await countDraws(page);
  await drawsIn(60);
  await boardIn(page).evaluate((board) => board.step());
  expect(await drawsIn(60)).toBeGreaterThan(3);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await drawsIn();
  await boardIn(page).evaluate((board) => board.step());
  expect(await drawsIn()).toBeLessThan(2);
});

test('plays to the end, and jumps to a kind of move', async ({ page }) => {
  await openWith(page);
  const board = boardIn(page);
  await unfold(page, 'moves');
  await page.getByLabel('Speed').selectOption('16');
  await board.getByRole('button', { name: 'Play' }).click();
  await expectMove(board, 5);
  await expect(board).toHaveJSProperty('playing', false);
  await board.press('Home');
  await board.press('b');
  await expectMove(board, 3);
  await page.getByLabel('Jump to').selectOption('piece 1’s next move');
  await button(page, 'Go').click();
  await expectMove(board, 5);
  await board.press('?');
  await expect(page.getByRole('dialog')).toContainText('Keyboard shortcuts');
});

test('says what becomes of a game without an answer', async ({ page }) => {
  await page.goto('.');
  const picker = page.getByRole('combobox', { name: 'Board' });
  await picker.selectOption('Ends on turn 1001');
  await expect(page.locator('.answer')).toContainText('Ends on turn 1001, past the limit of 1000.');
  await inputOf(page).fill('3 1\n000\n000\n000\n1 1 1');
  await expect(page.locator('.answer')).toContainText(
    'Never ends: from turn 2 it repeats every 4 turns.',
  );
  await expect(page.locator('.answer')).toContainText('The judge would not give this board');
});

test('an error is marked in place, and the last good board stays', async ({ page }) => {
  await openWith(page);
  await inputOf(page).fill(`예제 ${markup}\n${small.replace('1 0 0 0', '1 0 7 0')}`);
  await expect(page.locator('#input-problem')).toContainText(
    'Line 5, column 5: a colour is 0, 1 or 2, not 7.',
  );
  await expect(page.locator('.fault mark')).toHaveText('7');
  await expect(answerOf(page)).toHaveText('2');
  await page.reload();
  await expect(inputOf(page)).toHaveValue(/1 0 7 0/);
  await expect(answerOf(page)).toHaveText('2');
  await button(page, 'Use the last good board').click();
  await expect(inputOf(page)).toHaveValue(small);
});

test('offers each board of a paste, and points out a wrong claim', async ({ page }) => {
  await openWith(page, `${small}=> 2\n\n2 2\n00\n00\n1 1 1\n2 2 1\n=> 9`);
  await expect(page.locator('.answer .alert')).toHaveCount(0);
  await page.getByRole('combobox', { name: 'Board' }).selectOption('Board 2 of 2');
  await expect(page.locator('.answer .alert')).toHaveText(
    'The text claims 9, but the answer is -1.',
  );
});

test('opens and takes dropped files, and refuses one past the limit', async ({ page }) => {
  await page.goto('.');
  const choose = async (name: string, buffer: Buffer) => {
    const chooser = page.waitForEvent('filechooser');
    await button(page, 'Open…').click();
    await (await chooser).setFiles({ name, mimeType: 'text/plain', buffer });
  };
  await choose('in.txt', Buffer.from(`\ufeff${small.replaceAll('\n', '\r\n')}`, 'utf16le'));
  await expect(inputOf(page)).toHaveValue(small);
  await choose('<b>big.txt', Buffer.alloc(2 ** 20 + 1, ' '));
  await expect(page.locator('.notice')).toContainText(
    '<b>big.txt: The input is over the limit of 1 MB.',
  );
  await expect(inputOf(page)).toHaveValue(small);

  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(['1 1\n0\n1 1 1'], 'dropped.txt'));
    return transfer;
  });
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await expect(answerOf(page)).toHaveText('-1');
});

test('copies the state as Python rows, counted from 0 or 1', async ({ page }) => {
  await openWith(page);
  await button(page, 'Next move').click();
  await unfold(page, 'pieces');
  await button(page, 'Copy state…').click();
  const state = page.getByRole('textbox', { name: 'State' });
  await expect(state).toHaveValue(
    '[[], [], [], []]\n[[2], [], [], []]\n[[3], [], [], []]\n[[4, 1], [], [], []]',
  );
  await page.getByLabel('Counted from').selectOption('0');
  await expect(state).toHaveValue(/\[\[3, 0\], \[\], \[\], \[\]\]$/);
});

test('the move list reaches the millionth move', async ({ page }) => {
  const pieces = Array.from(
    { length: 100 },
    (_, index) => `${(index % 40) + 1} ${Math.floor(index / 40) * 10 + 1} 1`,
  );
  await openWith(page, `40 100\n${`${'0'.repeat(40)}\n`.repeat(40)}${pieces.join('\n')}`);
  await unfold(page, 'moves');
  await unfold(page, 'settings');
  await page.getByLabel('Turn limit').fill('10000');
  const list = page.getByRole('listbox');
  await expect(page.locator('.moves')).toContainText('0 / 1,000,000');
  await list.evaluate((element) => element.scrollTo(0, element.scrollHeight));
  await list.locator('#move-1000000').click();
  await expect(boardIn(page)).toContainText('Turn 10000: piece 100');
  await expect(list.getByRole('option')).toHaveCount(10);
});

for (const locale of ['en-US', 'ko-KR']) {
  test.describe(`on a small phone in ${locale}`, () => {
    test.use({ locale, viewport: { width: 360, height: 640 } });

    test('the premise, the board, its buttons and both invitations are in sight', async ({
      page,
    }) => {
      await page.goto('.');
      for (const part of ['nav', '.premise', 'newgame2-board', '.invitations'])
        await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
      await page.locator('.invitations .primary').click();
      await expect(page).toHaveURL(/view=check/);
    });
  });
}

test.describe('in a Korean browser', () => {
  test.use({ locale: 'ko-KR', deviceScaleFactor: 3 });

  test('speaks Korean until told otherwise, on a canvas with every device pixel', async ({
    page,
  }) => {
    await page.goto('.');
    await expect(page.locator('.answer')).toContainText('7턴에 3번 말이');
    const canvas = boardIn(page).locator('canvas');
    await expect
      .poll(() =>
        canvas.evaluate((each) => Math.round(each.width - 3 * each.getBoundingClientRect().width)),
      )
      .toBe(0);
    await button(page, 'English').click();
    await page.reload();
    await expect(boardIn(page)).toContainText('The start');
  });
});
