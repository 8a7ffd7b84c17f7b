/** The learner's code. It is kept in this browser, and never enters a link. */

import { batch, signal } from '@preact/signals';
import type { Rules } from '../../wasm/api/engine.js';
import {
  languageOfFile,
  languageOfSource,
  languages,
  languageWithId,
} from '../../wasm/languages/table.js';
import { type Claim, Drafts } from '../state/drafts.js';

export interface Solution {
  /** An id from the table of languages. */
  language: string;
  rules: Rules;
  source: string;
}

export const drafts = new Drafts<Solution>('code');
export const current = signal<Solution>({ language: languages[0].id, rules: 17837, source: '' });

export function restore(saved?: { content: Solution; claim?: Claim }): void {
  const [newest] = drafts.list();
  const from = saved ?? (newest && { content: newest.content, claim: newest });
  drafts.adopt(from?.claim);
  current.value = from?.content ?? current.value;
}

export function update(change: Partial<Solution>): void {
  const next = { ...current.value, ...change };
  batch(() => {
    if (next.source) drafts.save(next);
    else drafts.adopt();
    current.value = next;
  });
}

/** Takes a whole new program, as a draft of its own, in the language that it plainly is in. */
export function replaceSource(source: string, file = ''): void {
  drafts.adopt();
  const chosen = languageWithId(current.value.language);
  const told = languageOfSource(source);
  // Languages that share a folder are so alike that a later one's signs fit the earlier too.
  const fitsChosen =
    !told || (told.folder === chosen.folder && languages.indexOf(chosen) < languages.indexOf(told));
  update({ source, language: (languageOfFile(file) ?? (fitsChosen ? chosen : told)).id });
}
