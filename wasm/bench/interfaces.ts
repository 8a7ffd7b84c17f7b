/** Each feature of the JS API and the command, at three scales. */

import { decode, encode, fateOf, parse } from '../api/engine.js';
import { ask } from '../api/searcher.js';
import { Timeline } from '../api/timeline.js';
import { drawMany, scales } from './boards.js';
import { medianOf, ms, type Report, runCommand, runOn, timed } from './measure.js';

export async function benchInterfaces(report: Report): Promise<void> {
  const rows = new Map<string, string[]>();
  const add = (name: string, value: string): unknown =>
    rows.set(name, [...(rows.get(name) ?? []), value]);
  const time = async (name: string, runs: number, work: () => unknown) =>
    add(name, ms(await medianOf(runs, () => timed(work))));

  for (const { text, endingHeight, turnLimit } of await scales()) {
    const settings = { endingHeight, turnLimit };
    const { game } = parse(text, settings)[0];
    const timeline = new Timeline(game);
    await time('API: parse', 21, () => parse(text));
    await time('API: play', 5, () => new Timeline(game));
    await time('API: seek', 201, () => timeline.position(Math.random() * timeline.length));
    await time('API: encode and decode', 21, () => decode(encode(game)));
    await time('API: fate', 1, () => fateOf(game));
    await time('API: solve one', 5, () => ask('solveBoards', [game.board], game.settings));
    await time('puzzle: try every change, for 6 turns', 3, () => ask('solutions', game, 6));
    const options = ['--ending-height', `${endingHeight}`, '--turn-limit', `${turnLimit}`];
    for (const command of ['solve', 'link'])
      add(
        `command: ${command}`,
        ms(await medianOf(5, () => runCommand(text, command, ...options).wallMs)),
      );
  }
  for (const [name, values] of rows)
    report(name, values.join('  '), 'small, judge-sized, limit-sized');
  report(
    'node doing nothing',
    ms(await medianOf(5, () => runOn('', process.execPath, ['-e', '0']).wallMs)),
  );

  const megabyte = await drawMany(2900, () => ({}));
  for (const copies of [8, 64, 250]) {
    const { wallMs, peakMegabytes } = runCommand(megabyte.repeat(copies), 'solve');
    report(`command: solve ${copies} MB`, `${ms(wallMs)}, ${peakMegabytes.toFixed(0)} MB at peak`);
  }
  report('command: refuse 300 MB', ms(runCommand(megabyte.repeat(300), 'solve').wallMs));
}
