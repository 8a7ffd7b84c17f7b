import type { JSX } from 'preact';
import type { Board, PlacedPiece } from '../../wasm/api/engine.js';
import type { Prediction } from '../../wasm/api/searcher.js';
import { cellName, colourNames, directionNames } from '../../wasm/messages/moves.js';
import { colourAt } from '../editor/edits.js';
import { say, t } from '../ui/preferences.js';
import { Chip } from './chip.js';

/** What a question shows: the position, and whose move it is. */
export interface Situation {
  board: Board;
  position: PlacedPiece[];
  mover: number;
}

/** A cell with the pieces that a prediction puts on it. */
export function Stack({
  situation: { board, mover },
  prediction,
  caption = cellName(prediction),
}: {
  situation: Situation;
  prediction: Prediction;
  caption?: string;
}): JSX.Element {
  const { stack, direction } = prediction;
  const facing = say(directionNames[direction]);
  const label = t(
    `${cellName(prediction)}, bottom first: ${stack.join(', ')}. Piece ${mover} faces ${facing}.`,
    `${cellName(prediction)} 칸, 아래부터 ${stack.join(', ')}. ${mover}번 말은 ${facing}.`,
  );
  return (
    <figure class="pile">
      <div class={colourNames[colourAt(board, prediction)].en} role="img" aria-label={label}>
        {stack.map((number) => (
          <Chip key={number} number={number} facing={number === mover ? direction : undefined} />
        ))}
      </div>
      <figcaption>{caption}</figcaption>
    </figure>
  );
}
