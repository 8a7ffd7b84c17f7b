/** Work that is saved as it is done. Drafts are stored data: docs/link-format.md has their form. */

import { signal } from '@preact/signals';
import { keep, readJson, removeStored, store, storedKeys } from '../ui/storage.js';

export interface Draft<Content> {
  key: string;
  version: 1;
  /** When it was saved, in milliseconds since 1970. */
  time: number;
  content: Content;
}

/** Which draft a tab is writing, and which save of it the tab last saw. */
export type Claim = Pick<Draft<unknown>, 'key' | 'time'>;

export function keepWork(key: string, work: unknown): void {
  keep(key, JSON.stringify(work));
}

export class Drafts<Content> {
  private readonly claimed = signal<Claim | undefined>(undefined);
  /** The draft that this page last wrote past a full localStorage. */
  private overflowing?: string;
  private readonly changes = signal(0);

  constructor(private readonly kind: string) {
    addEventListener('storage', () => this.changes.value++);
  }

  get claim(): Claim | undefined {
    return this.claimed.value;
  }

  /** Newest first. */
  list(): Draft<Content>[] {
    this.changes.value;
    return storedKeys(`${this.kind}:`)
      .flatMap((key) => readJson<Draft<Content>>(key) ?? [])
      .filter(({ version }) => version === 1)
      .sort((one, other) => other.time - one.time);
  }

  /** Later saves go to this draft, or with none to a new one. */
  adopt(claim?: Claim): void {
    this.claimed.value = claim && { key: claim.key, time: claim.time };
  }

  /** If another tab has saved over this draft since, this tab's work becomes a new one. */
  save(content: Content): void {
    const { claim } = this;
    const ours = claim && readJson<Draft<Content>>(claim.key)?.time === claim.time;
    const newKey = `${this.kind}:${Math.random().toString(36).slice(2)}`;
    const draft: Draft<Content> = {
      key: ours ? claim.key : newKey,
      version: 1,
      time: Math.max(Date.now(), (claim?.time ?? 0) + 1),
      content,
    };
    if (!store(draft.key, JSON.stringify(draft))) {
      // Tabs do not see one another's overflow, so each writes only to a draft of its own there.
      if (draft.key !== this.overflowing) draft.key = newKey;
      this.overflowing = draft.key;
      keepWork(draft.key, draft);
    }
    this.adopt(draft);
    if (draft.key === newKey) this.changes.value++;
  }

  remove(key: string): void {
    removeStored(key);
    this.changes.value++;
  }
}
