import type { Timeline } from '../../wasm/api/timeline.js';
import { moveText } from '../../wasm/messages/moves.js';
import type { Language } from '../../wasm/messages/text.js';

/** An author's words, by move. */
export type Captions = ReadonlyMap<number, string>;

/** What stands under the board: the move's caption, or else its narration, with no break inside a "(4, 2)". */
export const sentenceFor = (
  timeline: Timeline,
  move: number,
  captions: Captions,
  language: Language,
): string =>
  captions.get(move) ||
  moveText(timeline.record(move), timeline.game.mistakes.length === 0)[language].replace(
    /(\(\d+,) /g,
    '$1\u00a0',
  );
