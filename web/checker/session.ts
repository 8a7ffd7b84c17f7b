/** The editor's check. It outlives the view, so that a look at the playground does not end it. */

import { signal } from '@preact/signals';
import { judge } from '../../wasm/check/judge.js';
import type { Report } from '../../wasm/check/report.js';
import { both, type Text } from '../../wasm/messages/text.js';
import type { Run } from '../../wasm/runner/program.js';
import { Trouble } from '../ui/notices.js';
import { backgroundConsultant } from './consultant.js';
import { type Activity, build, type Job, judgeSolution, runnerTrouble } from './judging.js';
import { current, type Solution } from './solution.js';

export const checkerSearch = backgroundConsultant();
export const activity = signal<Activity | undefined>(undefined);
/** The latest verdict, and what it was passed on. */
export const judged = signal<{ report: Report; solution: Solution } | undefined>(undefined);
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
    if (!signal.aborted) trouble.value = runnerTrouble(error);
    return undefined;
  } finally {
    onActivity();
  }
}

export async function check(): Promise<void> {
  judged.value = undefined;
  const outcome = await attempt(async (solution, job) => ({
    solution,
    report: await judgeSolution(solution, job),
  }));
  if (outcome) judged.value = outcome;
}

export const runOn = (input: string): Promise<Run | undefined> =>
  attempt(async (solution, job) => {
    const built = await build(solution, job);
    if ('program' in built) return built.program.run(input).finally(() => built.program.close());
    judged.value = { report: await judge(built, job.ask, solution.rules), solution };
    return undefined;
  });
