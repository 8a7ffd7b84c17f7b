import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { unzipSync } from 'fflate';
import { button, expect, markup, test } from './support.js';

const solution = (file: string) => readFileSync(`wasm/check/test/solutions/${file}`, 'utf8');

async function check(page: Page, language: string, source: string) {
  // A report with lit lines takes the editor's place.
  const edit = page.getByRole('button', { name: /^Edit (line|the code)/ });
  if (await edit.isVisible()) await edit.click();
  await button(page, language).click();
  await page.locator('.cm-content').press('ControlOrMeta+a');
  await page.keyboard.press('Backspace');
  await page.keyboard.insertText(source);
  await button(page, 'Check').click();
  return page.locator('.report');
}

const linesShown = (page: Page) => page.locator('.blamed, .suspect');

const slow = { timeout: 150_000 };
test.describe.configure({ timeout: 240_000 });

test('the tutorial’s Python is accepted, and then its mistake is named and shown', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('learn.html');
  const source = (await page.locator('pre').allTextContents()).join('\n\n');
  await page.getByRole('link', { name: 'check your solution' }).click();
  await expect(page.getByText(/The first check downloads \d+ MB/)).toBeVisible();
  await expect(await check(page, 'Python', source)).toContainText('Accepted', slow);

  const report = await check(page, 'Python', source.replace('>= 4', '== 4'));
  await expect(report).toContainText('exactly 4', slow);
  await expect(linesShown(page)).toContainText(['== 4']);

  await report.getByRole('button', { name: /^Edit line/ }).click();
  await page.locator('.cm-content').press('x');
  await expect(report).toContainText('about the code as it was');
  await page.reload();
  await expect(page.locator('.cm-content')).toContainText('n, k = map');
  expect(page.url()).toMatch(/\?view=check#[A-Za-z0-9]{1,80}$/);
});

test('C++ and JavaScript are judged', async ({ page }) => {
  await page.goto('.?view=check');
  const cpp = solution('branches.cpp').replace('turn > 1000', 'turn >= 1000');
  await expect(await check(page, 'C++', cpp)).toContainText('Wrong answer', slow);
  await expect(linesShown(page)).toContainText(['turn >= 1000']);
  await expect(await check(page, 'JavaScript', solution('splice.js'))).toContainText(
    'Accepted',
    slow,
  );
});

test('tells the other failures apart, keeps their words as text, and can be stopped', async ({
  page,
}) => {
  await page.goto('.?view=check');
  await expect(await check(page, 'JavaScript', 'let let')).toContainText('Compile error', slow);
  await expect(
    await check(page, 'JavaScript', `throw new Error(${JSON.stringify(markup)})`),
  ).toContainText('Runtime error', slow);
  expect(await page.getByLabel('Its message').inputValue()).toContain(markup);
  await expect(
    await check(page, 'JavaScript', `console.log('here');\n${solution('splice.js')}`),
  ).toContainText('Remove the debug prints', slow);
  await check(page, 'JavaScript', 'for (;;);');
  await button(page, 'Stop').click();
  await button(page, 'Check').click();
  await expect(page.locator('.report')).toContainText('Time limit exceeded', slow);
});

test('a solution pasted over another is a new draft, and undo does not cross drafts', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('.?view=check');
  const editor = page.locator('.cm-content');
  for (const source of ['import sys', '#include <cstdio>']) {
    await page.evaluate((text) => navigator.clipboard.writeText(text), source);
    await editor.press('ControlOrMeta+a');
    await editor.press('ControlOrMeta+v');
  }
  await expect(button(page, 'C++')).toHaveAttribute('aria-pressed', 'true');
  await editor.press('ControlOrMeta+z');
  await expect(button(page, 'Python')).toHaveAttribute('aria-pressed', 'true');
  await button(page, 'Drafts…').click();
  await page.locator('.draft', { hasText: 'cstdio' }).click();
  await editor.press('ControlOrMeta+z');
  await expect(editor).toHaveText('#include <cstdio>');
});

test('without the runtimes or the editor, it says how to add them and still gives the tests', async ({
  page,
  publish,
}) => {
  await page.route('**/code-editor.js', (route) => route.abort());
  await page.goto(new URL('/sub/path/?view=check', publish('')).href);
  await expect(page.getByText('npm install pyodide')).toBeVisible();
  await expect(page.locator('.code-box textarea')).toBeEditable();
  const started = page.waitForEvent('download');
  await button(page, 'Download the tests').click();
  const files = unzipSync(readFileSync(await (await started).path()));
  const cases = JSON.parse(Buffer.from(files['cph.json']).toString());
  expect(Object.keys(files)).toHaveLength(2 * cases.length + 1);
  expect(Buffer.from(files['test/001.in']).toString()).toBe(cases[0].input);
});
