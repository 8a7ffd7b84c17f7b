/** Writes the tab's history entry without running into WebKit's limit of 100 writes in 30 seconds. */

import { attempt } from '../ui/storage.js';

const millisecondsBetweenWrites = 400;
const copyKey = 'newgame2:entry';

interface Tagged {
  /** Tells this entry from the tab's others. */
  id: number;
}

let id = 0;
let waiting: { state: object; url: () => string } | undefined;
let resting = false;
let leaving = false;
let copied: object | undefined;

function write(method: 'pushState' | 'replaceState'): void {
  const entry = waiting;
  if (!entry) return;
  // If it is refused all the same, it goes on waiting.
  attempt(() => {
    history[method]({ ...entry.state, id }, '', leaving ? undefined : entry.url());
    waiting = undefined;
  });
}

function writeAndRest(): void {
  resting = !!waiting;
  write('replaceState');
  if (resting) setTimeout(writeAndRest, millisecondsBetweenWrites);
}

/** The entry may be a moment behind, so its state is also copied at once to where there is no such limit. */
function copy(state: object): void {
  copied = state;
  attempt(() => {
    // No copy is better than a stale one.
    sessionStorage.removeItem(copyKey);
    sessionStorage.setItem(copyKey, JSON.stringify({ ...state, id }));
  });
}

export function replaceEntry(state: object, url: () => string): void {
  if (state !== copied) copy(state);
  waiting = { state, url };
  if (!resting) writeAndRest();
}

export function pushEntry(state: object, url: () => string): void {
  write('replaceState');
  id = Math.random();
  copy(state);
  waiting = { state, url };
  write('pushState');
}

/** The latest state of the entry that the tab has just come to. */
export function enterEntry<State>(starting: boolean): State | undefined {
  const own: (State & Tagged) | null = history.state;
  const latest: (State & Tagged) | undefined = attempt(() =>
    JSON.parse(sessionStorage.getItem(copyKey) ?? ''),
  );
  // A reload that begins just as the address changes comes without its state.
  const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const reloaded = starting && arrival?.type === 'reload';
  const state = (own ? own.id === latest?.id : reloaded) ? (latest ?? own) : own;
  id = state?.id ?? Math.random();
  waiting = copied = undefined;
  return state ?? undefined;
}

// From here on the address stays as it is, so that a reload keeps the state.
addEventListener('beforeunload', () => {
  leaving = true;
  write('replaceState');
});
// The user chose to stay, or has come back.
for (const type of ['pointerdown', 'keydown', 'pageshow']) {
  addEventListener(type, () => {
    leaving = false;
  });
}
