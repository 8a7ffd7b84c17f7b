import { readFileSync } from 'node:fs';
import { palettes } from '../board/palette.js';
import { boardIn, expect, expectMove, smallCode, test } from './support.js';

const hosts = readFileSync('web/test/hosts.html', 'utf8').replaceAll(
  '>BOARD<',
  `><newgame2-board code="${smallCode}"></newgame2-board><`,
);
const script = '<script src="/sub/path/embed.js"></script>';
const longCaption = 'The red cell flips the two pieces that arrive, and no others. '.repeat(5);

/** The theme that the canvas was last drawn in, from its corner. Undefined if it is blank. */
async function themeOn(board) {
  const corner = await board.locator('canvas').evaluate((canvas) => {
    const [red, green, blue, alpha] = canvas.getContext('2d').getImageData(0, 0, 1, 1).data;
    return alpha && `#${((red << 16) | (green << 8) | blue).toString(16).padStart(6, '0')}`;
  });
  return Object.keys(palettes).find((theme) => palettes[theme].paper === corner);
}

test('has its own width in any layout, and fits a phone', async ({ page, publish }) => {
  await page.goto(publish(hosts));
  const widths = () =>
    page
      .locator('#layouts canvas')
      .evaluateAll((canvases) => canvases.map((canvas) => canvas.offsetWidth));
  await expect.poll(widths).toEqual(Array(9).fill(464));
  await expect(boardIn(page.locator('#widened'))).toHaveJSProperty('offsetWidth', 700);
  await expect(boardIn(page)).toHaveJSProperty('offsetHeight', 480 + 146);
  await expect(boardIn(page)).toHaveAccessibleName('New Game 2, move by move');

  await page.setViewportSize({ width: 340, height: 700 });
  await expect.poll(async () => Math.max(...(await widths()))).toBe(308);
  expect(Math.min(...(await widths()))).toBeGreaterThan(300);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(340);
});

test('follows a dark switch that fades, a class on a wrapper, and the language', async ({
  page,
  publish,
}) => {
  await page.goto(publish(hosts));
  for (const id of ['#fading', '#wrapper']) {
    const host = page.locator(id);
    await host.scrollIntoViewIfNeeded();
    for (const theme of ['light', 'dark', 'light']) {
      await host.evaluate((section, name) => section.setAttribute('class', name), theme);
      await expect.poll(() => themeOn(boardIn(host))).toBe(theme);
    }
  }
  await page.locator('#flex').evaluate((section) => section.setAttribute('lang', 'ko'));
  await expect(boardIn(page)).toHaveAccessibleName('새로운 게임 2 시뮬레이션');
});

test('prints every board, in the light theme, even in a frame that was never in sight', async ({
  page,
  publish,
  baseURL,
}) => {
  // This listener is the first, so it sees each board before that puts its theme back.
  await page.addInitScript(() =>
    addEventListener('afterprint', () => {
      const canvas = document.querySelector('newgame2-board').shadowRoot.querySelector('canvas');
      window.printed = canvas.getContext('2d').getImageData(0, 0, 1, 1).data.join();
    }),
  );
  await page.goto(
    publish(
      `${script}<div style="height:5000px"></div><newgame2-board theme="dark" code="${smallCode}"></newgame2-board>
      <iframe width=500 height=640 src="${baseURL}frame.html?theme=dark#${smallCode}"></iframe>`,
    ),
  );
  for (const frame of page.frames()) await expect(boardIn(frame)).toHaveJSProperty('answer', 2);
  await page.pdf();
  for (const frame of page.frames()) {
    await expect.poll(() => frame.evaluate(() => window.printed)).toBe('255,255,255,255');
    expect(await themeOn(boardIn(frame))).toBe('dark');
  }
});

test('shows the whole of a long caption, at one height for every move', async ({
  page,
  publish,
}) => {
  await page.goto(
    publish(
      `${script}<newgame2-board code="${smallCode}"><span data-move="1">${longCaption}</span></newgame2-board>`,
    ),
  );
  const board = boardIn(page);
  await expect(board).toHaveJSProperty('answer', 2);
  const { height } = await board.boundingBox();
  await board.press('ArrowRight');
  await expect(board.locator('.words')).toHaveText(longCaption);
  await expect(board.locator('.words')).toBeInViewport({ ratio: 1 });
  expect((await board.boundingBox()).height).toBe(height);
});

test('a frame of any shape shows its caption, and a projector shows it large', async ({ page }) => {
  await page.goto(`frame.html?caption=0:Piece 1 is about to carry piece 4 along.#${smallCode}`);
  const words = boardIn(page).locator('.words');
  for (const [width, height] of [
    [374, 320],
    [1200, 150],
    [300, 150],
    [240, 200],
    [1920, 1080],
  ]) {
    await page.setViewportSize({ width, height });
    await expect(words).toBeInViewport({ ratio: 1 });
    await expect(page.getByRole('button', { name: 'Next move' })).toBeInViewport({ ratio: 1 });
  }
  const fontSize = await words.evaluate((box) => getComputedStyle(box).fontSize);
  expect(Number.parseFloat(fontSize)).toBeGreaterThan(30);
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, viewport: { width: 374, height: 700 } });

  test('a scroll from the scrubber keeps the move, and a drag or a tap changes it', async ({
    page,
    publish,
    context,
  }) => {
    await page.goto(publish(hosts));
    const board = boardIn(page);
    await expect(board).toHaveJSProperty('answer', 2);
    const { x, y, width } = await board.getByRole('slider').boundingBox();
    const device = await context.newCDPSession(page);
    async function swipe(share: number, across: number, down: number) {
      for (let step = 0; step <= 10; step++) {
        await device.send('Input.dispatchTouchEvent', {
          type: step ? 'touchMove' : 'touchStart',
          touchPoints: [{ x: x + share * width + across * step, y: y + 14 + down * step }],
        });
      }
      await device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    }

    await page.touchscreen.tap(x + 0.4 * width, y + 14);
    await expectMove(board, 2);
    await swipe(0.4, -0.02 * width, 0);
    await expectMove(board, 1);
    await swipe(0.8, 1, -20);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(100);
    await expectMove(board, 1);
  });
});
