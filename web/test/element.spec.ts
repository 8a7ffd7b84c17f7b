import { readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import {
  boardIn,
  chipIn,
  colours,
  countDraws,
  expect,
  expectMove,
  markup,
  pixelIn,
  small,
  smallCode,
  strictCsp,
  test,
} from './support.js';

const script = '<script src="/sub/path/embed.js"></script>';
const element = (attributes = '', content = small) =>
  `<newgame2-board ${attributes}>${content}</newgame2-board>`;
const post = (body: string, head = script) => `<!doctype html><html lang="en">${head}<body>${body}`;

async function expectAlive(board) {
  await expect(board).toHaveJSProperty('answer', 2);
  await expect.poll(() => pixelIn(board, 3, 1, 0.5, 0.13)).toBe(colours.red);
  await board.press('ArrowRight');
  await expect.poll(() => chipIn(board, 4, 1, 'upper')).toBe(colours.piece1);
}

test('embed.js is within its budget, and the first view within its own', () => {
  const gzipped = (file: string) => gzipSync(readFileSync(`dist/site/${file}`)).length;
  expect(gzipped('embed.js')).toBeLessThanOrEqual(48_000);
  expect(
    ['index.html', 'start.js', 'app.js', 'app.css', 'icon.svg'].reduce(
      (sum, file) => sum + gzipped(file),
      0,
    ),
  ).toBeLessThan(110_000);
});

test('works from another origin, with no further request', async ({ page, publish, baseURL }) => {
  const asked: string[] = [];
  page.on(
    'request',
    (request) => request.resourceType() !== 'document' && asked.push(request.url()),
  );
  await page.goto(publish(post(element(), `<script src="${baseURL}embed.js"></script>`.repeat(2))));
  await expectAlive(boardIn(page));
  expect(new Set(asked.filter((url) => !url.includes('favicon')))).toEqual(
    new Set([`${baseURL}embed.js`]),
  );
});

test('upgrades an element that was there, and was moved, before the script', async ({
  page,
  publish,
}) => {
  await page.goto(
    publish(
      post(
        `${element()}<script>document.querySelector('newgame2-board').move = 3</script>${script}`,
        '',
      ),
    ),
  );
  await expect(boardIn(page)).toContainText('Turn 1: piece 3');
});

test('works from disk', async ({ page }, info) => {
  const file = info.outputPath('post.html');
  writeFileSync(
    file,
    post(element(), `<script src="${pathToFileURL(resolve('dist/site/embed.js'))}"></script>`),
  );
  await page.goto(pathToFileURL(file).href);
  await expectAlive(boardIn(page));
});

test('works in a sandbox', async ({ page, publish }) => {
  await page.goto(
    publish(
      `<iframe sandbox="allow-scripts" width=600 height=700 src="${publish(post(element()))}"></iframe>`,
    ),
  );
  await expectAlive(boardIn(page.frameLocator('iframe')));
});

test('works under a strict CSP, and speaks Korean in a page that is not UTF-8', async ({
  page,
  publish,
}) => {
  const headers = {
    'Content-Security-Policy': strictCsp,
    'Content-Type': 'text/html; charset=euc-kr',
  };
  await page.goto(publish(post(element('lang="ko"')), headers));
  await expectAlive(boardIn(page));
  await expect(boardIn(page)).toContainText('1턴: 1번 말이 왼쪽');
});

test('works after client-side navigation, and follows its markup', async ({ page, publish }) => {
  await page.goto(publish(post(element('', '1 1 0 1 1 1'))));
  await page.evaluate(
    (html) => {
      document.body.innerHTML = html;
    },
    element('', small.replaceAll('\n', '<br>')),
  );
  await expectAlive(boardIn(page));
  const answers = await boardIn(page).evaluate(async (board) => {
    board.setAttribute('turn-limit', '1');
    await board.ready;
    const limited = board.answer;
    board.removeAttribute('turn-limit');
    board.remove();
    board.textContent = '2 4\n00\n00\n1 1 1\n1 2 4\n2 2 2\n2 1 3';
    document.body.append(board);
    await board.ready;
    return [limited, board.answer];
  });
  expect(answers).toEqual([-1, 1]);
});

test('takes a range, a start, captions as text, and reports each move', async ({
  page,
  publish,
}) => {
  const caption = `<span data-move="3">${markup.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</span>`;
  await page.goto(
    publish(
      post(
        element(
          `code="${smallCode}" from="1" to="4" move="3" speed="50" controls="basic"`,
          caption,
        ),
      ),
    ),
  );
  const board = boardIn(page);
  await expect(board.locator('.words')).toHaveText(markup);
  await expect(board.getByRole('button')).toHaveCount(3);
  const heard = await board.evaluate(async (board) => {
    board.move = -5;
    const moves = [[board.move]];
    board.addEventListener('move', ({ detail }) => moves.push([detail.move, detail.record.piece]));
    board.play();
    while (board.playing) await new Promise(requestAnimationFrame);
    return moves;
  });
  expect(heard).toEqual([[1], [2, 2], [3, 3], [4, 4]]);
});

test('autoplay rests on its opening, and a board out of sight is drawn once', async ({
  page,
  publish,
}) => {
  await page.clock.install();
  await page.goto(
    publish(post(`${element('autoplay')}<div style="height:3000px"></div>${element()}`)),
  );
  await expect
    .poll(() => pixelIn(page.locator('newgame2-board').last(), 3, 1, 0.5, 0.13))
    .toBe(colours.red);
  await page.clock.pauseAt(Date.now() + 60_000);
  await boardIn(page).evaluate((board) => board.show(board.timeline));
  await page.clock.runFor(1000);
  await expectMove(boardIn(page), 0);
  await page.clock.runFor(1200);
  await expectMove(boardIn(page), 1);
});

test('shows bad input in place', async ({ page, publish }) => {
  await page.goto(
    publish(
      post(
        element('', '4 4\n0 0') +
          element(`code="${smallCode.slice(0, -1)}"`) +
          element('mistake="nope"'),
      ),
    ),
  );
  await expect(page.getByRole('alert')).toHaveText([
    /Line 2, column 1: 2 cells where 4 are due/,
    /cut short/,
    /known mistakes/,
  ]);
  expect(
    await boardIn(page).evaluate((board) => board.ready.then(() => board.error.problem.fault)),
  ).toBe('rowLength');
});

test('keeps its size from the first paint, whatever the host’s CSS', async ({ page, publish }) => {
  const measure =
    '<script>window.early = document.querySelector("newgame2-board").offsetHeight</script>';
  const hostile =
    '<style>div,button,canvas,svg,input{display:none!important}body{font:60px/4 serif;text-transform:uppercase;color:#eee;background:#000}</style>';
  await page.goto(publish(post(element() + measure)));
  const height = await page.evaluate(() => window.early);
  await expectAlive(boardIn(page));
  await expect(boardIn(page)).toHaveJSProperty('offsetHeight', height);
  await page.goto(publish(post(hostile + element())));
  await expect.poll(() => pixelIn(boardIn(page), 1, 1)).toBe('#363b49');
  await expect(boardIn(page)).toHaveJSProperty('offsetHeight', height);
});

test('takes keys only when focused, lets the page scroll, and stops drawing out of sight', async ({
  page,
  publish,
}) => {
  await page.goto(
    publish(post(`${element()}${element('autoplay loop')}<div style="height:5000px"></div>`)),
  );
  await expect(page.locator('newgame2-board').last()).toHaveJSProperty('playing', true);
  await page.keyboard.press('ArrowRight');
  await expectMove(boardIn(page), 0);
  const drawsIn = await countDraws(page);
  await expect.poll(() => drawsIn()).toBeGreaterThan(5);
  await boardIn(page).hover();
  await page.mouse.wheel(0, 3000);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(2500);
  await expect.poll(() => drawsIn()).toBe(0);
});

test('fifty share one module', async ({ page, publish }) => {
  const count =
    '<script>const {instantiate} = WebAssembly; window.modules = 0; WebAssembly.instantiate = (...args) => (modules++, instantiate(...args))</script>';
  await page.goto(publish(post(element().repeat(50), count + script)));
  await expect(page.locator('newgame2-board').last()).toHaveJSProperty('answer', 2);
  expect(await page.evaluate(() => window.modules)).toBe(1);
});
