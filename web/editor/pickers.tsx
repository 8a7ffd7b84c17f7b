import type { JSX } from 'preact';
import type { Colour, Direction } from '../../wasm/api/engine.js';
import { directionNames } from '../../wasm/messages/moves.js';
import { say, t } from '../ui/preferences.js';
import { arrows } from './edits.js';

export const colourOptions = (): [Colour, string, string][] => [
  [0, t('White', '흰색'), 'white'],
  [1, t('Red', '빨간색'), 'red'],
  [2, t('Blue', '파란색'), 'blue'],
];

export function DirectionPicker({
  value,
  onChange,
}: {
  value: Direction;
  onChange(direction: Direction): void;
}): JSX.Element {
  return (
    <fieldset class="segments" aria-label={t('Direction', '방향')}>
      {([1, 2, 3, 4] as const).map((direction) => (
        <button
          key={direction}
          type="button"
          aria-label={say(directionNames[direction])}
          aria-pressed={direction === value}
          onClick={() => onChange(direction)}
        >
          {arrows[direction]}
        </button>
      ))}
    </fieldset>
  );
}
