/** The learner's code. It is kept in this browser, and never enters a link. */

import { signal } from '@preact/signals';
import type { Rules } from '../../wasm/engine.js';
import { type Claim, Drafts } from '../page/drafts.js';
import type { Language } from './runners/index.js';

export interface Solution {
  language: Language | 'java';
  rules: Rules;
  source: string;
}

export const drafts = new Drafts<Solution>('code');
export const current = signal<Solution>({ language: 'python', rules: 17837, source: '' });

export function restore(saved?: { content: Solution; claim?: Claim }): void {
  const [newest] = drafts.list();
  const from = saved ?? (newest && { content: newest.content, claim: newest });
  drafts.adopt(from?.claim);
  current.value = from?.content ?? current.value;
}

export function update(change: Partial<Solution>): void {
  const next = { ...current.value, ...change };
  if (next.source) drafts.save(next);
  else drafts.adopt();
  current.value = next;
}

/** Signs that no other of the four languages has. */
const signs: [Solution['language'], RegExp][] = [
  ['cpp', /^\s*#\s*include\s*[<"]/m],
  ['java', /\bstatic\s+(public\s+)?void\s+main\b/],
  ['javascript', /\brequire\(|\bconsole\.log\(/],
  ['python', /^\s*def \w+\(.*:|\bmap\(int\b|^import sys/m],
];

/** Takes a whole new program, as a draft of its own, in the language that it plainly is in. */
export function replaceSource(source: string): void {
  drafts.adopt();
  update({
    source,
    language: signs.find(([, sign]) => sign.test(source))?.[0] ?? current.value.language,
  });
}
