/** Lies over the canvas, and turns pointer and keys into cells. */

import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Board, Cell, Colour } from '../../wasm/api/engine.js';
import { cellName, colourNames, directionNames } from '../../wasm/messages/moves.js';
import { gutterShare, sameCell } from '../board/layout.js';
import { say, t } from '../ui/preferences.js';
import { colourAt, piecesAt } from './edits.js';

interface SurfaceProps {
  board: Board;
  label: string;
  /** The cell that has a ring round it. */
  marked?: Cell;
  /** Where a touch drags rather than scrolls: everywhere, or on these cells. */
  grips?: 'all' | Cell[];
  onActivate(cell: Cell): void;
  /** For each cell that a pressed pointer is on, its first included. `stroke` is the same throughout. */
  onStroke?(cell: Cell, stroke: object): void;
  onDrop?(from: Cell, to: Cell): void;
  /** Returns whether it used the key. */
  onKey?(code: string, cell: Cell): boolean;
}

const keySteps: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export function colourOfKey(code: string): Colour | undefined {
  const digit = /^(?:Digit|Numpad)([012])$/.exec(code)?.[1];
  return digit === undefined ? undefined : (Number(digit) as Colour);
}

function describe(board: Board, cell: Cell): string {
  const pieces = piecesAt(board, cell).map((number) => {
    const facing = say(directionNames[board.pieces[number - 1]?.direction ?? 1]);
    return t(`, piece ${number} facing ${facing}`, `, ${number}번 말 ${facing}`);
  });
  return `${cellName(cell)} ${say(colourNames[colourAt(board, cell)])}${pieces.join('')}`;
}

export function Surface({
  board,
  label,
  marked,
  grips,
  onActivate,
  onStroke,
  onDrop,
  onKey,
}: SurfaceProps): JSX.Element {
  const { size } = board;
  const onBoard = (row: number, col: number): Cell => ({
    row: Math.max(1, Math.min(size, row)),
    col: Math.max(1, Math.min(size, col)),
  });
  const aim = useSignal<Cell>({ row: 1, col: 1 });
  const cursor = onBoard(aim.value.row, aim.value.col);
  const pressed = useSignal<Cell | undefined>(undefined);
  const cells = useRef<HTMLDivElement>(null);

  const outside = useSignal(false);

  /** The nearest cell. It also notes whether the pointer has left the board. */
  function follow({ clientX, clientY }: PointerEvent): Cell {
    const { x = 0, y = 0, width = 1 } = cells.current?.getBoundingClientRect() ?? {};
    const lineAt = (offset: number): number => Math.floor((offset / width) * size) + 1;
    const under = { row: lineAt(clientY - y), col: lineAt(clientX - x) };
    const nearest = onBoard(under.row, under.col);
    outside.value = !sameCell(under, nearest);
    return nearest;
  }

  function onPointerDown(event: PointerEvent): void {
    if (event.button !== 0) return;
    cells.current?.setPointerCapture(event.pointerId);
    pressed.value = aim.value = follow(event);
    onStroke?.(aim.value, pressed.value);
  }

  function onPointerMove(event: PointerEvent): void {
    if (!pressed.value) return;
    const wasOutside = outside.value;
    const to = follow(event);
    if (wasOutside) {
      aim.value = to;
      if (!outside.value) onStroke?.(to, pressed.value);
    }
    // A quick stroke skips cells between two events, so it is walked.
    while (!sameCell(to, aim.value)) {
      const { row, col } = aim.value;
      aim.value = { row: row + Math.sign(to.row - row), col: col + Math.sign(to.col - col) };
      onStroke?.(aim.value, pressed.value);
    }
  }

  function release(event: PointerEvent): void {
    const from = pressed.value;
    pressed.value = undefined;
    if (!from || outside.value || event.type === 'pointercancel') return;
    if (sameCell(from, aim.value)) onActivate(from);
    else onDrop?.(from, aim.value);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === 'Escape') cells.current?.parentElement?.focus({ preventScroll: true });
    const step = keySteps[event.key];
    if (step) aim.value = onBoard(cursor.row + step[0], cursor.col + step[1]);
    else if (event.key === 'Enter' || event.key === ' ') onActivate(cursor);
    else if (!onKey?.(event.code, cursor)) return;
    event.preventDefault();
  }

  /** The pointer gives the focus to the board, where the arrows step, and not to the cells. */
  function onMouseDown(event: MouseEvent): void {
    event.preventDefault();
    cells.current?.parentElement?.focus({ preventScroll: true, focusVisible: false });
  }

  const place = ({ row, col }: Cell): Record<string, string> => ({
    top: `${(100 * (row - 1)) / size}%`,
    left: `${(100 * (col - 1)) / size}%`,
    width: `${100 / size}%`,
  });
  return (
    <div
      ref={cells}
      slot="overlay"
      class={grips === 'all' ? 'surface grip' : 'surface'}
      style={{ inset: `${gutterShare * 100}% 0 0 ${gutterShare * 100}%` }}
      role="application"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the arrow keys
      tabIndex={0}
      aria-label={label}
      {...{ onPointerDown, onPointerMove, onKeyDown, onMouseDown }}
      onPointerUp={release}
      onPointerCancel={release}
    >
      {Array.isArray(grips) &&
        grips.map((cell, index) => <div key={index} class="grip" style={place(cell)} />)}
      {marked && <div class="ring" style={place(marked)} />}
      <div
        class={pressed.value && !outside.value ? 'cursor pressed' : 'cursor'}
        style={place(cursor)}
      />
      <span class="keys-hint" aria-hidden="true">
        {label}
      </span>
      <span class="spoken" aria-live="polite">
        {describe(board, cursor)}
      </span>
    </div>
  );
}
