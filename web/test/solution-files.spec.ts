/** Solutions as people really bring them: in files, several at once, or copied from a blog. */

import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { button, expect, markup, test } from './support.js';

const right = readFileSync('wasm/check/test/solutions/splice.js', 'utf8');
const slow = { timeout: 80_000 };

test.beforeEach(async ({ page }) => {
  await page.goto('.?view=check');
  await page.locator('.cm-content').waitFor();
});

/** Onto the editor, which would paste their text if it were let. */
async function drop(page, files: Record<string, string>) {
  const dataTransfer = await page.evaluateHandle((files) => {
    const transfer = new DataTransfer();
    for (const [name, text] of Object.entries(files)) transfer.items.add(new File([text], name));
    return transfer;
  }, files);
  await page.dispatchEvent('.cm-content', 'drop', { dataTransfer });
}

test('several dropped files make a table, whose rows open, and which can be shared', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.locator('.cm-content').fill('// my own');
  await drop(page, {
    'b.js': `require('fs').readFileSync('input.txt');\n${right}`,
    'c.js': 'console.log(0)',
    '=a.js': '\nlet let',
    [`d${markup}.md`]: 'notes',
  });
  const rows = page.locator('.group tbody tr');
  await expect(rows).toHaveText(
    [
      /^=a\.jsCompile error2/,
      /^b\.jsFix before submitting1It reads input\.txt/,
      /^c\.jsWrong answer/,
      /^d<img.*Not judgedThis is not a source file/,
    ],
    slow,
  );
  await expect(page.locator('.cm-content')).toHaveText('// my own');

  await button(page, 'c.js').click();
  await expect(page.locator('#verdict')).toContainText('Wrong answer');
  await expect(page.locator('#verdict')).toBeInViewport();
  await expect(page.locator('.cm-content')).toHaveText('console.log(0)');
  expect((await new AxeBuilder({ page }).include('.group').analyze()).violations).toEqual([]);

  await button(page, 'Copy as Markdown').click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(
    '| c.js | Wrong answer |',
  );
  const saving = page.waitForEvent('download');
  await button(page, 'Save as CSV').click();
  expect(readFileSync(await (await saving).path(), 'utf8')).toContain(`"'=a.js","Compile error"`);

  await button(page, 'Drafts…').click();
  await expect(page.locator('.draft')).toHaveText([/my own/]);
});

test('a group can be stopped, and taken up again', async ({ page }) => {
  // A request that is never answered holds the first check.
  await page.route('**/quickjs.wasm', () => {});
  await drop(page, { 'a.js': 'let let', 'b.js': 'let let' });
  await button(page, 'Stop the group').click();
  await expect(page.locator('.group tbody tr')).toHaveText([/Waiting/, /Waiting/]);
  await page.unrouteAll({ behavior: 'ignoreErrors' });
  await button(page, 'Check the rest').click();
  await expect(page.locator('.badge')).toHaveText(['Compile error', 'Compile error']);
});

test('a file saved by Korean Windows opens whole, in the language of its name', async ({
  page,
}) => {
  const choosing = page.waitForEvent('filechooser');
  await button(page, 'Open…').click();
  const buffer = Buffer.from('b8bb203d2031202f2f208c63', 'hex');
  await (await choosing).setFiles({ name: 'a.js', mimeType: 'text/plain', buffer });
  await expect(page.locator('.cm-content')).toHaveText('말 = 1 // 똠');
  await expect(button(page, 'JavaScript')).toHaveAttribute('aria-pressed', 'true');
});

test('code from a blog gets its cause, and is cleaned by one press', async ({ page }) => {
  await drop(page, { 'a.js': '1 const\u00a0n = 0;\n2 console.log(n);' });
  await expect(page.locator('.cm-content')).toContainText('console');
  await button(page, 'Check').click();
  await expect(page.locator('.report')).toContainText('line numbers were copied');
  await button(page, 'Clean it and check again').click();
  await expect(page.locator('#verdict')).toHaveText('Wrong answer', slow);
  expect(await page.locator('.cm-line').allTextContents()).toEqual([
    'const n = 0;',
    'console.log(n);',
  ]);
});

test('Tab indents as the code does, and leaves the editor after Escape', async ({ page }) => {
  const editor = page.locator('.cm-content');
  const lastLine = () => page.locator('.cm-line').last().textContent();
  await editor.fill('x');
  await editor.press('Tab');
  expect(await lastLine()).toBe('    x');
  await expect(page.getByText('To leave: Esc, then Tab')).toBeVisible();
  await editor.press('Escape');
  await page.keyboard.press('Tab');
  await expect(editor).not.toBeFocused();

  await drop(page, { 'a.py': 'if x:\n\ty\nz' });
  await expect(editor).toContainText('if x');
  await editor.press('ControlOrMeta+End');
  await editor.press('Tab');
  expect(await lastLine()).toBe('\tz');
});
