/** localStorage, which may be blocked or full. Nothing here throws. */

const prefix = 'newgame2:';

function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

export const readStored = (key: string): string | undefined =>
  attempt(() => localStorage.getItem(prefix + key)) ?? undefined;

/** Returns whether it was stored. */
export const store = (key: string, value: string): boolean =>
  attempt(() => {
    localStorage.setItem(prefix + key, value);
    return true;
  }) ?? false;

export const removeStored = (key: string): void =>
  attempt(() => localStorage.removeItem(prefix + key));

export const storedKeys = (start: string): string[] =>
  (attempt(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith(prefix + start))
    .map((key) => key.slice(prefix.length));

export const readJson = <Value>(key: string): Value | undefined =>
  attempt(() => JSON.parse(readStored(key) ?? ''));
