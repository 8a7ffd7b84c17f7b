/** A verdict on right Java, which runs every case: in the page, at the terminal and by a shell loop. */

import { execSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import {
  medianOf,
  ms,
  type Report,
  runCommand,
  scratch,
  timed,
  times,
} from '../../wasm/bench/measure.js';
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

  const cwd = `${scratch}/java`;
  mkdirSync(cwd, { recursive: true });
  copyFileSync(solutions.BufferedReader, `${cwd}/Main.java`);
  runCommand('', 'tests', cwd);
  const loop = 'javac Main.java && for input in test/*.in; do java Main < "$input"; done';
  const byLoop = await timed(() => execSync(loop, { cwd }));
  const byCommand = await medianOf(3, () => {
    const { output, wallMs } = runCommand('', 'check', solutions.BufferedReader);
    if (!output.startsWith('Accepted')) throw new Error(output);
    return wallMs;
  });
  report(
    'the command',
    `${ms(byCommand)}, ${times(byLoop / byCommand)}`,
    `a shell loop: ${ms(byLoop)}`,
  );
}
