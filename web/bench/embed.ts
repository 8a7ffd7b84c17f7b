import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Browser } from '@playwright/test';
import { buildSync } from 'esbuild';
import { scales } from '../../wasm/bench/boards.js';
import { medianOf, ms, type Report } from '../../wasm/bench/measure.js';
import type { Site } from './site.js';

function gzipped(...files: string[]): string {
  const bytes = files.reduce(
    (sum, file) => sum + gzipSync(readFileSync(`dist/site/${file}`)).length,
    0,
  );
  return `${bytes.toLocaleString('en')} B`;
}

export function benchSizes(report: Report): void {
  report(
    'embed.js, gzipped',
    gzipped('embed.js'),
    'lichess pgn-viewer 2.5.9: 49,132 B; limit: 48,000 B',
  );
  report(
    'the first view',
    gzipped('index.html', 'start.js', 'app.js', 'app.css', 'icon.svg'),
    'limit: 110,000 B',
  );
  report('the frame view', gzipped('frame.html', 'start.js', 'frame.js', 'app.css'));
  const screens = readdirSync('dist/site').filter((file) => file.startsWith('screens-'));
  report('on demand: the checker and practice', gzipped(...screens));
  for (const part of ['fate', 'search', 'gif', 'zip', 'code-editor'])
    report(`on demand: ${part}.js`, gzipped(`${part}.js`));
}

/** From asking for the script to the frame after every board is ready. */
export async function benchEmbeds(report: Report, site: Site): Promise<void> {
  for (const { name, text, endingHeight, turnLimit } of await scales()) {
    for (const count of name === 'limit-sized' ? [1] : [1, 50]) {
      const html =
        `<newgame2-board ending-height=${endingHeight} turn-limit=${turnLimit}>${text}</newgame2-board>`.repeat(
          count,
        );
      const time = await medianOf(5, async () => {
        const page = await site.open('icon.svg');
        await page.route('**/blank', (route) =>
          route.fulfill({ contentType: 'text/html', body: '<!doctype html>' }),
        );
        await page.goto(`${site.url}blank`);
        await page.unrouteAll();
        const taken = await page.evaluate(async (html) => {
          document.body.innerHTML = html;
          const start = performance.now();
          document.head.appendChild(document.createElement('script')).src = 'embed.js';
          await customElements.whenDefined('newgame2-board');
          await Promise.all(
            [...document.querySelectorAll('newgame2-board')].map((board) => board.ready),
          );
          await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
          return performance.now() - start;
        }, html);
        await page.close();
        return taken;
      });
      report(`first picture, ${count} × ${name}`, ms(time));
    }
  }
}

/** Times `solveStream` in the browser. */
export async function solverIn(browser: Browser): Promise<(text: string) => Promise<number>> {
  const [script] = buildSync({
    entryPoints: ['wasm/api/stream.ts'],
    bundle: true,
    globalName: 'solver',
    write: false,
  }).outputFiles;
  const page = await browser.newPage();
  await page.addScriptTag({ content: script?.text });
  return (text) =>
    page.evaluate(async (text) => {
      const { solveStream }: typeof import('../../wasm/api/stream.js') = Reflect.get(
        window,
        'solver',
      );
      const start = performance.now();
      for await (const _ of solveStream([text], {}));
      return performance.now() - start;
    }, text);
}
