/** The two ways to choose a change: from a few, or on any cell. */

import type { JSX } from 'preact';
import type { Board, Cell, Colour, Direction } from '../../wasm/api/engine.js';
import { cellName, colourNames, directionNames } from '../../wasm/messages/moves.js';
import { gutterShare } from '../board/layout.js';
import { arrows, colourAt, piecesAt } from '../editor/edits.js';
import { colourOptions, DirectionPicker } from '../editor/pickers.js';
import { Segments } from '../ui/fields.js';
import { say, t } from '../ui/preferences.js';
import { type Attempt, keyOf } from './attempt.js';
import { Chip } from './chip.js';
import { changeText } from './puzzle-words.js';

const letterOf = (index: number): string => 'ABCDEF'.charAt(index);
const swatchOf = ({ value }: Attempt): JSX.Element => (
  <span class={`swatch ${colourNames[value as Colour].en}`} />
);

export function ChoiceButtons<Choice extends Attempt>({
  choices,
  standing,
  onAttempt,
}: {
  choices: Choice[];
  standing(choice: Choice): 'playing' | 'right' | 'wrong' | undefined;
  onAttempt(attempt: Attempt): void;
}): JSX.Element {
  return (
    <fieldset class="choices" data-count={choices.length} aria-label={t('Changes', '선택지')}>
      {choices.map((choice, index) => (
        <button
          key={keyOf(choice)}
          type="button"
          class={standing(choice)}
          aria-label={`${letterOf(index)}: ${say(changeText(choice))}`}
          onClick={() => onAttempt(choice)}
        >
          <b>{letterOf(index)}</b>
          {choice.piece ? (
            <>
              <Chip number={choice.piece} facing={choice.value as Direction} />
              {say(directionNames[choice.value as Direction])}
            </>
          ) : (
            <>
              {swatchOf(choice)}
              {say(colourNames[choice.value as Colour])}
              <small>{cellName(choice)}</small>
            </>
          )}
        </button>
      ))}
    </fieldset>
  );
}

/** Each choice's letter, on its cell. */
export function ChoiceTags({ choices, size }: { choices: Attempt[]; size: number }): JSX.Element {
  const gutter = `${gutterShare * 100}%`;
  const gridTemplate = `repeat(${size}, minmax(0, 1fr)) / repeat(${size}, minmax(0, 1fr))`;
  return (
    <div slot="overlay" class="tags" style={{ top: gutter, left: gutter, gridTemplate }}>
      {choices.map((choice, index) => (
        <span key={keyOf(choice)} style={{ gridArea: `${choice.row} / ${choice.col}` }}>
          {letterOf(index)}
          {choice.piece ? ` ${arrows[choice.value as Direction]}` : swatchOf(choice)}
        </span>
      ))}
    </div>
  );
}

export function CellChanges({
  board,
  cell,
  onAttempt,
}: {
  board: Board;
  cell?: Cell;
  onAttempt(attempt: Attempt): void;
}): JSX.Element {
  if (!cell) {
    return (
      <p class="changes invitation">
        {t(
          'Tap any cell to paint it, or any piece to turn it.',
          '색을 바꿀 칸이나 방향을 바꿀 말을 누르세요.',
        )}
      </p>
    );
  }
  return (
    <div class="changes">
      <div class="row">
        <b>{cellName(cell)}</b>
        <Segments
          label={t('Colour', '색')}
          value={colourAt(board, cell)}
          options={colourOptions()}
          onChange={(value) => onAttempt({ ...cell, piece: 0, value })}
        />
      </div>
      {piecesAt(board, cell).map((piece) => (
        <div key={piece} class="row">
          <Chip number={piece} />
          <DirectionPicker
            value={board.pieces[piece - 1]?.direction ?? 1}
            onChange={(value) => onAttempt({ ...cell, piece, value })}
          />
        </div>
      ))}
    </div>
  );
}
