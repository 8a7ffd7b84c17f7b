/** What an author chose for a game's figure. It is stored data: docs/link-format.md has its form. */

import { signal } from '@preact/signals';
import { encode, type Game } from '../../wasm/api/engine.js';
import type { Timeline } from '../../wasm/api/timeline.js';
import type { Figure } from '../../wasm/publish/figure.js';
import { keepWork } from '../state/drafts.js';
import { readJson } from '../ui/storage.js';

/** The three moves are kept as typed, so that a number on its way to another disturbs nothing. */
export type Choices = Omit<Figure, 'game' | 'captions'>;
export type Chosen = Record<string, Choices>;

/** What was chosen in this tab, by link code, the latest last. */
export const chosen = signal<Chosen>({});

/** A game without choices opens on `move`, and looks as the last figure did. */
export function choicesFor(game: Game, move: number): Choices {
  const code = encode(game);
  return (
    chosen.value[code] ??
    readJson<{ version: 1; choices: Choices }>(`figure:${code}`)?.choices ?? {
      ...Object.values(chosen.value).at(-1),
      move,
      from: undefined,
      to: undefined,
    }
  );
}

export function choose(game: Game, choices: Choices): void {
  const code = encode(game);
  const { [code]: _, ...others } = chosen.value;
  chosen.value = { ...others, [code]: choices };
  keepWork(`figure:${code}`, { version: 1, choices });
}

/** The range runs from the lower of its two moves to the higher. */
export function rangeOf(choices: Choices, length: number): { first: number; last: number } {
  const { from = 0, to = length } = choices;
  return { first: Math.min(from, to), last: Math.max(from, to) };
}

export function figureOf({ game, length }: Timeline, choices: Choices): Figure {
  const { first, last } = rangeOf(choices, length);
  return {
    ...choices,
    game,
    move: Math.max(first, Math.min(last, choices.move)),
    from: first > 0 ? first : undefined,
    to: last < length ? last : undefined,
  };
}
