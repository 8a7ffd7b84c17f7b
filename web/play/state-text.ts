/** A position as text, to lay beside one's own debug prints. */

import type { PlacedPiece } from '../../wasm/api/engine.js';
import { stacksOf } from '../../wasm/api/timeline.js';

export type StateForm = 'python' | 'pieces';

export function stateText(
  position: PlacedPiece[],
  size: number,
  form: StateForm,
  countFrom: number,
): string {
  const shift = countFrom - 1;
  if (form === 'pieces') {
    const lines = position.map(({ row, col, direction, level }, index) =>
      [index + 1, row, col, direction, level + 1].map((number) => number + shift).join(' '),
    );
    return lines.join('\n');
  }
  const stacks = stacksOf(position, size);
  const list = (items: unknown[]): string => `[${items.join(', ')}]`;
  const lines = Array.from({ length: size }, (_, row) =>
    list(
      Array.from({ length: size }, (_, col) =>
        list((stacks.get(row * size + col) ?? []).map((piece) => piece + shift)),
      ),
    ),
  );
  return lines.join('\n');
}
