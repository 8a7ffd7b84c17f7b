import { boardIn, expect, expectMove, test } from './support.js';

for (const path of ['learn.html', 'learn.ko.html']) {
  test(`${path}: every board plays, with the answer that its caption gives`, async ({ page }) => {
    await page.goto(path);
    const boards = await page.locator('newgame2-board').evaluateAll((all) =>
      Promise.all(
        all.map((board) =>
          board.ready.then(() => ({
            error: board.error?.message,
            answer: board.answer,
            caption: board.closest('figure')?.firstElementChild.textContent,
          })),
        ),
      ),
    );
    expect(boards.filter(({ error }) => error)).toEqual([]);
    const gallery = boards.filter(({ caption }) => caption);
    expect(gallery).toHaveLength(12);
    expect(gallery.map(({ answer }) => answer)).toEqual(
      gallery.map(({ caption }) => Number(caption.split(': ')[1])),
    );

    await page.locator('[data-goto]').click();
    await expectMove(boardIn(page), 4);
    await expect(page.locator('[data-goto]')).toHaveClass('current');
    await expect(page.locator('newgame2-run .ran').first()).toContainText('pieces[i]');
  });
}

test('the tutorial and its boards take the theme that was chosen in the page', async ({ page }) => {
  await page.goto('./');
  await page.getByRole('button', { name: /dark|theme/i }).click();
  await page.getByRole('link', { name: 'Learn' }).click();
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(19, 21, 27)');
  await expect(boardIn(page)).toHaveCSS('color', 'rgb(233, 235, 241)');
});
