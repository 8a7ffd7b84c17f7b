import { execFileSync } from 'node:child_process';
import {
  answerOf,
  boardIn,
  button,
  centreOf,
  expect,
  inputOf,
  publishSite,
  test,
} from './support.js';

test('generates the board that the command does for the same seed', async ({ page }) => {
  await page.goto('.');
  await button(page, 'Generate…').click();
  await page.getByLabel('A new seed each time').uncheck();
  await page.getByRole('spinbutton', { name: 'Turn', exact: true }).fill('777');
  await button(page, 'Generate').click();
  await expect(answerOf(page)).toHaveText('777');
  const words = 'dist/lib/cli.js generate --size 8 --pieces 7 --ends 777 --seed 1'.split(' ');
  await expect(inputOf(page)).toHaveValue(
    execFileSync(process.execPath, words, { encoding: 'utf8' }),
  );
});

test('a hopeless search can be cancelled, and an impossible one is explained', async ({ page }) => {
  await page.goto('.');
  await button(page, 'Generate…').click();
  await page.getByRole('spinbutton', { name: 'Turn', exact: true }).fill('10000');
  await page.getByLabel('Size N').fill('30');
  await page.getByLabel('Pieces K').fill('100');
  await button(page, 'Generate').click();
  await expect(page.getByRole('progressbar')).toBeVisible();
  await button(page, 'Cancel').click();
  await page.getByLabel('Pieces K').fill('3');
  await button(page, 'Generate').click();
  await expect(page.getByRole('dialog')).toContainText('fewer than 4 pieces cannot end');
  await button(page, 'Open the nearest').click();
  await expect(inputOf(page)).toHaveValue(/^30 3\n/);
});

for (const [trouble, patch, message] of [
  [
    'without SIMD',
    'WebAssembly.compile = () => Promise.reject(new WebAssembly.CompileError());',
    'no WebAssembly SIMD',
  ],
  ['with a dead worker', 'throw new Error("dead");', 'could not be loaded, or stopped'],
]) {
  test(`${trouble}, it says why search is off, and can try again`, async ({ page }) => {
    await page.route(
      '**/search.js',
      async (route) =>
        route.fulfill({
          contentType: 'text/javascript',
          body: patch + (await (await route.fetch()).text()),
        }),
      { times: 1 },
    );
    await page.goto('.');
    await button(page, 'Generate…').click();
    await button(page, 'Generate').click();
    await expect(page.getByRole('dialog')).toContainText(message);
    await expect(answerOf(page)).toHaveText('7');
    await button(page, 'Generate').click();
    await expect(answerOf(page)).toHaveText('1000');
  });
}

test('each level deals a puzzle whose reveal solves it', async ({ page }) => {
  await page.goto('.?view=puzzles');
  for (const [level, size] of [
    ['Easy', 4],
    ['Medium', 5],
    ['Hard', 6],
  ] as const) {
    if (size > 4) await button(page, level).click();
    await expect(page.getByRole('img', { name: `${size} by ${size} board` })).toBeVisible();
    await button(page, 'Hint').click();
    await expect(page.locator('.outcome')).toHaveText(/Turn a piece|Paint a cell/);
    await button(page, 'Reveal').click();
    await expect(boardIn(page)).toHaveJSProperty('playing', true);
    await boardIn(page).press('End');
    await expect(page.locator('.outcome')).toContainText('Solved!');
  }
  await page.reload();
  await expect(button(page, 'Easy')).toHaveAttribute('aria-pressed', 'false');
});

test('a puzzle and an answer name the rules, unless they are 17837’s', async ({ page }) => {
  await page.goto('.');
  await expect(page.locator('.answer .unusual')).toHaveCount(0);
  await page.getByRole('combobox', { name: 'Board' }).selectOption('New Game, sample 5');
  await expect(page.locator('.answer')).toContainText('problem 17780');
  await button(page, 'Make a puzzle…').click();
  await button(page, 'Try it').click();
  await expect(page.locator('.task')).toContainText('only the bottom piece');
});

test('a board becomes a puzzle that is played in a sandboxed frame', async ({
  page,
  publish,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await publishSite(context);
  await page.goto('.');
  await inputOf(page).fill('4 4\n0000\n0000\n0000\n0000\n1 1 1\n1 2 1\n1 3 1\n2 4 4');
  await button(page, 'Make a puzzle…').click();
  await page.getByLabel('End by turn').fill('1');
  await expect(page.getByRole('dialog')).toContainText('It has 2 solutions.');
  await button(page, 'Copy iframe').click();
  const snippet = await page.evaluate(() => navigator.clipboard.readText());

  await page.goto(publish(snippet.replace('<iframe', '<iframe sandbox="allow-scripts"')));
  const frame = page.frameLocator('iframe');
  await expect(boardIn(frame)).toHaveJSProperty('answer', -1);
  await page.mouse.click(...(await centreOf(boardIn(frame), 2, 4)));
  await frame.getByRole('button', { name: 'left' }).click();
  await expect(frame.locator('.outcome')).toContainText('Not yet');
  await frame.getByRole('button', { name: 'up', exact: true }).click();
  await expect(frame.locator('.outcome')).toContainText('Solved! The game ends on turn 1.');
  await frame.getByRole('button', { name: 'Hint' }).click();
  await expect(frame.locator('.outcome')).toContainText(/Turn a piece|Paint a cell/);
});
