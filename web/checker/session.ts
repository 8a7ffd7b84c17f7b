/** The editor's check. It outlives the view, so that a look at the playground does not end it. */

import { batch, computed, signal } from '@preact/signals';
import { type Board, type Game, gameOf } from '../../wasm/api/engine.js';
import { type Watched, watch } from '../../wasm/check/follow/watch.js';
import { judge } from '../../wasm/check/judge.js';
import type { Report } from '../../wasm/check/report.js';
import { progressText } from '../../wasm/check/sentences.js';
import { both, type Text } from '../../wasm/messages/text.js';
import { Trouble } from '../ui/notices.js';
import { backgroundConsultant } from './consultant.js';
import { type Activity, build, type Job, judgeSolution, runnerTrouble } from './judging.js';
import { current, type Solution } from './solution.js';

export const checkerSearch = backgroundConsultant();
export const activity = signal<Activity | undefined>(undefined);

/** A verdict, and what it was passed on. */
export interface Judged<Kind extends Report = Report> {
  report: Kind;
  solution: Solution;
  /** Its name in a study group. */
  file?: string;
}

export const judged = signal<Judged | undefined>(undefined);
export type Watching = Watched & { game: Game; solution: Solution };
/** The latest run on a board of the learner's choice. */
export const watched = signal<Watching | undefined>(undefined);
/** The solution whose lit lines take the editor's place, for as long as it is the current one. */
export const followed = signal<Solution | undefined>(undefined);
export const isEditing = computed(() => followed.value !== current.value);
/** Where the editor is to put its cursor. */
export const lineToEdit = signal<number | undefined>(undefined);
export const trouble = signal<Text | undefined>(undefined);

let running = new AbortController();

export function cancel(): void {
  running.abort();
  checkerSearch.stop();
  activity.value = undefined;
}

/** Works on the current solution. Gives nothing if that fails or is cancelled. */
async function attempt<Result>(
  work: (solution: Solution, job: Job) => Promise<Result>,
): Promise<Result | undefined> {
  if (activity.value) cancel();
  running = new AbortController();
  const { signal } = running;
  const onActivity = (now?: Activity): void => {
    if (!signal.aborted) activity.value = now;
  };
  trouble.value = undefined;
  try {
    if (!current.value.source.trim())
      throw new Trouble(both('Paste your solution first.', '먼저 코드를 붙여 넣으세요.'));
    const result = await work(current.value, { ask: checkerSearch.ask, signal, onActivity });
    return signal.aborted ? undefined : result;
  } catch (error) {
    if (!signal.aborted) trouble.value = runnerTrouble(error, current.value.language);
    return undefined;
  } finally {
    onActivity();
  }
}

export function showReport(latest: Judged): void {
  const { report, solution } = latest;
  const isFollowed = 'game' in report && report.findings.some(({ output }) => !output);
  batch(() => {
    judged.value = latest;
    watched.value = undefined;
    followed.value = isFollowed ? solution : undefined;
  });
}

export async function check(): Promise<void> {
  judged.value = undefined;
  const outcome = await attempt(async (solution, job) => ({
    solution,
    report: await judgeSolution(solution, job),
  }));
  if (outcome) showReport(outcome);
}

/** A solution that cannot be built gets its report instead. */
export async function watchOn(board: Board): Promise<void> {
  const outcome = await attempt(async (solution, job) => {
    const { rules } = solution;
    const built = await build(solution, job);
    if (!('program' in built)) return { solution, report: await judge(built, job.ask, rules) };
    job.onActivity({ text: progressText({ stage: 'following', runs: 0, cases: 0 }) });
    const seen = await watch(built, job.ask, rules, board);
    return { ...seen, solution, game: gameOf(board, { rules }) };
  });
  if (!outcome) return;
  if (outcome.report) return showReport(outcome);
  batch(() => {
    watched.value = outcome;
    if (outcome.legend) followed.value = outcome.solution;
  });
}

export function edit(line = 1): void {
  batch(() => {
    followed.value = undefined;
    lineToEdit.value = line;
  });
}
