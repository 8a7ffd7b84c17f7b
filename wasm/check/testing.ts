/** Takes a program through the suite. */

import type { Board } from '../api/engine.js';
import { placesOf } from './answer.js';
import type { Examiner } from './examiner.js';
import { isOverLimit, mostOwnMilliseconds, processorShare } from './pace.js';
import type { Trial } from './trial.js';

/** The first case that fails twice, the second time in a plain run. */
export async function firstFailure(examiner: Examiner, suite: Board[]): Promise<Trial | undefined> {
  const looksSlow = (trial: Trial): boolean => isOverLimit(trial, examiner.program);
  const looksBad = (trial: Trial): boolean => !!trial.failure || looksSlow(trial);
  for (;;) {
    const suspect = (await examiner.examine(suite, looksBad)).find(looksBad);
    if (!suspect) return undefined;
    const trial = await (looksSlow(suspect)
      ? retime(examiner, suspect)
      : examiner.confirm(suspect));
    if (trial.failure) return trial;
  }
}

/** Confirms a case, and counts against it only the time in which it could have had a processor. */
async function retime(examiner: Examiner, suspect: Trial): Promise<Trial> {
  const shareBefore = processorShare();
  const trial = await examiner.confirm(suspect);
  if (trial.printed === undefined || !isOverLimit(trial, examiner.program)) return trial;
  // After a failure the runner may have had to start again, and that time is not the program's.
  if (suspect.failure) return retime(examiner, { ...trial, failure: undefined });
  const ownTime = trial.elapsed * Math.min(shareBefore, processorShare());
  return ownTime > mostOwnMilliseconds ? { ...trial, failure: 'slow' } : trial;
}

/** The first case so far that has a blemish in a plain run too. */
export async function firstBlemish(examiner: Examiner): Promise<Trial | undefined> {
  for (const suspect of examiner.trials.filter(({ blemish }) => blemish)) {
    const trial = await examiner.confirm(suspect);
    if (trial.blemish) return trial;
  }
  return undefined;
}

/** Whether every output holds the answer in one same place, as when a debug number follows it. */
export async function answersAmidOutput(examiner: Examiner, suite: Board[]): Promise<boolean> {
  const keeping = (places: number[], { expected, run }: Trial): number[] => {
    if (run.ending === 'flood') return places;
    const here = run.ending === 'exit' ? placesOf(expected, run.stdout) : [];
    return places.filter((place) => here.includes(place));
  };
  const [first] = examiner.trials;
  const common = (): number[] =>
    examiner.trials.reduce(keeping, first ? placesOf(first.expected, first.run.stdout) : []);

  // Each pass goes as far as the next case that rules a place out.
  for (let places = common(); places.length > 0; places = common()) {
    const narrows = (trial: Trial): boolean => keeping(places, trial).length < places.length;
    if (!(await examiner.examine(suite, narrows)).some(narrows)) return true;
  }
  return false;
}
