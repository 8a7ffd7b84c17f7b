/** The main path in the system's own Firefox, which Playwright cannot drive and Puppeteer can. */

import { readFileSync } from 'node:fs';
import puppeteer from 'puppeteer-core';
import { which } from '../../wasm/scripts/shell.mjs';
import { expect, test } from './support.js';

const executablePath = process.env.FIREFOX ?? which('firefox-esr') ?? which('firefox');

test('open, edit, step, link, embed, generate and check, in Firefox', async ({
  baseURL,
  publish,
}) => {
  test.skip(!executablePath && !process.env.CI, 'Firefox is not installed');
  test.setTimeout(240_000);
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath,
    defaultViewport: { width: 1340, height: 900 },
  });
  try {
    const page = await browser.newPage();
    const press = (name: string) => page.locator(`::-p-xpath(//button[.="${name}"])`).click();
    const text = (selector: string) =>
      expect.poll(
        () => page.$eval(selector, (found) => found.value ?? found.textContent).catch(() => ''),
        { timeout: 120_000 },
      );
    const move = () =>
      expect.poll(() => page.$eval('newgame2-board', (board) => board.move).catch(() => -1));

    await page.goto(`${baseURL}?lang=en`);
    await text('output').toBe('7');
    // A board pasted into the middle of another takes its place.
    await page.focus('textarea');
    await page.keyboard.down('Control');
    for (const key of ['a', 'c', 'Home', 'ArrowRight', 'v']) await page.keyboard.press(key);
    await page.keyboard.up('Control');
    await page.waitForFunction(() => Object.keys(localStorage).join().includes('board:'));
    await text('textarea').toMatch(/^6 10\n0 1 2/);

    await press('Edit the board');
    await press('Blue');
    await page.click('.surface', { offset: { x: 10, y: 10 } });
    await text('textarea').toMatch(/^6 10\n2 1 2/);
    await page.waitForFunction(() => history.state.board.content.text.startsWith('6 10\n2'));
    const edited = await page.evaluate(() => location.href);
    await page.keyboard.press('ArrowRight');
    await move().toBe(1);
    await expect.poll(() => page.evaluate(() => location.href)).not.toBe(edited);
    const link = await page.evaluate(() => location.href);

    await press('Embed');
    await text('dialog textarea').toContain('<newgame2-board');
    await page.goto(publish(await page.$eval('dialog textarea', (box) => box.value)));
    await move().toBe(1);
    // Firefox reports a dark switch that fades differently from Chromium.
    await page.$eval('body', (body) => {
      body.style.cssText = 'color: white; transition: color 0.5s';
    });
    await expect
      .poll(() => page.$eval('newgame2-board >>> .root', (root) => getComputedStyle(root).color))
      .toBe('rgb(233, 235, 241)');
    await page.goto(link);
    await text('textarea').toMatch(/^6 10\n2 1 2/);
    await press('Generate…');
    await press('Generate');
    await text('output').toBe('1000');

    await press('Check my solution');
    await page.waitForSelector('.code-box >>> .cm-content');
    const source = readFileSync('wasm/check/test/solutions/slices.py', 'utf8').replace(
      'turn < 1000',
      'turn <= 1000',
    );
    await page.$eval(
      '.code-box >>> .cm-content',
      (editor, source) => {
        editor.focus();
        document.execCommand('insertText', false, source);
      },
      source,
    );
    await press('Check');
    await text('newgame2-run >>> .blamed').toContain('turn <= 1000');
  } finally {
    await browser.close();
  }
});
