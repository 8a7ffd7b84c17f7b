import type { JSX } from 'preact';
import type { Direction } from '../../wasm/api/engine.js';
import { palettes, pieceColour } from '../board/palette.js';
import { theme } from '../ui/preferences.js';

/** A piece, as the board draws it. */
export function Chip({ number, facing }: { number: number; facing?: Direction }): JSX.Element {
  const palette = palettes[theme.value];
  return (
    <span class="chip" style={{ background: pieceColour(number, palette), color: palette.chipInk }}>
      {number}
      {facing && <i data-facing={facing} />}
    </span>
  );
}
