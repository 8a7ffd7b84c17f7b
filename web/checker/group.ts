/** A study group's solutions, and their verdicts. They are not saved. */

import { type Signal, signal } from '@preact/signals';
import { mostSolutions, tooManyText } from '../../wasm/check/group.js';
import type { Report } from '../../wasm/check/report.js';
import { languageOfFile, languageOfSource, languageWithId } from '../../wasm/languages/table.js';
import { both, type Text } from '../../wasm/messages/text.js';
import { readFile } from '../ui/files.js';
import { Trouble, troubleText } from '../ui/notices.js';
import { say } from '../ui/preferences.js';
import { backgroundConsultant } from './consultant.js';
import { type Activity, judgeSolution, runnerTrouble } from './judging.js';
import { cancel, showReport } from './session.js';
import { current, replaceSource, restore, type Solution } from './solution.js';

export interface Member {
  file: string;
  /** A file that could not be read has none. */
  solution?: Solution;
  report: Signal<Report | undefined>;
  activity: Signal<Activity | undefined>;
}

export const members = signal<Member[]>([]);
export const running = signal<AbortController | undefined>(undefined);

const search = backgroundConsultant();

const notSource = both(
  'This is not a source file in any of the languages.',
  '지원하는 언어의 소스 파일이 아닙니다.',
);

const notJudged = (why: Text): Report => ({ verdict: 'unsupported', message: say(why) });

/** One file goes into the editor. Several make a group. */
export async function openFiles(files: File[]): Promise<void> {
  const [first] = files;
  if (first && files.length === 1) return replaceSource(await readFile(first), first.name);
  if (files.length > mostSolutions) throw new Trouble(tooManyText);
  const { compare } = new Intl.Collator('en', { numeric: true });
  const group = await Promise.all(files.sort((a, b) => compare(a.name, b.name)).map(memberOf));
  stopGroup();
  members.value = group;
  await judgeGroup();
}

async function memberOf(file: File): Promise<Member> {
  // macOS spells Hangul names letter by letter.
  const name = file.name.normalize();
  const member: Member = { file: name, report: signal(), activity: signal() };
  try {
    const source = await readFile(file);
    const language = languageOfFile(name) ?? languageOfSource(source);
    if (!language) throw new Trouble(notSource);
    member.solution = { source, language: language.id, rules: current.value.rules };
  } catch (error) {
    member.report.value = notJudged(troubleText(error));
  }
  return member;
}

/** A runner may have failed only for the moment, so those that it left unjudged get another turn. */
export const isWaiting = ({ solution, report }: Member): boolean =>
  !!solution && (!report.value || report.value.verdict === 'unsupported');

/** Languages are taken side by side, and each one's solutions in turn, on the same warm runtime. */
export async function judgeGroup(): Promise<void> {
  const stopper = new AbortController();
  running.value = stopper;
  const waiting = members.value.filter(isWaiting);
  const runtimeOf = ({ solution }: Member) => solution && languageWithId(solution.language).folder;
  const runtimes = new Set(waiting.map(runtimeOf)).values();
  const work = async (): Promise<void> => {
    for (const runtime of runtimes) {
      for (const member of waiting)
        if (runtimeOf(member) === runtime) await judgeMember(member, stopper.signal);
    }
  };
  await Promise.all(Array.from({ length: navigator.hardwareConcurrency || 1 }, work));
  if (running.value === stopper) running.value = undefined;
}

async function judgeMember(member: Member, signal: AbortSignal): Promise<void> {
  const { solution } = member;
  if (!solution || signal.aborted) return;
  const onActivity = (activity?: Activity): void => {
    if (!signal.aborted) member.activity.value = activity;
  };
  const report = await judgeSolution(solution, {
    ask: search.ask,
    signal,
    onActivity,
  }).catch((error: unknown) => notJudged(runnerTrouble(error, solution.language)));
  if (!signal.aborted) member.report.value = report;
  onActivity();
}

export function stopGroup(): void {
  running.value?.abort();
  running.value = undefined;
  search.stop();
  for (const { activity } of members.value) activity.value = undefined;
}

/** The code becomes a draft only if it is then edited. */
export function openMember({ file, solution, report: { value: report } }: Member): void {
  if (!solution || !report) return;
  cancel();
  restore({ content: solution });
  showReport({ report, solution, file });
}

export function closeGroup(): void {
  stopGroup();
  members.value = [];
}
