/**
 * A solution for the checker to judge: one of the right ones in solutions/, with small edits.
 * Those are its input, and keep learners' habits (a top-level `return`) that Biome would refuse.
 */

import type { Counterexample } from '../report.js';

export const bases = [
  'vectors.cpp',
  'branches.cpp',
  'padded.c',
  'slices.py',
  'recursive.py',
  'keyed.py',
  'flat.py',
  'objects.py',
  'scanned.py',
  'Lists.java',
  'Linked.java',
  'splice.js',
  'stamps.js',
] as const;
export type Base = (typeof bases)[number];

/** Replaces text that occurs exactly once. */
export type Edit = [before: string, after: string];

export interface Variant {
  name: string;
  base: Base;
  edits: Edit[];
  /** The catalogued mistakes that it makes. Naming any other is an error. */
  mistakes: string[];
  /** How it fails, if not by a wrong number. */
  cause?: Counterexample['cause'] | 'compile-error';
}

export const variant = (name: string, base: Base, ...edits: Edit[]): Variant => ({
  name,
  base,
  edits,
  mistakes: [],
});
export const mistake = (id: string, base: Base, ...edits: Edit[]): Variant => ({
  ...variant(`${id} in ${base}`, base, ...edits),
  mistakes: [id],
});
export const failing = (cause: Variant['cause'], ...rest: Parameters<typeof variant>): Variant => ({
  ...variant(...rest),
  cause,
});
export const after = (text: string, added: string): Edit => [text, `${text}${added}`];
export const before = (text: string, added: string): Edit => [text, `${added}${text}`];
