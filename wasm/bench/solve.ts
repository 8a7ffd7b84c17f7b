/** Bulk solving and the generator, against the native yardstick. */

import { generate, randomSeed } from '../api/generate.js';
import { ask } from '../api/searcher.js';
import { solveStream } from '../api/stream.js';
import { draw, drawMany } from './boards.js';
import {
  buildYardstick,
  medianOf,
  ms,
  type Report,
  runCommand,
  runOn,
  timed,
  times,
  yardstick,
} from './measure.js';

const boardsPerFamily = 30_000;
/** Each family is repeated until the yardstick takes about this long. */
const yardstickMs = 3000;

const families = [
  [12, 10, 0],
  [12, 10, 10],
  [12, 10, 33],
  [6, 10, 10],
  [8, 7, 15],
  [4, 4, 10],
] as const;

const between = (least: number, most: number): number =>
  least + Math.floor(Math.random() * (most - least + 1));
const shape = (size: number, pieces: number, blue: number) => ({
  size,
  pieces,
  blue,
  red: (100 - blue) >> 1,
});

async function solveAll(text: string, detectLoops: boolean): Promise<string> {
  let output = '';
  for await (const { answers } of solveStream([text], {}, detectLoops)) output += answers;
  return output;
}

/** A run too short to hide the time that the engine takes to warm up. */
async function benchShortRun(report: Report, startUp: number): Promise<void> {
  const text = await drawMany(120_000, () => shape(6, 10, 10));
  const ratio = await medianOf(
    5,
    () => runOn(text, yardstick).processorMs / (runCommand(text, 'solve').processorMs - startUp),
  );
  report('the command, on only 120,000 boards of N 6, K 10', times(ratio));
}

/** `inBrowser` times one pass over a text there. */
export async function benchSolve(
  report: Report,
  inBrowser: (text: string) => Promise<number>,
): Promise<void> {
  buildYardstick();
  const one = await draw({ size: 4, pieces: 4 });
  const startUp = await medianOf(5, () => runCommand(one, 'solve').processorMs);
  const ratios: number[][] = [];

  for (const family of [...families, undefined]) {
    const text = await drawMany(boardsPerFamily, () =>
      family
        ? shape(family[0], family[1], family[2])
        : shape(between(4, 12), between(4, 10), between(0, 33)),
    );
    const copies = Math.ceil(yardstickMs / runOn(text, yardstick).wallMs);
    const native = runOn(text.repeat(copies), yardstick);
    const command = runCommand(text.repeat(copies), 'solve');
    if (command.output !== native.output) throw new Error('solve and the yardstick disagree');

    const nativeOnce = native.processorMs / copies;
    const row = [
      native.processorMs / (command.processorMs - startUp),
      nativeOnce / (await medianOf(3, () => inBrowser(text))),
      nativeOnce / (await medianOf(3, () => timed(() => solveAll(text, true)))),
      nativeOnce / (await medianOf(3, () => timed(() => solveAll(text, false)))),
    ];
    if (family) ratios.push(row);
    const name = family
      ? `N ${family[0]}, K ${family[1]}, ${family[2]}% blue`
      : 'a mix of all legal sizes';
    report(
      name,
      row.map(times).join('  '),
      `yardstick: ${((1000 * nativeOnce) / boardsPerFamily).toFixed(1)} µs a board`,
    );
  }
  await benchShortRun(report, startUp);
  const mean = (column: number): number =>
    ratios.reduce((product, row) => product * (row[column] ?? 1), 1) ** (1 / ratios.length);
  report(
    'geometric mean of the six',
    [0, 1, 2, 3].map(mean).map(times).join('  '),
    'command, Chromium, API, API without loop detection',
  );
}

export async function benchGenerate(report: Report): Promise<void> {
  buildYardstick();
  const byLuck = await medianOf(
    15,
    () => runOn('', yardstick, [`${between(990, 1000)}`, `${randomSeed()}`]).wallMs,
  );
  for (const ends of [1, 10, 100, 500, 999, 1000, 1001]) {
    const search = await medianOf(31, () =>
      timed(async () => {
        if ((await generate(ask, { ends })).supply !== 'found')
          throw new Error(`no board ends on turn ${ends}`);
      }),
    );
    report(
      `12×12, 10 pieces, ends on turn ${ends}`,
      `${ms(search)}, ${times(byLuck / search)}`,
      `by luck, near turn 1000: ${ms(byLuck)}`,
    );
  }
}
