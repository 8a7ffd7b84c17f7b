/** The real page, at full speed and with the processor slowed four times. */

import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { encode, parse } from '../../wasm/api/engine.js';
import { drawMany, scales } from '../../wasm/bench/boards.js';
import { median, ms, type Report, timed } from '../../wasm/bench/measure.js';
import type { Site } from './site.js';

const slowdowns = [1, 4];

/** Main-thread time from the input event until the answer is laid out and the canvas drawn. */
const timeEdits = (page: Page, texts: string[]): Promise<number[]> =>
  page.evaluate(async (texts) => {
    const box = document.querySelector('textarea') as HTMLTextAreaElement;
    const taken: number[] = [];
    for (const text of texts) {
      await new Promise((rested) => setTimeout(rested, 30));
      box.value = text;
      const start = performance.now();
      box.dispatchEvent(new InputEvent('input'));
      await Promise.resolve();
      document
        .querySelector('newgame2-board')
        ?.shadowRoot?.querySelector('canvas')
        ?.getContext('2d')
        ?.getImageData(0, 0, 1, 1);
      document.body.getBoundingClientRect();
      taken.push(performance.now() - start);
    }
    return taken;
  }, texts);

const timeSeeks = (page: Page): Promise<number> =>
  page.locator('newgame2-board').evaluate((element) => {
    const board = element as HTMLElementTagNameMap['newgame2-board'];
    const start = performance.now();
    for (let seek = 0; seek < 200; seek++) {
      board.move = Math.random() * board.length;
      board.timeline?.position(board.move);
    }
    return (performance.now() - start) / 200;
  });

/** Frames a second over two seconds, and how many of them drew the canvas. */
const countFrames = (page: Page): Promise<{ frames: number; draws: number }> =>
  page.evaluate(async () => {
    const { prototype } = CanvasRenderingContext2D;
    const { fillRect } = prototype;
    const counts = { frames: 0, draws: 0 };
    prototype.fillRect = function (...box) {
      counts.draws++;
      fillRect.apply(this, box);
    };
    const start = await new Promise(requestAnimationFrame);
    while ((await new Promise(requestAnimationFrame)) - start < 2008) counts.frames += 0.5;
    prototype.fillRect = fillRect;
    return counts;
  });

export async function benchPage(report: Report, site: Site): Promise<void> {
  for (const { name, text, endingHeight, turnLimit } of await scales()) {
    const { game } = parse(text, { endingHeight, turnLimit })[0];
    const rows: Record<string, string[]> = {
      edit: [],
      seek: [],
      'play, 1× and 500×': [],
      'idle draws': [],
    };
    for (const slowdown of slowdowns) {
      const page = await site.open(`#${encode(game)}`, slowdown);
      const board = page.locator('newgame2-board');
      await board.waitFor();
      // Every other edit brings the long game back, and only those are counted.
      const texts = Array.from({ length: name === 'limit-sized' ? 6 : 30 }, (_, edit) =>
        edit % 2 ? text : '1 1 0 1 1 1',
      );
      rows.edit?.push(ms(median((await timeEdits(page, texts)).filter((_, edit) => edit % 2))));
      rows.seek?.push(ms(await timeSeeks(page)));
      await page.getByRole('button', { name: 'Moves and speed' }).click();
      const rates: string[] = [];
      for (const speed of ['1', '500']) {
        await page.getByLabel('Speed').selectOption(speed);
        await board.press('Home');
        await board.press('Space');
        rates.push((await countFrames(page)).frames.toFixed(0));
      }
      rows['play, 1× and 500×']?.push(`${rates.join(' and ')} fps`);
      await board.press('Home');
      await countFrames(page);
      rows['idle draws']?.push(`${(await countFrames(page)).draws}`);
      await page.close();
    }
    for (const [row, values] of Object.entries(rows))
      report(`${name}: ${row}`, values.join('  '), 'full speed, slowed 4×');
  }

  const page = await site.open('');
  const text = await drawMany(2900, () => ({}));
  report('an edit in a text of 1 MB', ms(median(await timeEdits(page, [text, `${text} `, text]))));
  await page.close();
}

/** How long each feature takes on a judge-sized board, and the longest that it blocks the page. */
export async function benchFeatures(report: Report, site: Site): Promise<void> {
  const code = encode(parse((await scales())[1]?.text ?? '')[0].game);
  const rows = new Map<string, string[]>();

  for (const slowdown of slowdowns) {
    const page = await site.open(`#${code}`, slowdown);
    page.setDefaultTimeout(90_000);
    const press = (name: string): Promise<void> =>
      page.getByRole('button', { name, exact: true }).dispatchEvent('click');
    const measure = async (name: string, work: () => Promise<unknown>): Promise<void> => {
      const watch = await page.evaluateHandle(() => {
        const longest = { ms: 0 };
        new PerformanceObserver((tasks) => {
          longest.ms = Math.max(longest.ms, ...tasks.getEntries().map(({ duration }) => duration));
        }).observe({ type: 'longtask' });
        return longest;
      });
      const taken = await timed(work);
      const blocked = await watch.evaluate((longest) => longest.ms);
      rows.set(name, [
        ...(rows.get(name) ?? []),
        `${ms(taken)} (${blocked ? ms(blocked) : '<50 ms'})`,
      ]);
    };
    const until = (selector: string, name: string) => async (): Promise<void> => {
      await press(name);
      await page.waitForSelector(selector);
    };

    await page.waitForSelector('output');
    await measure('open the Embed dialog', until('dialog newgame2-board', 'GIF'));
    await page.getByLabel('To move').fill('30');
    await page.keyboard.press('Tab');
    await measure('a GIF of 30 moves', until('.made', 'Save GIF'));
    await press('Close');
    await measure(
      'count a puzzle’s solutions',
      until('dialog :is(.alert, .success)', 'Make a puzzle…'),
    );
    await press('Close');
    await press('Generate…');
    await measure('generate, ending on turn 1000', until('.notice', 'Generate'));
    await measure('deal a round of questions', until('.mover', 'Practice'));
    await measure('deal a puzzle', until('.choices button', 'Puzzles'));
    await measure('open the code editor', until('.cm-content', 'Check my solution'));
    const edit = (): Promise<void> => page.getByRole('button', { name: /^Edit / }).click();
    for (const [language, file] of [
      ['Python', 'slices.py'],
      ['JavaScript', 'splice.js'],
      ['C++', 'vectors.cpp'],
    ] as const) {
      await press(language);
      await page
        .locator('.cm-content')
        .fill(readFileSync(`wasm/check/test/solutions/${file}`, 'utf8').replace(/>= 4/, '== 4'));
      await measure(`check wrong ${language}, loading its runtime`, until('.report', 'Check'));
      await edit();
      await measure(`check wrong ${language} again`, until('.report', 'Check'));
      await edit();
    }
    await page.close();
  }
  for (const [name, values] of rows)
    report(name, values.join('  '), 'full speed, slowed 4× (longest block)');
}
