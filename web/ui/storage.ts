/**
 * What the browser keeps. Nothing here throws. Values go to localStorage. Work that does not fit
 * there overflows into IndexedDB, which is far larger, and if that refuses too it stays in the tab.
 */

import { computed, signal } from '@preact/signals';
import { createStore, del, entries, set } from 'idb-keyval';

export type Values = Record<string, string>;

const prefix = 'newgame2:';
const database = createStore('newgame2', 'overflow');
const overflow = new Map<string, string>();

/** The part of the overflow that IndexedDB has not confirmed. */
export const onlyInTab = signal<Values>({});
const refused = signal(false);
/** Whether closing the tab would lose work. */
export const unsaved = computed(() => refused.value && Object.keys(onlyInTab.value).length > 0);

export function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** Where storage is blocked, IndexedDB may throw rather than reject. */
async function attemptLater<Result>(action: () => Promise<Result>): Promise<Result | undefined> {
  try {
    return await action();
  } catch {
    return undefined;
  }
}

/** Call it once, before reading. */
export async function loadOverflow(): Promise<void> {
  const found = await attemptLater(() => entries<string, string>(database));
  for (const [key, value] of found ?? []) overflow.set(key, value);
}

function release(key: string): void {
  const { [key]: _, ...others } = onlyInTab.peek();
  onlyInTab.value = others;
}

function dropOverflow(key: string): void {
  if (!overflow.delete(key)) return;
  release(key);
  attemptLater(() => del(key, database));
}

export const readStored = (key: string): string | undefined =>
  overflow.get(key) ?? attempt(() => localStorage.getItem(prefix + key)) ?? undefined;

export const readJson = <Value>(key: string): Value | undefined =>
  attempt(() => JSON.parse(readStored(key) ?? ''));

export function storedKeys(start: string): string[] {
  const local = (attempt(() => Object.keys(localStorage)) ?? []).flatMap((key) =>
    key.startsWith(prefix) ? key.slice(prefix.length) : [],
  );
  return [...new Set([...local, ...overflow.keys()])].filter((key) => key.startsWith(start));
}

/** Returns whether localStorage took it. */
export const store = (key: string, value: string): boolean =>
  attempt(() => {
    localStorage.setItem(prefix + key, value);
    dropOverflow(key);
    return true;
  }) ?? false;

/** For what must not be lost: it can be read back at once, wherever it ends up. */
export async function keep(key: string, value: string): Promise<void> {
  if (store(key, value)) return;
  overflow.set(key, value);
  onlyInTab.value = { ...onlyInTab.peek(), [key]: value };
  const taken = await attemptLater(() => set(key, value, database).then(() => true));
  refused.value = !taken;
  if (taken && overflow.get(key) === value) release(key);
}

export function removeStored(key: string): void {
  attempt(() => localStorage.removeItem(prefix + key));
  dropOverflow(key);
}
