/** An author's captions, kept by game. They are stored data: docs/link-format.md has their form. */

import { signal } from '@preact/signals';
import { encode, type Game } from '../../wasm/api/engine.js';
import type { Captions } from '../board/sentence.js';
import { keepWork } from '../state/drafts.js';
import { readJson } from '../ui/storage.js';

type Pairs = [move: number, text: string][];
export type Written = Record<string, Pairs>;

/** What was written in this tab, by link code. An empty text removes a caption. */
export const written = signal<Written>({});

const storedUnder = (code: string, changes: Pairs = []): Pairs =>
  [...new Map([...(readJson<Pairs>(`captions:${code}`) ?? []), ...changes])]
    .filter(([, text]) => text)
    .sort(([one], [other]) => one - other);

const captionsUnder = (code: string): Captions => new Map(storedUnder(code, written.value[code]));

export const captionsOf = (game: Game): Captions => captionsUnder(encode(game));

/** Those of the game last captioned in this tab, for an author who has since changed the board. */
export const latestCaptions = (): Captions =>
  captionsUnder(Object.keys(written.value).at(-1) ?? '');

/** Only these moves are touched, so what another tab wrote for the others stays. */
export function writeCaptions(game: Game, changes: Pairs): void {
  const code = encode(game);
  const { [code]: earlier = [], ...others } = written.value;
  written.value = { ...others, [code]: [...new Map([...earlier, ...changes])] };
  keepWork(`captions:${code}`, storedUnder(code, changes));
}
