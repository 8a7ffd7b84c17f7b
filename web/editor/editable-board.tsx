import type { ComponentProps, JSX } from 'preact';
import type { Cell } from '../../wasm/api/engine.js';
import { move, timeline } from '../state/document.js';
import { Board } from '../ui/board.js';
import { t } from '../ui/preferences.js';
import { piecesAt } from './edits.js';
import { colourOfKey, Surface } from './surface.js';
import {
  addPieceAt,
  applyTool,
  board,
  choose,
  chosen,
  dragPiece,
  paintCell,
  pieceKeys,
  tool,
} from './tools.js';

function onKey(code: string, cell: Cell): boolean {
  const colour = colourOfKey(code);
  if (colour !== undefined) paintCell(cell, colour);
  else if (code === 'KeyP') addPieceAt(cell);
  else if (pieceKeys[code]) {
    // With none chosen, the keys act on the piece under the cursor.
    const held = chosen.value;
    if (!held && move.value === 0) choose(piecesAt(board.value, cell).at(-1) ?? 0);
    pieceKeys[code]();
    if (!held) choose(0);
  } else return false;
  return true;
}

/** The document's game, with the editor's surface over it. */
export function EditableBoard(
  props: Pick<ComponentProps<typeof Board>, 'element' | 'attributes' | 'captions'>,
): JSX.Element {
  const brush = tool.value;
  const painting = typeof brush === 'number';
  const movable = !painting && move.value === 0;
  return (
    <Board
      {...props}
      label={t('The game', '게임')}
      timeline={timeline.value}
      move={move.value}
      onMove={(to) => {
        move.value = to;
      }}
    >
      <Surface
        board={board.value}
        label={t(
          'Arrows, Enter · 0 1 2 paint · P adds · T turns',
          '방향키, Enter · 0 1 2 칠하기 · P 추가 · T 돌리기',
        )}
        marked={chosen.value}
        grips={painting ? 'all' : movable ? board.value.pieces : undefined}
        onActivate={applyTool}
        onStroke={painting ? (cell, stroke) => paintCell(cell, brush, stroke) : undefined}
        onDrop={movable ? dragPiece : undefined}
        onKey={onKey}
      />
    </Board>
  );
}
