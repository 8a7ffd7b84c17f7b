/** Work that is saved as it is done. Drafts are stored data: docs/link-format.md has their form. */

import { signal } from '@preact/signals';
import { both } from '../../wasm/messages/text.js';
import { notify } from '../ui/notices.js';
import { readJson, removeStored, store, storedKeys } from '../ui/storage.js';

export interface Draft<Content> {
  key: string;
  version: 1;
  /** When it was saved, in milliseconds since 1970. */
  time: number;
  content: Content;
}

/** Which draft a tab is writing, and which save of it the tab last saw. */
export type Claim = Pick<Draft<unknown>, 'key' | 'time'>;

/** Whether there is work that only this tab has. */
export const unsaved = signal(false);

/** Returns whether it was stored. The first failure is announced. */
export function keepWork(key: string, work: unknown): boolean {
  if (store(key, JSON.stringify(work))) return true;
  if (!unsaved.peek()) {
    notify(
      both(
        'This browser is not saving drafts: its storage is blocked or full. Your work stays in this tab, even after a reload.',
        '저장 공간이 막혀 있거나 가득 차서 임시 저장을 하지 못합니다. 작업한 내용은 새로고침해도 이 탭에는 남아 있습니다.',
      ),
      true,
    );
  }
  unsaved.value = true;
  return false;
}

export class Drafts<Content> {
  claim?: Claim;
  private readonly changes = signal(0);

  constructor(private readonly kind: string) {
    addEventListener('storage', () => this.changes.value++);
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
    this.claim = claim && { key: claim.key, time: claim.time };
  }

  /** If another tab has saved over this draft since, this tab's work becomes a new one. */
  save(content: Content): void {
    const { claim } = this;
    const ours = claim && readJson<Draft<Content>>(claim.key)?.time === claim.time;
    const key = ours ? claim.key : `${this.kind}:${Math.random().toString(36).slice(2)}`;
    const draft: Draft<Content> = {
      key,
      version: 1,
      time: Math.max(Date.now(), (claim?.time ?? 0) + 1),
      content,
    };
    if (!keepWork(key, draft)) return;
    this.adopt(draft);
    if (!ours) this.changes.value++;
  }

  remove(key: string): void {
    removeStored(key);
    this.changes.value++;
  }
}
