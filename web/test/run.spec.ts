/** A program's run beside the right game: in the checker, in a saved report, and in a post. */

import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { encode, loadEngine, parse, withOptions } from '../../wasm/api/engine.js';
import { button, download, expect, expectMove, markup, openWith, small, test } from './support.js';

const right = `${readFileSync('wasm/check/test/solutions/splice.js', 'utf8')}// </script>${markup}`;
/** Line 18 sorts where it should flip. */
const wrong = right.replace('moving.reverse()', 'moving.sort()');
const frozen = readFileSync('wasm/publish/test/recording-v1.txt', 'utf8').trim();

const slow = { timeout: 150_000 };
test.describe.configure({ timeout: 240_000 });

const runIn = (scope: Pick<Page, 'locator'>) => scope.locator('newgame2-run').first();
const moveOf = (run) => run.evaluate((element) => element.move);

async function enter(page: Page, source: string) {
  await button(page, 'JavaScript').click();
  await page.locator('.cm-content').fill(source);
}

async function check(page: Page, source: string) {
  await page.goto('.?view=check');
  await enter(page, source);
  await button(page, 'Check').click();
  await expect(runIn(page)).toBeVisible(slow);
  return runIn(page);
}

async function expectSound(page: Page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target)}`)).toEqual(
    [],
  );
  expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
}

async function openFile(page: Page, content: Buffer) {
  const file = test.info().outputPath('saved.html');
  writeFileSync(file, content);
  await page.goto(pathToFileURL(file).href);
}

test('a report opens on the faulty line, steps by line and move, and leads to the editor', async ({
  page,
}) => {
  const run = await check(page, wrong.replace('turn <= 1000', 'turn <= 100'));
  const current = run.locator('.current');
  await expect(run.locator('.headline')).toContainText('Line 18');
  await expect(run.locator('.blamed')).toContainText('moving.sort()');
  await expect(run.locator('.blamed')).toBeInViewport();
  await expect(run.locator('.legend')).toContainText('stack[r][c]');
  await expect(run.locator('.line').last()).toContainText(markup);
  await expect(page.locator('.code-box')).toBeHidden();
  await expectSound(page);

  // The verdict has the focus.
  const opening = await moveOf(run);
  await page.keyboard.press('ArrowLeft');
  await expectMove(run, opening - 1);
  await expect(run.locator('.blamed')).toHaveCount(0);
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('ArrowDown');
  await expectMove(run, opening);
  await run.locator('[data-line="17"]').click();
  await expect(current.locator('.values')).toContainText('moving = [');
  await button(page, 'Next line').click();
  await expect(current).toHaveAttribute('data-line', '18');

  await button(page, 'Next finding').click();
  await expect(page.getByText('Finding 2 of 2')).toBeVisible();
  await expect(run.locator('.blamed')).toContainText('turn <= 100;');
  await expect(page.locator('.evidence')).toContainText('not the board shown above');
  await button(page, 'Edit line 23').click();
  await expect(run.locator('.listing')).toBeHidden();
  await page.keyboard.type('/**/');
  await expect(page.locator('.cm-activeLine')).toContainText('/**/for (let turn');
  await expect(page.locator('.report')).toContainText('about the code as it was');
});

test('a crash shows its line, its message and the game so far', async ({ page }) => {
  const run = await check(page, right.replace('moving.reverse()', 'moving.flip()'));
  await expect(page.locator('#verdict')).toHaveText('Runtime error');
  await expect(run.locator('.blamed')).toContainText('moving.flip()');
  await expect(run.locator('canvas')).toHaveCount(2);
  await expect(run.locator('.note').first()).toContainText('Crashes here');
  await expect(page.getByLabel('Its message')).toHaveValue(/not a function/);
});

test('where the state cannot be read, it says so and shows the counterexample', async ({
  page,
}) => {
  const run = await check(page, 'console.log(0)');
  await expect(page.locator('.report')).toContainText('could not be read');
  await expect(run.locator('figcaption')).toHaveText([/The rules/]);
  await expect(page.locator('.code-box')).toBeVisible();
});

test('a report fits a dark phone, and a post of it holds the chosen lines and no others', async ({
  page,
  publish,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.emulateMedia({ colorScheme: 'dark' });
  const run = await check(page, wrong);
  for (const part of await run.locator('.headline, canvas, .blamed, .buttons').all())
    await expect(part).toBeInViewport({ ratio: 1 });
  await expectSound(page);
  const report = await download(page, 'Save as HTML');
  expect(`${report}`).toContain('Permission is hereby granted');
  await button(page, 'Put this in a post…').click();
  await expectSound(page);
  const dialog = page.getByRole('dialog');
  for (const [label, line] of Object.entries({ 'From line': '17', 'To line': '20' })) {
    await dialog.getByLabel(label).fill(line);
    await dialog.getByLabel(label).blur();
  }
  await dialog.getByLabel('Beside the right game').uncheck();
  await expect(runIn(dialog).locator('canvas')).toHaveCount(1);
  await expect(dialog.getByLabel('Snippet')).toHaveValue(/^<script src="data:.*\n<newgame2-run /);
  const snippet = await dialog.getByLabel('Snippet').inputValue();
  const saving = page.waitForEvent('download');
  await dialog.getByRole('button', { name: 'Save as HTML' }).click();
  const saved = readFileSync(await (await saving).path());
  await button(page, 'GIF or PNG').click();
  const gif = await download(page, 'Save GIF');
  expect([gif.toString('latin1', 0, 6), gif.readUInt16LE(6)]).toEqual(['GIF89a', 680]);

  const expectExcerpt = () =>
    expect(runIn(page).locator('.number')).toHaveText(['17', '18', '19', '20']);
  await page.goto(publish(`<div style="display: grid; place-items: center">${snippet}</div>`));
  await expectExcerpt();
  await expect(runIn(page).locator('canvas')).toBeInViewport();
  await page.context().setOffline(true);
  await openFile(page, saved);
  await expectExcerpt();
  await openFile(page, report);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Wrong answer');
  await expect(runIn(page).locator('.blamed')).toContainText('moving.sort()');
  await expectSound(page);
});

test('the command writes the same view', async ({ page }) => {
  const [source, report] = ['main.js', 'report.html'].map((name) => test.info().outputPath(name));
  writeFileSync(source, wrong);
  spawnSync(process.execPath, ['dist/lib/cli.js', 'check', source, '--html', report]);
  await page.goto(pathToFileURL(report).href);
  await expect(runIn(page).locator('.blamed')).toContainText('moving.sort()');
  await expect(runIn(page).locator('.line').last()).toContainText(markup);
});

test('a right program can be watched on the board in Play, and on a sample', async ({ page }) => {
  await openWith(page);
  await button(page, 'Check my solution').click();
  await enter(page, right);
  await button(page, 'Watch').click();
  const run = runIn(page);
  await expect(page.getByText('It prints 2, which is right')).toBeVisible(slow);
  await expect(run.locator('.strip .right')).toHaveCount(5);
  await run.getByRole('button', { name: 'Play' }).click();
  await expect(run.locator('.sentence')).toContainText('ends the game', slow);
  await expectSound(page);

  await page.getByLabel('On this board').selectOption('Sample 5');
  await button(page, 'Watch').click();
  await expect(page.getByText('It prints 7, which is right')).toBeVisible(slow);
  await button(page, 'Edit the code').click();
  await expect(page.locator('.cm-content')).toBeFocused();
});

test('debug output is followed in the same view, on its own board only', async ({ page }) => {
  await openWith(page);
  await button(page, 'Check my solution').click();
  await page.getByText('Paste its debug output').click();
  const output = page.getByLabel('What your program printed');
  await output.fill(
    '@ 1 1 4 1 2 [4, 1]\n@ 1 2 3 1 4 [3, 2]\n@ 1 3 3 2 1 [3, 2]\n@ 1 4 3 1 3 [4, 1]',
  );
  await expect(runIn(page).locator('.blamed')).toContainText('@ 1 4 3 1 3 [4, 1]');
  await expectMove(runIn(page), 4);
  await page.getByLabel('On this board').selectOption('Sample 1');
  await expect(output).toBeEmpty();
  await expect(runIn(page)).toBeHidden();
});

test('a link with a mistake opens the comparison, which reaches all of a long game', async ({
  page,
}) => {
  await loadEngine();
  const game = withOptions(parse(small)[0].game, { mistakes: ['bounce-ignores-red'] });
  await page.goto(`.#${encode(game, 400)}`);
  const run = runIn(page);
  await expectMove(run, 400);
  await expect(run.locator('figcaption')).toHaveText([/prints 128/, /answer 2/]);
  await expect(run.locator('.advice')).toContainText('lands on red without flipping');
  await button(page, 'Earlier moves').click();
  await expectMove(run, 250);
  await button(page, 'Go to the wrong move').click();
  await expect(page).toHaveURL(new RegExp(`#${encode(game, 4)}$`));
  await expectSound(page);
});

test('with the published script, an old recording plays and a bad one says why', async ({
  page,
  publish,
}) => {
  const pack = (value) => gzipSync(JSON.stringify(value)).toString('base64');
  const elements = [frozen, frozen.slice(0, -80), pack({ version: 1 }), pack({ version: 2 })].map(
    (recording) => `<newgame2-run recording="${recording}"></newgame2-run>`,
  );
  const html = `<html lang="ko"><script src="/sub/path/run.js"></script>${elements.join('')}`;
  await page.goto(publish(html, { 'Content-Security-Policy': "default-src 'self'" }));
  await expect(runIn(page).locator('.headline')).toHaveText('18번째 줄 말이 쌓인 순서가 틀립니다.');
  await expect(page.getByRole('alert')).toHaveText([/잘리거나/, /잘리거나/, /새로운 버전/]);
});
