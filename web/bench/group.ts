/** A study group's twelve solutions, half of them wrong, at the command and in the page. */

import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Report, scratch, timed, times } from '../../wasm/bench/measure.js';
import { sourceOf } from '../../wasm/check/test/build-variant.js';
import { named } from '../../wasm/check/test/variants.js';
import type { Site } from './site.js';

const right = [
  'vectors.cpp',
  'branches.cpp',
  'slices.py',
  'recursive.py',
  'Lists.java',
  'splice.js',
];
const wrong = [
  'plays-turn-1001 in vectors.cpp',
  'exactly-four in padded.c',
  'red-flips-source in slices.py',
  'leaves riders’ positions stale',
  'exactly-four in Lists.java',
  'swaps up and down',
];
const tally = `${right.length} of ${right.length + wrong.length} accepted`;

const seconds = (milliseconds: number): string => `${(milliseconds / 1000).toFixed(1)} s`;

function writeSolutions(): Promise<string[]> {
  const folder = join(scratch, 'group');
  mkdirSync(folder, { recursive: true });
  const files = [...right, ...wrong].map(async (name, index) => {
    const variant = named(name);
    const file = join(folder, `${index}-${variant.base}`);
    writeFileSync(file, await sourceOf(variant));
    return file;
  });
  return Promise.all(files);
}

const check = (...files: string[]): string =>
  spawnSync(process.execPath, ['dist/lib/cli.js', 'check', ...files], {
    encoding: 'utf8',
    env: { ...process.env, LC_ALL: 'C' },
  }).stdout;

export async function benchGroup(report: Report, site: Site): Promise<void> {
  const files = await writeSolutions();
  const together = await timed(() => {
    if (!check(...files).includes(tally)) throw new Error('the command misjudged the group');
  });
  const apart = await timed(() => files.map((file) => check(file)));
  report(
    'twelve solutions, the command',
    `${seconds(together)} (aim: 30 s)`,
    `${times(apart / together)} a command for each`,
  );

  const page = await site.open('?view=check');
  const choosing = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Open…' }).click();
  const chooser = await choosing;
  const inPage = await timed(async () => {
    await chooser.setFiles(files);
    await page.getByText(`of ${files.length} accepted`).waitFor({ timeout: 180_000 });
  });
  const table = await page.locator('.group').innerText();
  if (!table.includes(tally)) throw new Error(`the page misjudged the group:\n${table}`);
  await page.close();
  report(
    'twelve solutions, the page, runtimes not loaded',
    `${seconds(inPage)} (aim: 30 s)`,
    `${times(inPage / together)} the command's time`,
  );
}
