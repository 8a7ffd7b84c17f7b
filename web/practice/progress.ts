/** What the learner has done, one key to a puzzle or round. docs/link-format.md has the format. */

import { signal } from '@preact/signals';
import type { Prediction } from '../../wasm/api/searcher.js';
import { keep, readJson, storedKeys } from '../ui/storage.js';

const version = 1;
const puzzlePrefix = 'practice:puzzle:';

export interface Effort {
  /** A dealt puzzle has a level, and a daily one its day, as 2027-01-31. */
  level?: number;
  day?: string;
  /** The changes tried before there was a result. */
  tried: string[];
  hints: number;
  result?: 'solved' | 'revealed';
}

/** The code that was open last, and where each kind of practice was left. */
interface Place {
  open?: string;
  round?: string;
  level: number;
}

/** Whatever reads progress is drawn again when this changes. */
const writes = signal(0);
addEventListener('storage', () => writes.value++);

function read<Value>(key: string, initial: Value): Value {
  writes.value;
  const stored = readJson<{ version: number; content: Value }>(key);
  return stored?.version === version ? { ...initial, ...stored.content } : initial;
}

function write<Value>(key: string, content: Value): void {
  keep(key, JSON.stringify({ version, content }));
  writes.value++;
}

export const effortOn = (code: string): Effort =>
  read<Effort>(puzzlePrefix + code, { tried: [], hints: 0 });
export const noteEffort = (code: string, change: Partial<Effort>): void =>
  write(puzzlePrefix + code, { ...effortOn(code), ...change });

export const efforts = (): (Effort & { code: string })[] =>
  storedKeys(puzzlePrefix)
    .map((key) => key.slice(puzzlePrefix.length))
    .map((code) => ({ code, ...effortOn(code) }));

export const answersTo = (code: string): Prediction[] =>
  read(`practice:round:${code}`, { answers: [] }).answers;
export const noteAnswers = (code: string, answers: Prediction[]): void =>
  write(`practice:round:${code}`, { answers });

export const place = (): Place => read<Place>('practice:place', { level: 1 });
export const notePlace = (change: Partial<Place>): void =>
  write('practice:place', { ...place(), ...change });
