/** Which round or puzzle comes next. Whatever is unfinished comes before anything new. */

import { encode } from '../../wasm/api/engine.js';
import { randomSeed } from '../../wasm/api/generate.js';
import { type Effort, efforts, noteEffort, notePlace, place } from './progress.js';
import { ask } from './search.js';

export const levels = [1, 2, 3, 4, 5, 6];
export const solvesToRise = 3;
const dailyLevel = 4;

export const solvedAt = (level: number): number =>
  efforts().filter((effort) => effort.level === level && effort.result === 'solved').length;

export function levelAfter({ level = place().level, result }: Effort): number {
  const rises = result === 'solved' && solvedAt(level) === solvesToRise;
  return rises && levels.includes(level + 1) ? level + 1 : level;
}

/** By the learner's own calendar. */
function dayBefore(days: number): string {
  const now = new Date();
  const utc = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - days);
  return new Date(utc).toISOString().slice(0, 10);
}

/** Days in a row with their puzzle solved. Today's may be still to come. */
export function streak(): number {
  const solved = new Set(efforts().map(({ day, result }) => result === 'solved' && day));
  const first = solved.has(dayBefore(0)) ? 0 : 1;
  let days = 0;
  while (solved.has(dayBefore(first + days))) days++;
  return days;
}

async function deal(level: number, seed: number, label: Partial<Effort>): Promise<string> {
  const { game, goal } = await ask('makePuzzle', level, seed);
  const code = encode(game, 0, goal);
  noteEffort(code, label);
  return code;
}

export async function puzzleAt(level: number): Promise<string> {
  notePlace({ level });
  const unfinished = efforts().find((effort) => effort.level === level && !effort.result);
  return unfinished?.code ?? deal(level, randomSeed(), { level });
}

export async function dailyPuzzle(): Promise<string> {
  const day = dayBefore(0);
  const begun = efforts().find((effort) => effort.day === day);
  return begun?.code ?? deal(dailyLevel, Number(day.replaceAll('-', '')), { day });
}

export const newRound = (): Promise<string> => ask('makeRound', randomSeed());
export const latestRound = async (): Promise<string> => place().round ?? newRound();
export const resume = async (): Promise<string> => place().open ?? newRound();
