import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { encode, loadEngine, parse } from '../../wasm/api/engine.js';
import {
  boardIn,
  button,
  download,
  expect,
  expectMove,
  markup,
  openWith,
  small,
  smallCode,
  test,
} from './support.js';

const local = /\/\/(127\.0\.0\.1|localhost)|file:\/\/\//;

const html = (input: string, ...args: string[]) =>
  execFileSync(process.execPath, ['dist/lib/cli.js', 'html', ...args], {
    input,
    env: { ...process.env, LC_ALL: 'C' },
    maxBuffer: 2 ** 23,
  });

async function openOffline(page, content: Buffer) {
  expect(local.test(content.toString())).toBe(false);
  const file = test.info().outputPath('saved.html');
  writeFileSync(file, content);
  await page.context().setOffline(true);
  await page.goto(pathToFileURL(file).href);
}

test('no snippet points at this computer, and the first needs nothing else', async ({
  page,
  publish,
}) => {
  // From disk, where the page can fetch nothing.
  await page.goto(`${pathToFileURL(resolve('dist/site/index.html'))}#${smallCode}`);
  await button(page, 'Embed').click();
  await page.getByLabel('Address of your published copy').fill('localhost:8000');
  await expect(page.getByRole('dialog')).toContainText('readers cannot reach it');
  await page.getByLabel('Caption for move 0').fill(markup);
  const snippets = () =>
    page
      .getByRole('textbox', { name: 'Snippet' })
      .evaluateAll((boxes) => boxes.map((box) => box.value));
  await expect.poll(async () => (await snippets()).length).toBe(1);
  const [first] = await snippets();
  for (const host of await page
    .getByRole('group', { name: 'Where you write' })
    .getByRole('button')
    .all()) {
    await host.click();
    expect(local.test(`${await snippets()}`)).toBe(false);
  }

  const post = publish(first, { 'Content-Type': 'text/html; charset=euc-kr' });
  const asked: string[] = [];
  page.on('request', (request) => asked.push(request.url()));
  await page.goto(post);
  await expect(boardIn(page).locator('.words')).toHaveText(markup);
  expect(asked.filter((url) => !/^data:|favicon/.test(url))).toEqual([post]);
});

test('a saved figure plays offline, and the command writes the same page', async ({ page }) => {
  const caption = `</script><!-- ${markup} 빨간색`;
  await openWith(page);
  await button(page, 'Embed').click();
  await page.getByLabel('Caption for move 0').fill(caption);
  await page.getByLabel('To move').fill('3');
  await page.getByLabel('To move').blur();
  const saved = await download(page, 'Save as HTML');
  expect(saved.equals(html(small, '--to', '3', '--caption', `0:${caption}`))).toBe(true);

  await openOffline(page, saved);
  await expect(boardIn(page).locator('.words')).toHaveText(caption);
  await boardIn(page).press('End');
  await expectMove(boardIn(page), 3);
});

test('“Copy link” offers a file instead; a saved puzzle gives hints, offline or uploaded', async ({
  page,
  publish,
}) => {
  await loadEngine();
  const puzzle = encode(
    parse('4 4\n0000\n0000\n0000\n0000\n1 1 1\n1 2 1\n1 3 1\n2 4 4')[0].game,
    0,
    1,
  );
  await page.goto(`.#${puzzle}`);
  await button(page, 'Copy link').click();
  const saved = await download(page, 'Save as HTML');
  expect(saved.equals(html(puzzle))).toBe(true);

  for (const open of [() => page.goto(publish(`${saved}`)), () => openOffline(page, saved)]) {
    await open();
    await button(page, 'Hint').click();
    await expect(page.locator('.outcome')).toContainText(/Turn a piece|Paint a cell/);
    await expect(page.getByRole('link')).toHaveCount(0);
  }
});

test('a game with a mistake is saved beside the right one', async ({ page }) => {
  await loadEngine();
  await openOffline(page, html(encode({ ...parse(small)[0].game, mistakes: [0] })));
  await expect(page.locator('newgame2-run figcaption')).toHaveText([/mistake/, /rules/]);
});
