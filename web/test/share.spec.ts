import type { Page } from '@playwright/test';
import {
  boardIn,
  button,
  centreOf,
  download,
  expect,
  expectMove,
  inputOf,
  markup,
  openWith,
  published,
  publishSite,
  small,
  smallCode,
  test,
} from './support.js';

const snippetOf = (page: Page) =>
  page.getByRole('textbox', { name: 'Snippet', exact: true }).inputValue();

async function enter(page: Page, label: string, number: number) {
  await page.getByLabel(label).fill(`${number}`);
  await page.getByLabel(label).blur();
}

test('each snippet shows the figure as it was composed, with its caption as text', async ({
  page,
  publish,
  context,
}) => {
  await publishSite(context);
  await openWith(page);
  await button(page, 'Embed').click();
  await enter(page, 'From move', 2);
  await page.getByLabel(/Caption for move 2/).fill(markup);
  await expect(boardIn(page.getByRole('dialog')).locator('.words')).toHaveText(markup);
  const reader = await context.newPage();

  for (const host of ['Tistory, HTML', 'iframe', 'Notion']) {
    await button(page, host).click();
    const snippet = await snippetOf(page);
    expect(snippet).not.toMatch(/<img|\{\{/);
    await reader.goto(host === 'Notion' ? snippet : publish(snippet));
    const board = boardIn(host === 'iframe' ? reader.frameLocator('iframe') : reader);
    await expect(board.locator('.words')).toHaveText(markup);
    await board.press('ArrowLeft');
    await expectMove(board, 2);
  }
});

test('captions come back with their game in another tab', async ({ page, context }) => {
  await openWith(page);
  await button(page, 'Embed').click();
  await page.getByLabel(/Caption for move 0/).fill('첫 배치');
  const later = await context.newPage();
  await later.goto(`.#${smallCode}`);
  await button(later, 'Embed').click();
  expect(await snippetOf(later)).toContain('<span data-move="0">첫 배치</span>');

  await enter(later, 'From move', 2);
  await later.getByLabel(/Caption for move 2/).fill('from the other tab');
  await later.close();
  await page.getByLabel(/Caption for move 0/).fill('changed');
  await page.reload();
  await button(page, 'Embed').click();
  expect(await snippetOf(page)).toMatch(/"0">changed<.*"2">from the other tab</);
});

test('captions can follow a changed board, and the figure stays in its range', async ({ page }) => {
  await openWith(page);
  await button(page, 'Embed').click();
  await page.getByLabel(/Caption for move 0/).fill('kept');
  await page.keyboard.press('Escape');
  await inputOf(page).fill(small.replace('0 0 0 0', '0 0 0 1'));
  await button(page, 'Embed').click();
  await button(page, 'Use the last board’s captions').click();
  expect(await snippetOf(page)).toContain('>kept<');

  await enter(page, 'Opens on', 4);
  await enter(page, 'To move', 2);
  await expect(page.getByLabel('Opens on')).toHaveValue('2');
  const preview = boardIn(page.getByRole('dialog'));
  await preview.press('Home');
  await preview.press('Space');
  await expectMove(preview, 2);
});

test('a range is taken in either order, and it and the opening outlast captions and a reload', async ({
  page,
}) => {
  await page.goto('.');
  await button(page, 'Embed').click();
  await enter(page, 'From move', 5);
  await enter(page, 'To move', 12);
  await enter(page, 'From move', 20);
  await enter(page, 'To move', 3);
  await expect(page.getByRole('dialog')).toContainText('has moves 3 to 20');
  await enter(page, 'To move', 30);
  await enter(page, 'Opens on', 22);
  await boardIn(page.getByRole('dialog')).press('End');
  await page.getByLabel('Caption for move 30').fill('the last');
  const composed = await snippetOf(page);
  expect(composed).toContain('from="20" to="30"><span data-move="30">');

  await page.keyboard.press('Escape');
  await boardIn(page).press('End');
  await page.reload();
  await button(page, 'Embed').click();
  await expect(page.getByLabel('Opens on')).toHaveValue('22');
  expect((await snippetOf(page)) === composed).toBe(true);
});

test('opens a figure’s choices as version 1 stored them', async ({ page }) => {
  await page.addInitScript((code) => {
    localStorage.setItem(
      `newgame2:figure:${code}`,
      '{"version":1,"choices":{"move":0,"from":1,"to":4,"loop":true,"theme":"dark","controls":"basic"}}',
    );
  }, smallCode);
  await page.goto(`.#${smallCode}`);
  await button(page, 'Embed').click();
  expect(await snippetOf(page)).toContain('from="1" to="4" loop theme="dark" controls="basic">');
});

test('snippets point at the published site', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await openWith(page);
  await button(page, 'Embed').click();
  await button(page, 'velog, GitHub').click();
  await page.getByLabel('Address of your published copy').fill('me.example/game(2)/embed.js');
  await button(page, 'Copy').click();
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  expect(await clipboard()).toBe(
    `[![New Game 2, move by move](newgame2.gif)](https://me.example/game%282%29/index.html#${smallCode})`,
  );
  await page.keyboard.press('Escape');
  await button(page, 'Copy link').click();
  await expect.poll(clipboard).toBe(`https://me.example/game(2)/index.html#${smallCode}`);
});

test('sample 5 makes a GIF under 1.5 MB, and a PNG; a failed download and a cancel lose nothing', async ({
  page,
}) => {
  await page.goto('.');
  await button(page, 'GIF').click();
  await page.route('**/gif.js', (route) => route.abort(), { times: 1 });
  await button(page, 'Save GIF').click();
  await expect(page.getByRole('dialog').locator('.alert')).toContainText('could not be downloaded');
  await button(page, 'Save GIF').click();
  await button(page, 'Cancel').click();

  const gif = await download(page, 'Save GIF');
  expect(gif.length).toBeLessThan(1_500_000);
  const frames = await page.evaluate(async (base64) => {
    const decoder = new ImageDecoder({ type: 'image/gif', data: Uint8Array.fromBase64(base64) });
    await decoder.tracks.ready;
    return decoder.tracks.selectedTrack.frameCount;
  }, gif.toString('base64'));
  expect(frames).toBeGreaterThan(63 * 4);
  expect((await download(page, 'Save PNG of move 0')).subarray(1, 4).toString()).toBe('PNG');
  // A page cannot know that a download went through, so it shows the picture and claims nothing.
  await expect(page.getByRole('img', { name: 'newgame2.png' })).toHaveJSProperty(
    'naturalWidth',
    960,
  );
  await expect(page.getByRole('dialog')).not.toContainText('Saved');
});

for (const [width, height] of [
  [240, 200],
  [320, 640],
  [900, 260],
  [700, 700],
]) {
  test(`the frame view fits ${width}×${height}, in a sandbox`, async ({
    page,
    publish,
    baseURL,
  }) => {
    await page.goto(
      publish(
        `<iframe sandbox="allow-scripts" width=${width} height=${height} src="${baseURL}frame.html#${smallCode}"></iframe>`,
      ),
    );
    const frame = page.frameLocator('iframe');
    await frame.getByRole('button', { name: 'Next move' }).click();
    await expectMove(boardIn(frame), 1);
    await expect(frame.getByRole('link')).toHaveAttribute('href', /index\.html#ng1/);
    expect(
      await frame.locator('html').evaluate((root) => [root.scrollWidth, root.scrollHeight]),
    ).toEqual([width, height]);
    expect((await frame.locator('canvas').boundingBox()).width).toBeGreaterThan(
      Math.min(width, height) * 0.5,
    );
  });
}

test('an editable frame hands the edited board to the playground, and saves no draft', async ({
  page,
}) => {
  await page.goto(`frame.html?edit#${smallCode}`);
  await button(page, 'Blue').click();
  await page.mouse.click(...(await centreOf(boardIn(page), 1, 1)));
  await expect(page.getByRole('link')).not.toHaveAttribute('href', new RegExp(smallCode));
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  await page.goto(await page.getByRole('link').getAttribute('href'));
  await expect(inputOf(page)).toHaveValue(small.replace('0 0 0 0', '2 0 0 0'));
});

test('an editable frame keeps its range until the reader asks to edit', async ({ page }) => {
  await page.goto(`frame.html?edit&from=2&to=3#${smallCode}`);
  await expectMove(boardIn(page), 2);
  await boardIn(page).press('End');
  await expectMove(boardIn(page), 3);
  await button(page, 'Edit the board').click();
  await expect(button(page, 'Blue')).toBeVisible();
  await expectMove(boardIn(page), 0);
});

test('where the clipboard is barred, copying offers selected text', async ({
  page,
  publish,
  context,
}) => {
  await publishSite(context);
  const link = `${published}index.html#${smallCode}`;
  await page.goto(
    publish(`<iframe sandbox="allow-scripts" width=1200 height=800 src="${link}"></iframe>`),
  );
  const frame = page.frameLocator('iframe');
  await frame.getByRole('button', { name: 'Copy link' }).click();
  const offer = frame.getByLabel('Copy the selected text');
  await expect(offer).toBeFocused();
  expect(await offer.evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd))).toBe(
    link,
  );
});

test('snippets that version 0.1.0 wrote still show their figure', async ({
  page,
  publish,
  context,
}) => {
  await publishSite(context);
  await page.goto(
    publish(`<script src="https://me.example/game/embed.js"></script>
<newgame2-board code="ng1F0lMAUqOPWO3jCYe4W1nzW4" from="2" to="4" loop theme="dark" lang="ko" controls="basic"><span data-move="2">&#42;red&#42; &#60;b&#62;</span></newgame2-board>
<iframe src="https://me.example/game/frame.html?from=2&#38;to=4&#38;loop=&#38;theme=dark&#38;lang=ko&#38;controls=basic&#38;caption=2%3A&#42;red&#42;+%3Cb%3E#ng1F0lMAUqOPWO3jCYe4W1nzW4" title="New Game 2, move by move" width="100%" height="640" frameborder="0" loading="lazy" allow="clipboard-write"></iframe>`),
  );
  for (const board of [boardIn(page), boardIn(page.frameLocator('iframe'))]) {
    await expect(board.locator('.words')).toHaveText('*red* <b>');
    await expect(board.getByRole('button')).toHaveCount(3);
    await board.press('End');
    await expectMove(board, 4);
    await expect(board.locator('.words')).toContainText('4번 말');
  }
});
