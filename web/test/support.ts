import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import {
  type BrowserContext,
  test as base,
  expect,
  type Locator,
  type Page,
} from '@playwright/test';
import sirv from 'sirv';

export { expect };

/** Ends on turn 2, at move 5. Move 4 bounces off the edge onto red, with a rider. */
export const small = '4 4\n0 0 0 0\n0 0 0 0\n1 0 0 0\n0 0 0 0\n4 2 2\n2 1 4\n3 1 2\n4 1 4\n';
export const smallCode = 'ng1F0lMAUqOPWO3jCYe4W1nzW4';
export const markup = '<img src=x onerror="window.pwned=1">&amp;</span>{{x}}';

export const strictCsp = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

type Publish = (html: string, headers?: Record<string, string>) => string;

export const test = base.extend<{ publish: Publish; faultless: undefined }>({
  /** Another origin, with the site under /sub/path/. Returns the address of the page it is given. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  publish: async ({}, use) => {
    const pages = new Map<string, Parameters<Publish>>();
    const site = sirv('dist/site', {
      setHeaders: (response) => response.setHeader('Content-Security-Policy', strictCsp),
    });
    const server = createServer((request, response) => {
      const [html, headers] = pages.get(request.url ?? '') ?? [];
      if (html !== undefined)
        response
          .writeHead(200, { 'Content-Type': 'text/html; charset=utf-8', ...headers })
          .end(html);
      else if (request.url?.startsWith('/sub/path/'))
        site(Object.assign(request, { url: request.url.slice(9) }), response);
      else response.writeHead(404).end();
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    await use((...page) => {
      pages.set(`/${pages.size}`, page);
      return `http://127.0.0.1:${(server.address() as AddressInfo).port}/${pages.size - 1}`;
    });
    server.closeAllConnections();
    server.close();
  },

  /** Every test also fails on an uncaught error or a breach of the CSP. */
  faultless: [
    async ({ context }, use) => {
      const faults: string[] = [];
      context.on('weberror', (error) => faults.push(`${error.error().stack}`));
      context.on(
        'console',
        (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()),
      );
      await use(undefined);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

type Scope = Pick<Page, 'locator'>;
export const boardIn = (scope: Scope) => scope.locator('newgame2-board').first();
export const inputOf = (page: Page) => page.getByRole('textbox', { name: /^(Input|입력)$/ });
export const answerOf = (page: Page) => page.locator('.answer output');
export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

export const published = 'https://me.example/game/';

/** Gives the playground a published address, behind which the built site stands in. */
export async function publishSite(context: BrowserContext) {
  await context.route(`${published}**`, (route) =>
    route.fulfill({
      path: `dist/site/${new URL(route.request().url()).pathname.slice('/game/'.length)}`,
    }),
  );
  await context.addInitScript((address) => {
    if (origin.startsWith('http://127.')) localStorage.setItem('newgame2:site', address);
  }, published);
}

export async function download(page: Page, name: string) {
  const started = page.waitForEvent('download');
  await button(page, name).click();
  return readFileSync(await (await started).path());
}

/** Opens one of the Play screen's folded panels. */
export const unfold = (page: Page, panel: 'editing' | 'moves' | 'pieces' | 'settings') =>
  page.locator(`#${panel}-title[aria-expanded=false]`).click();

export const expectMove = (board: Locator, move: number) =>
  expect(board).toHaveJSProperty('move', move);

export async function openWith(page: Page, text = small) {
  await page.goto('.');
  await inputOf(page).fill(text);
}

/** A point in a cell, as shares of its width and height, from the canvas's corner. */
async function pointIn(board: Locator, row: number, col: number, across = 0.5, down = 0.5) {
  const size = await board.evaluate((element) => element.timeline.game.board.size);
  const at = (line: number, share: number) => 0.05 + (0.95 * (line - 1 + share)) / size;
  return { x: at(col, across), y: at(row, down) };
}

export async function centreOf(
  board: Locator,
  row: number,
  col: number,
): Promise<[number, number]> {
  await board.locator('canvas').scrollIntoViewIfNeeded();
  const box = await board.locator('canvas').boundingBox();
  const { x, y } = await pointIn(board, row, col);
  return [box.x + x * box.width, box.y + y * box.height];
}

export const colours = {
  white: '#f1f0ea',
  red: '#f9c9c0',
  gold: '#f2a500',
  piece1: '#c2500a',
  piece4: '#2b3140',
  piece5: '#bb1f6c',
};

export async function pixelIn(board: Locator, row: number, col: number, across = 0.5, down = 0.5) {
  return board.locator('canvas').evaluate(
    (canvas, { x, y }) => {
      const [red, green, blue] = canvas
        .getContext('2d')
        .getImageData(x * canvas.width, y * canvas.height, 1, 1).data;
      return `#${((red << 16) | (green << 8) | blue).toString(16).padStart(6, '0')}`;
    },
    await pointIn(board, row, col, across, down),
  );
}

/** The colour beside the number of a lone piece, or of the lower or upper of two. */
export const chipIn = (board: Locator, row: number, col: number, which = 'lone') =>
  pixelIn(board, row, col, 0.165, { lone: 0.5, lower: 0.71, upper: 0.29 }[which]);

/** Counts whole redraws of any canvas from now on. */
export async function countDraws(page: Page) {
  await page.evaluate(() => {
    const { fillRect } = CanvasRenderingContext2D.prototype;
    window.draws = 0;
    CanvasRenderingContext2D.prototype.fillRect = function (...box) {
      window.draws++;
      fillRect.apply(this, box);
    };
  });
  return (frames = 20) =>
    page.evaluate(async (frames) => {
      const before = window.draws;
      for (let frame = 0; frame < frames; frame++) await new Promise(requestAnimationFrame);
      return window.draws - before;
    }, frames);
}
