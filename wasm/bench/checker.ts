/** Judges every variant, beside what the samples and a plain stress test would catch. */

import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { consult } from '../api/consult.js';
import { type Board, loadEngine, mistakeRows, parse } from '../api/engine.js';
import { generate } from '../api/generate.js';
import { Examiner } from '../check/examiner.js';
import { judge } from '../check/judge.js';
import { blindRight, blindWrong } from '../check/test/blind.js';
import { buildVariant } from '../check/test/build-variant.js';
import type { Variant } from '../check/test/variant.js';
import { right, wrong } from '../check/test/variants.js';
import type { Trial } from '../check/trial.js';
import type { Build } from '../runner/program.js';
import type { Report } from './measure.js';

const randomTests = 500;
const languages = {
  '.cpp': 'C++',
  '.c': 'C',
  '.py': 'Python',
  '.js': 'JavaScript',
  '.java': 'Java',
};

interface Outcome {
  variant: Variant;
  refused: boolean;
  /** For each list of boards that the checker is compared with. */
  refusedBy: boolean[];
  names: string[];
  /** Building, judging and shrinking. */
  seconds: number;
  /** The part of that which following took. */
  following: number;
}

/** Every legal size and piece count in turn, in the generator's usual mix of colours. */
function randomBoards(): Promise<Board[]> {
  const boards = Array.from({ length: randomTests }, async (_, seed) => {
    const { board } = await generate(consult, {
      size: 4 + (seed % 9),
      pieces: 4 + (seed % 7),
      seed,
    });
    return board;
  });
  return Promise.all(boards);
}

async function failsOn(build: Build, boards: Board[]): Promise<boolean> {
  if (!('program' in build)) return true;
  const fails = ({ failure, blemish }: Trial): boolean => !!(failure ?? blemish);
  const examiner = new Examiner(build.program, consult, 17837);
  return (await examiner.examine(boards, fails)).some(fails);
}

async function timed<T>(work: () => Promise<T>): Promise<[result: T, seconds: number]> {
  const start = performance.now();
  return [await work(), (performance.now() - start) / 1000];
}

async function outcomeOf(variant: Variant, baselines: Board[][]): Promise<Outcome> {
  const [build, building] = await timed(() => buildVariant(variant));
  const refusedBy: boolean[] = [];
  for (const boards of baselines) refusedBy.push(await failsOn(build, boards));
  let following = 0;
  let last = { stage: '', time: 0 };
  const onProgress = ({ stage }: { stage: string }): void => {
    const time = performance.now() / 1000;
    if (last.stage === 'following') following += time - last.time;
    last = { stage, time };
  };
  const [report, judging] = await timed(() => judge(build, consult, 17837, onProgress));
  onProgress({ stage: 'done' });
  return {
    variant,
    refused: report.verdict !== 'accepted',
    refusedBy,
    names: 'game' in report ? report.game.mistakes.flatMap((row) => mistakeRows[row] ?? []) : [],
    seconds: building + judging,
    following,
  };
}

function share(outcomes: Outcome[], holds: (outcome: Outcome) => unknown): string {
  const count = outcomes.filter(holds).length;
  return `${count} of ${outcomes.length} (${Math.round((100 * count) / outcomes.length)}%)`;
}

function spread(seconds: number[]): string {
  const sorted = [...seconds].sort((a, b) => a - b).map((each) => `${each.toFixed(1)} s`);
  return `median ${sorted[sorted.length >> 1]}, worst ${sorted.at(-1)}`;
}

export async function benchChecker(report: Report): Promise<void> {
  await loadEngine();
  const samples = await readFile(join(process.cwd(), 'core/boards/samples-17837.txt'), 'utf8');
  const baselines = [await randomBoards(), parse(samples).map(({ game }) => game.board)];
  const ofRight: Outcome[] = [];
  const ofWrong: Outcome[] = [];
  for (const variant of [...right, ...blindRight]) ofRight.push(await outcomeOf(variant, []));
  for (const variant of [...wrong, ...blindWrong])
    ofWrong.push(await outcomeOf(variant, baselines));

  for (const [name, variants] of Object.entries({ known: wrong, blind: blindWrong })) {
    const outcomes = ofWrong.filter(({ variant }) => variants.includes(variant));
    const [byRandom, bySamples] = baselines.map((_, index) =>
      share(outcomes, ({ refusedBy }) => refusedBy[index]),
    );
    report(
      `wrong solutions caught, ${name}`,
      share(outcomes, ({ refused }) => refused),
      `${randomTests} random tests: ${byRandom}; the samples: ${bySamples}`,
    );
  }
  for (const { variant, refused, refusedBy } of ofWrong) {
    if (!refused)
      report('not caught', variant.name, `random tests: ${refusedBy[0] ? 'caught' : 'not caught'}`);
  }
  report(
    'right solutions refused',
    share(ofRight, ({ refused }) => refused),
  );

  const nameable = ofWrong.filter(({ variant }) => variant.mistakes.length > 0);
  const lacksName = ({ variant, names }: Outcome): boolean =>
    variant.mistakes.some((id) => !names.includes(id));
  const hasWrongName = ({ variant, names }: Outcome): boolean =>
    names.some((id) => !variant.mistakes.includes(id));
  report(
    'names right',
    share(nameable, (outcome) => !lacksName(outcome) && !hasWrongName(outcome)),
  );
  report('names missing', share(nameable, lacksName));
  report('names wrong', share(ofWrong, hasWrongName));

  for (const [extension, language] of Object.entries(languages)) {
    const outcomes = [...ofRight, ...ofWrong].filter(
      ({ variant }) => extname(variant.base) === extension,
    );
    report(
      `time to a verdict, ${language} (${outcomes.length} programs)`,
      spread(outcomes.map(({ seconds }) => seconds)),
      `of which following: ${spread(outcomes.map(({ following }) => following))}`,
    );
  }
}
