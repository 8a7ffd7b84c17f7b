import type { ComponentProps, JSX } from 'preact';
import type { Cell, Colour } from '../../wasm/engine.js';
import { Board } from '../page/board.js';
import { t } from '../page/preferences.js';
import { move, timeline } from '../play/document.js';
import { Surface } from './surface.js';
import {
  addPieceAt,
  applyTool,
  board,
  chosen,
  dragPiece,
  paintCell,
  pieceKeys,
  tool,
} from './tools.js';

function onKey(code: string, cell: Cell): boolean {
  const colour = /^(?:Digit|Numpad)([012])$/.exec(code)?.[1];
  if (colour) paintCell(cell, Number(colour) as Colour);
  else if (code === 'KeyP') addPieceAt(cell);
  else if (pieceKeys[code]) pieceKeys[code]();
  else return false;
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
          'Cells: the arrows choose one, and Enter uses the tool',
          '칸: 방향키로 고르고 Enter로 도구를 씁니다',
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
