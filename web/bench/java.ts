/** A verdict in the page on right Java, which runs every case. */

import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { medianOf, ms, type Report, timed } from '../../wasm/bench/measure.js';
import type { Site } from './site.js';

const solutions = {
  BufferedReader: 'wasm/check/test/solutions/Lists.java',
  Scanner: 'wasm/check/test/solutions/Linked.java',
};

async function benchInPage(
  report: Report,
  site: Site,
  reader: string,
  file: string,
): Promise<void> {
  const page = await site.open('');
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  await press('Check my solution');
  const verdict = async (edit: number): Promise<number> => {
    await page.locator('.cm-content').fill(`${readFileSync(file, 'utf8')}// ${edit}`);
    return timed(async () => {
      await press('Check');
      await page.locator('.report').waitFor({ state: 'detached' });
      await page.locator('.report', { hasText: 'Accepted' }).waitFor({ timeout: 60_000 });
    });
  };
  report(`the page, ${reader}, first verdict`, ms(await verdict(-1)), 'aim: 8000 ms');
  report(`the page, ${reader}, later verdicts`, ms(await medianOf(3, verdict)), 'aim: 4000 ms');
  await page.close();
}

export async function benchJava(report: Report, site: Site): Promise<void> {
  const pack = gzipSync(readFileSync('build/java/openjdk.jar'));
  report('the pack, gzipped', `${pack.length.toLocaleString('en')} bytes`);
  for (const [reader, file] of Object.entries(solutions))
    await benchInPage(report, site, reader, file);
}
