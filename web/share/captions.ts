/** An author's captions, kept by game. They are stored data: docs/link-format.md has their form. */

import { signal } from '@preact/signals';
import { encode, type Game } from '../../wasm/engine.js';
import type { Captions } from '../board/sentence.js';
import { keepWork } from '../page/drafts.js';
import { readJson } from '../page/storage.js';

type Pairs = [move: number, text: string][];
export type Written = Record<string, Pairs>;

/** Those written in this tab, by link code. */
export const written = signal<Written>({});

export function captionsOf(game: Game): Captions {
  const code = encode(game);
  return new Map(written.value[code] ?? readJson<Pairs>(`captions:${code}`));
}

export function keepCaptions(game: Game, captions: Captions): void {
  const code = encode(game);
  written.value = { ...written.value, [code]: [...captions] };
  keepWork(`captions:${code}`, [...captions]);
}
