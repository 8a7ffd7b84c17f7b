import { decode, loadEngine } from '../../wasm/api/engine.js';
import { ask } from '../../wasm/api/searcher.js';
import { expectInSight, phone, tapCell } from './practice.js';
import { boardIn, button, expect, inputOf, published, publishSite, test } from './support.js';

/** By turn 1, it has two solutions. */
const twoWays = '4 4\n0000\n0000\n0000\n0000\n1 1 1\n1 2 1\n1 3 1\n2 4 4';
const twoWaysCode = 'ng1J0hKWVXDelIVFvsNtfU93xliSs2';

const outcome = (scope) => scope.locator('.outcome');
const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());
const codeOf = (page) => new URL(page.url()).hash.slice(1);

test.beforeAll(loadEngine);
test.beforeEach(async ({ context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await publishSite(context);
});

/** Does something that opens another puzzle, and gives that puzzle's code. */
async function deal(page, action) {
  const before = codeOf(page);
  await action();
  await expect(page).toHaveURL(({ hash }) => hash.startsWith('#ng') && hash !== `#${before}`);
  return codeOf(page);
}

async function openPractice(page, mode: string) {
  await page.goto('.?view=puzzles');
  return deal(page, () => button(page, mode).click());
}

async function choose(page, wins: boolean) {
  const { game, goal } = decode(codeOf(page));
  const index = (await ask('choices', game, goal)).findIndex(({ ends }) => ends > 0 === wins);
  await page.locator('.choices button').nth(index).click();
  await boardIn(page).press('End');
}

test('three solves lead to the next level, and a reveal is not one', async ({ page }) => {
  await openPractice(page, 'Puzzles');
  await expect(page.locator('.task')).toContainText('stack of 4 ends the game within 1 turn.');
  await expect(page.locator('.choices button')).toHaveCount(4);
  await button(page, 'Reveal').click();
  await expect(page.locator('.choices .playing, .choices .right')).toHaveCount(1);
  await choose(page, true);
  await expect(outcome(page)).toContainText('Revealed');
  await expect(page.getByRole('img', { name: '0 solved' })).toBeVisible();

  for (let solved = 1; solved <= 3; solved++) {
    await deal(page, () => button(page, 'Next puzzle').click());
    await choose(page, true);
    await expect(page.getByRole('img', { name: `${solved} solved` })).toBeVisible();
  }
  await deal(page, () => button(page, 'On to level 2').click());
  await expect(page.getByLabel('Level')).toHaveValue('2');
});

test('every level fits a phone', async ({ page }) => {
  await page.setViewportSize(phone);
  await openPractice(page, 'Puzzles');
  for (const level of '23456') {
    await deal(page, () => page.getByLabel('Level').selectOption(level));
    await button(page, 'Hint').click();
    await expect(outcome(page)).toHaveText(level < '5' ? /completes the stack/ : /Turn a|Paint a/);
    await expectInSight(page);
  }
});

test('a puzzle in progress outlasts leaving, another mode and a reload', async ({ page }) => {
  const code = await openPractice(page, 'Puzzles');
  await choose(page, false);
  await expect(outcome(page)).toContainText('Not this one');
  await button(page, 'Play').click();
  expect(await deal(page, () => button(page, 'Practice').click())).toBe(code);
  await deal(page, () => button(page, 'Daily').click());
  expect(await deal(page, () => button(page, 'Puzzles').click())).toBe(code);
  await page.reload();
  await expect(page.locator('.choices .wrong')).toHaveCount(1);
});

test('the daily puzzle is the same for all, and its result holds no solution', async ({ page }) => {
  await page.clock.setFixedTime('2030-03-01T12:00');
  const code = await openPractice(page, 'Daily');
  expect(decode(code)).toEqual(await ask('makePuzzle', 4, 20300301));
  await choose(page, false);
  await choose(page, true);
  await button(page, 'Copy result').click();
  expect(await clipboard(page)).toBe(
    `New Game 2 · Daily puzzle, 2030-03-01\n🟥🟩 Solved in 2 tries!\n${published}index.html#${code}`,
  );

  await page.clock.setFixedTime('2030-03-02T12:00');
  await deal(page, () => button(page, 'Daily').click());
  await expect(page.locator('.standing')).toContainText('1 day in a row');
  await choose(page, true);
  await expect(page.locator('.standing')).toContainText('2 days in a row');
});

test('progress that version 1 stored is read whole', async ({ page }) => {
  const round = 'nq12ng1H07mDR8qcrrs0VYAsuH991nJ0ng1H0nzjVJLmVrfav6ehp7fb1az0';
  // As released. Never edit it.
  const frozen = {
    'newgame2:practice:place': `{"version":1,"content":{"level":2,"open":"${twoWaysCode}","round":"${round}"}}`,
    [`newgame2:practice:puzzle:${twoWaysCode}`]:
      '{"version":1,"content":{"tried":["2 4 4 2","2 4 4 3"],"hints":1,"level":2,"result":"solved"}}',
    [`newgame2:practice:round:${round}`]:
      '{"version":1,"content":{"answers":[{"row":2,"col":2,"stack":[1,4],"direction":2,"ends":false}]}}',
  };
  await page.addInitScript((values) => Object.assign(localStorage, values), frozen);
  await page.goto('.?view=puzzles');
  await expect(outcome(page)).toHaveText('Solved in 2 tries, with 1 hint!');
  await expect(page.getByLabel('Level')).toHaveValue('2');
  await button(page, 'What happens next?').click();
  await expect(page.locator('.pips')).toHaveText('✓2');
});

test('a link copied just after typing the goal has that goal, and plays in a sandboxed frame', async ({
  page,
  publish,
}) => {
  await page.goto('.');
  await inputOf(page).fill(twoWays);
  await button(page, 'Make a puzzle…').click();
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('It has 2 solutions.');
  for (const goal of [2, 1]) {
    await page.getByLabel('End by turn').fill(`${goal}`);
    await button(dialog, 'Copy link').click({ delay: 100 });
    expect(decode((await clipboard(page)).split('#')[1]).goal).toBe(goal);
  }
  await button(page, 'Copy iframe').click();
  const snippet = await clipboard(page);

  await page.goto(publish(snippet.replace('<iframe', '<iframe sandbox="allow-scripts"')));
  const frame = page.frameLocator('iframe');
  await expect(frame.getByText('Tap any cell')).toBeVisible();
  await tapCell(frame, 4, 2, 4);
  await button(frame, 'left').click();
  await boardIn(frame).press('End');
  await expect(outcome(frame)).toContainText('Not this one');
  await button(frame, 'up').click();
  await expect(outcome(frame)).toContainText('Solved in 2 tries!');
});
