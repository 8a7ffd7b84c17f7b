/** What the editor's tools and keys do to the document. */

import { computed, signal } from '@preact/signals';
import type { Board, Cell, Colour, Piece } from '../../wasm/api/engine.js';
import { both } from '../../wasm/messages/text.js';
import { sameCell } from '../board/layout.js';
import { doc, editBoard, move } from '../state/document.js';
import { notify, troubleText } from '../ui/notices.js';
import {
  addPiece,
  changePiece,
  clockwise,
  colourAt,
  paint,
  piecesAt,
  removePiece,
  renumber,
} from './edits.js';

export type Tool = 'select' | 'piece' | Colour;

export const tool = signal<Tool>('select');
const chosenNumber = signal(0);
export const board = computed(() => doc.value.game.board);

/** Pieces are edited where they start, so none is chosen once play has begun. */
export const chosen = computed((): (Piece & { number: number }) | undefined => {
  const piece = board.value.pieces[chosenNumber.value - 1];
  return piece && move.value === 0 ? { ...piece, number: chosenNumber.value } : undefined;
});

export function choose(number: number): void {
  chosenNumber.value = number;
}

/** Returns whether the change was made. If not, a notice says why. */
export function change(next: Board, options?: Parameters<typeof editBoard>[1]): boolean {
  if (!doc.value.entry && doc.value.text.trim()) {
    notify(
      both(
        'The text has an error. Mend it first, so that drawing does not overwrite it.',
        '입력에 오류가 있습니다. 내용을 덮어쓰지 않도록 먼저 오류를 고쳐 주세요.',
      ),
    );
    return false;
  }
  try {
    editBoard(next, options);
    return true;
  } catch (error) {
    notify(troubleText(error));
    return false;
  }
}

export function changeChosen(edit: (piece: Piece) => Partial<Piece>): void {
  if (chosen.value) change(changePiece(board.value, chosen.value.number, edit(chosen.value)));
}

export function renumberChosen(to: number): void {
  if (
    chosen.value &&
    board.value.pieces[to - 1] &&
    change(renumber(board.value, chosen.value.number, to))
  )
    choose(to);
}

export function removeChosen(): void {
  if (chosen.value && change(removePiece(board.value, chosen.value.number))) choose(0);
}

const turnChosen = (): void =>
  changeChosen(({ direction }) => ({ direction: clockwise[direction] }));

/** By `KeyboardEvent.code`. */
export const pieceKeys: Record<string, () => void> = {
  KeyT: turnChosen,
  Delete: removeChosen,
  Backspace: removeChosen,
  BracketLeft: () => renumberChosen(chosenNumber.value - 1),
  BracketRight: () => renumberChosen(chosenNumber.value + 1),
  Escape: () => choose(0),
};

/** Painting keeps the current move, to show at once what the colour changes there. */
export function paintCell(cell: Cell, colour: Colour, gesture?: unknown): void {
  if (colourAt(board.value, cell) !== colour)
    change(paint(board.value, cell, colour), { gesture, keepMove: true });
}

export function addPieceAt(cell: Cell): void {
  if (change(addPiece(board.value, cell))) choose(board.value.pieces.length);
}

export function dragPiece(from: Cell, to: Cell): void {
  if (!chosen.value || !sameCell(chosen.value, from))
    choose(piecesAt(board.value, from).at(-1) ?? 0);
  changeChosen(() => to);
}

/** A click, a tap, or Enter. A second one on a piece turns it, or chooses the next of its stack. */
export function applyTool(cell: Cell): void {
  if (typeof tool.value === 'number') {
    paintCell(cell, tool.value);
    return;
  }
  if (tool.value === 'select' && move.value > 0) return;
  const here = piecesAt(board.value, cell);
  const at = here.indexOf(chosen.value?.number ?? 0);
  if (here.length === 1 && at === 0) turnChosen();
  else if (here.length > 0) choose(here.at(Math.max(at, 0) - 1) ?? 0);
  else if (tool.value === 'piece') addPieceAt(cell);
  else if (chosen.value) {
    changeChosen(() => cell);
    choose(0);
  }
}
