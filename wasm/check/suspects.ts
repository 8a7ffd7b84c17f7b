/** Finds the catalogued mistakes that would make a program print what it does. */

import { type Board, settingsFrom } from '../api/engine.js';
import type { Examiner } from './examiner.js';
import type { Trial } from './trial.js';

/** Rows of the catalogue: one mistake, or a pair. */
export type Suspect = number[];

/** A mistaken rule still gives an answer, unless debug output floods the run before it. */
const defiesCatalogue = ({ printed, failure }: Trial): boolean =>
  printed === undefined && failure !== 'flood';

/** With debug output, the long games at the suite's end would take many seconds. */
const isLoud = ({ run }: Trial): boolean => run.stdout.length > 100_000;

/** The suspects that reproduce every run so far. */
export async function standingSuspects({ trials, ask, rules }: Examiner): Promise<Suspect[]> {
  if (trials.some(defiesCatalogue)) return [];
  const seen = trials.flatMap(({ board, printed }) =>
    printed === undefined ? [] : { board, printed },
  );
  return ask('suspects', seen, settingsFrom({ rules }), true);
}

/** Those that hold on the whole suite, and then on fresh boards chosen to break them. */
export async function confirmedSuspects(examiner: Examiner, suite: Board[]): Promise<Suspect[]> {
  let suspects = await standingSuspects(examiner);
  // In growing parts, so that a slow program is spared the rest once nothing fits.
  for (let more = 30; suspects.length > 0 && examiner.trials.length < suite.length; more *= 3) {
    const stops = (trial: Trial): boolean => defiesCatalogue(trial) || isLoud(trial);
    const trials = await examiner.examine(suite, stops, more);
    suspects = await standingSuspects(examiner);
    if (trials.some(isLoud)) break;
  }
  // Some pairs keep nearly every game from ending, and so would fit any program that always
  // prints -1. One number, over and over, is no evidence of a rule.
  if (new Set(examiner.trials.flatMap(({ printed }) => printed ?? [])).size < 2) return [];

  let chief: string | undefined;
  for (let seed = 1; suspects.length > 0 && chief !== String(suspects[0]); seed++) {
    chief = String(suspects[0]);
    const boards = await examiner.ask('crossExamine', suspects, examiner.rules, seed);
    await examiner.examine(boards, defiesCatalogue);
    suspects = await standingSuspects(examiner);
  }
  return suspects;
}
