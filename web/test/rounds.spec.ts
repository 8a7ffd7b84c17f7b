import { writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { encode, loadEngine, parse } from '../../wasm/api/engine.js';
import { expectInSight, phone, tapCell } from './practice.js';
import { button, download, expect, inputOf, published, publishSite, test } from './support.js';

/** Piece 2, with 1 on it, moves right onto red (1, 3), where 3 stands. Then 3 takes both down. */
const board = '4 4\n0010\n0000\n0000\n0000\n1 1 1\n1 2 1\n1 3 4\n4 4 2';
let round: string;
test.beforeAll(async () => {
  await loadEngine();
  const [{ game }] = parse(board);
  round = `nq12${encode(game, 1)}${encode(game, 2)}`;
});

async function predict(scope, [row, col], stack) {
  await tapCell(scope, 4, row, col);
  for (const piece of stack) await button(scope, `Piece ${piece}`).click();
  await button(scope, stack.length < 3 ? 'Check' : 'Play goes on').click();
}
const feedback = (scope) => scope.locator('.work [role=status]');

test('a wrong prediction is explained by its mistake, and the round is kept and scored', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await publishSite(context);
  await page.goto(`.#${round}에서`);
  await predict(page, [1, 3], [1, 2, 3]);
  await expect(feedback(page)).toContainText('You flipped the pieces already on red too.');
  await expect(page.getByRole('img', { name: 'bottom first: 3, 1, 2.' })).toBeVisible();

  await button(page, 'Play').click();
  await button(page, 'Practice').click();
  await expect(page).toHaveURL(new RegExp(`#${round}$`));
  await page.reload();
  await expect(page.getByRole('img', { name: 'Question 2 of 2' })).toBeVisible();
  await predict(page, [2, 3], [3, 1, 2]);
  await expect(feedback(page)).toContainText('Right!');
  await button(page, 'Next').click();
  await button(page, 'Copy result').click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    `New Game 2 · What happens next?\n🟥🟩 1 of 2 right\n${published}index.html#${round}`,
  );

  await page.locator('.lessons .wrong').click();
  await expect(feedback(page)).toContainText('You flipped');
  await button(page, 'Next').click();
  await button(page, 'Start again').click();
  await expect(page.getByRole('img', { name: 'Question 1 of 2' })).toBeVisible();
});

test('a new round covers every rule, fits a phone, and revealing scores nothing', async ({
  page,
}) => {
  await page.setViewportSize(phone);
  await page.goto('.?view=puzzles');
  for (let question = 0; question < 7; question++) {
    await tapCell(page, 4, 2, 2);
    await expectInSight(page);
    await button(page, 'Reveal').click();
    await expect(feedback(page)).toBeVisible();
    await expectInSight(page);
    await button(page, 'Next').click();
  }
  await expect(page.getByRole('heading', { name: '0 of 7 right' })).toBeVisible();
  expect((await page.locator('.lessons b').allTextContents()).sort().join()).toBe(
    'Blue,Red,Riders,Stuck,The edge,The end,White',
  );
});

test('a round plays in a sandboxed frame, and from a saved file', async ({
  page,
  publish,
}, info) => {
  await page.goto(`.#${round}`);
  await button(page, 'Copy link').click();
  writeFileSync(info.outputPath('round.html'), await download(page, 'Save as HTML'));
  await page.goto(pathToFileURL(info.outputPath('round.html')).href);
  await predict(page, [1, 3], [3, 2]);
  await expect(feedback(page)).toContainText('You left the riders behind.');

  await publishSite(page.context());
  await page.goto(
    publish(
      `<iframe sandbox="allow-scripts" width="700" height="640" src="${published}frame.html#${round}"></iframe>`,
    ),
  );
  const frame = page.frameLocator('iframe');
  await predict(frame, [1, 3], [3, 1, 2]);
  await expect(feedback(frame)).toContainText('Right!');
});

test('a round’s link opens when it is pasted as the input', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('.');
  await page.evaluate((link) => navigator.clipboard.writeText(link), `${published}#${round}\n`);
  await inputOf(page).press('ControlOrMeta+V');
  await expect(page.getByRole('img', { name: 'Question 1 of 2' })).toBeVisible();
});

test('a round whose link was cut says so, and is not what Practice returns to', async ({
  page,
}) => {
  await page.goto(`.#${round.slice(0, -5)}`);
  await expect(page.getByRole('alert')).toContainText(/cut/);
  await button(page, 'Play').click();
  await button(page, 'Practice').click();
  await expect(page.getByRole('img', { name: 'Question 1 of 7' })).toBeVisible();
});
