/** What the editor's tools and keys do to the document. */

import { computed, effect, signal } from '@preact/signals';
import type { Board, Cell, Colour, Piece } from '../../wasm/api/engine.js';
import { both } from '../../wasm/messages/text.js';
import { sameCell } from '../board/layout.js';
import { type Doc, doc, editBoard, move } from '../state/document.js';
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
  resize,
} from './edits.js';

export type Tool = 'select' | 'piece' | Colour;

export const tool = signal<Tool>('select');
export const board = computed(() => doc.value.game.board);
/** A choice holds only on the board that it was made on, so each edit that keeps it makes it again. */
const choice = signal<{ number: number; board: Board } | undefined>(undefined);

export const chosen = computed((): (Piece & { number: number }) | undefined => {
  if (!choice.value || choice.value.board !== board.value) return undefined;
  const { number } = choice.value;
  const piece = board.value.pieces[number - 1];
  return piece && { ...piece, number };
});

/** With 0, none is chosen. */
export function choose(number: number): void {
  choice.value = { number, board: board.value };
}

// Pieces are edited where they start, so playing lets go of one, as opening another board does.
effect(() => {
  if (move.value > 0 || !chosen.value) choice.value = undefined;
});

/** Returns whether the change was made. If not, a notice says why. */
export function change(next: Board, options?: Parameters<typeof editBoard>[1]): boolean {
  if (!doc.value.entry && doc.value.text.trim()) {
    notify(
      both(
        'The text has an error. Fix it first, so that drawing does not overwrite it.',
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
  const piece = chosen.value;
  if (piece && change(changePiece(board.value, piece.number, edit(piece)))) choose(piece.number);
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
  if (chosen.value) change(removePiece(board.value, chosen.value.number));
}

const turnChosen = (): void =>
  changeChosen(({ direction }) => ({ direction: clockwise[direction] }));

/** By `KeyboardEvent.code`. */
export const pieceKeys: Record<string, () => void> = {
  KeyT: turnChosen,
  Delete: removeChosen,
  Backspace: removeChosen,
  BracketLeft: () => renumberChosen((chosen.value?.number ?? 0) - 1),
  BracketRight: () => renumberChosen((chosen.value?.number ?? 0) + 1),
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
  choose(0);
}

let resizing: { over: Doc; reached: Doc } | undefined;

/** A run of resizes all start from the same text, so growing brings back what shrinking cut off. */
export function resizeBoard(size: number): void {
  const over = resizing?.reached === doc.value ? resizing.over : doc.value;
  if (change(resize(over.game.board, size), { over })) resizing = { over, reached: doc.value };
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
