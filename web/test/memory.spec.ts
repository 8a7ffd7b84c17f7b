import type { Page } from '@playwright/test';
import { answerOf, expect, small, test } from './support.js';

/** The JavaScript heap after collection, its buffers, and the module's memory, in megabytes. */
async function meter(page: Page) {
  await page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...args) => {
      const made = await instantiate(...args);
      window.memory = Object.values(made.instance.exports).find(
        (value) => value instanceof WebAssembly.Memory,
      );
      return made;
    };
  });
  const session = await page.context().newCDPSession(page);
  return async () => {
    await page.requestGC();
    const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
    return (
      (usedSize +
        backingStorageSize +
        (await page.evaluate(() => window.memory.buffer.byteLength))) /
      1e6
    );
  };
}

test('2,000 edits and seeks leave memory flat', async ({ page }) => {
  test.slow();
  const used = await meter(page);
  await page.goto('.');
  await expect(answerOf(page)).toHaveText('7');
  const work = (edits: number) =>
    page.evaluate(async (edits) => {
      const box = document.querySelector('textarea');
      const board = document.querySelector('newgame2-board');
      for (let edit = 0; edit < edits; edit++) {
        box.value = box.value.replace(/\n\d/, `\n${edit % 3}`);
        box.dispatchEvent(new InputEvent('input'));
        await (edit % 100 ? Promise.resolve() : new Promise(requestAnimationFrame));
        board.move = edit % 50;
      }
    }, edits);
  await work(500);
  const before = await used();
  await work(2000);
  expect((await used()) - before).toBeLessThan(1);
});

test('1,000 embeds, added and removed, are all collected', async ({ page, publish }) => {
  const used = await meter(page);
  await page.goto(publish('<script src="/sub/path/embed.js"></script><body>'));
  const work = (count: number) =>
    page.evaluate(
      async ([count, text]) => {
        window.boards = [];
        for (let made = 0; made < count; made++) {
          document.body.innerHTML = `<newgame2-board autoplay loop>${text}</newgame2-board>`;
          window.boards.push(new WeakRef(document.body.firstChild));
          await document.body.firstChild.ready;
          if (made % 50 === 0) await new Promise(requestAnimationFrame);
        }
        document.body.replaceChildren();
        await new Promise(requestAnimationFrame);
      },
      [count, small],
    );
  await work(100);
  const before = await used();
  await work(1000);
  await expect.poll(async () => (await used()) - before).toBeLessThan(1);
  await expect
    .poll(() =>
      page
        .requestGC()
        .then(() => page.evaluate(() => window.boards.filter((board) => board.deref()).length)),
    )
    .toBe(0);
});
