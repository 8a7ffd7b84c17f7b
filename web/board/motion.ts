/**
 * Turns the positions before and after a move, and its record, into the pieces of one frame.
 * The positions say where the pieces go. The record only says in what manner, so it may be wrong.
 */

import type { Cell, MoveRecord, PlacedPiece } from '../../wasm/api/engine.js';
import { type Box, halfTurns, type Layout, sameCell } from './layout.js';

/** A piece as it is drawn. `x` and `y` are its centre. */
export interface Chip extends Box {
  number: number;
  /** Where it faces (NaN if that is not known), and how far its body has turned over, in half turns. */
  angle: number;
  tilt: number;
  scale: number;
}

export interface Motion {
  /** By piece. One that is off the board, as with row 0, is not drawn. */
  before: PlacedPiece[];
  after: PlacedPiece[];
  record?: MoveRecord;
}

/** How far each part of a move has got, from 0 to 1. */
export type Phases = Record<'bounce' | 'travel' | 'flip' | 'win', number>;

const mix = (from: number, to: number, share: number): number => from + (to - from) * share;
const clamp = (share: number): number => Math.max(0, Math.min(1, share));
/** Out and back. */
export const swing = (share: number): number => Math.sin(Math.PI * clamp(share));

/** The parts of a move take turns as `time` goes from 0 to 1. A rest follows the last. */
export function phasesOf(record: MoveRecord | undefined, time: number): Phases {
  const lengths = [record?.bounced ? 1 : 0, 1, record?.flipped ? 1.5 : 0, record?.ends ? 2 : 0];
  let clock = (time / 0.85) * lengths.reduce((sum, length) => sum + length);
  const [bounce = 1, travel = 1, flip = 1, win = 1] = lengths.map((length) => {
    const share = length ? clamp(clock / length) : 1;
    clock -= length;
    return share * share * (3 - 2 * share);
  });
  return { bounce, travel, flip, win };
}

/** The indexes of the pieces on a cell, bottom first. */
export const stackOn = (position: PlacedPiece[], cell: Cell): number[] =>
  position
    .flatMap((piece, index) => (sameCell(piece, cell) ? index : []))
    .sort(byLevelIn(position));

const byLevelIn =
  (position: PlacedPiece[]) =>
  (one: number, other: number): number =>
    (position[one]?.level ?? 0) - (position[other]?.level ?? 0);

/** In the order in which to draw them: those that move come last. */
export function chipsOf(layout: Layout, motion: Motion, phases: Phases): Chip[] {
  const { before, after, record } = motion;
  const { bounce, travel, flip, win } = phases;
  const moves = (index: number): boolean =>
    !!record && [record.piece, ...record.riders].includes(index + 1);

  function slotIn(position: PlacedPiece[], index: number): Box | undefined {
    const piece = position[index];
    if (!piece || !layout.has(piece)) return undefined;
    const stack = stackOn(position, piece);
    return layout.slot(piece, stack.indexOf(index), stack.length);
  }

  // Pieces that flip first land in their old order, in one another's places.
  const pile = record?.flipped ? stackOn(after, record.to).filter(moves) : [];
  const oldOrder = [...pile].sort(byLevelIn(before));
  const turnsOver = `${pile}` !== `${oldOrder}`;

  const chips = after.flatMap((piece, index): Chip | [] => {
    const start = slotIn(before, index);
    const end = slotIn(after, index);
    const from = start ?? end;
    const to = end ?? start;
    if (!from || !to) return [];
    const landed = slotIn(after, pile[oldOrder.indexOf(index)] ?? index) ?? to;
    const angle = halfTurns[piece.direction];
    const faced = halfTurns[(before[index] ?? piece).direction] ?? angle;
    const chip: Chip = {
      number: index + 1,
      x: mix(from.x, to.x, travel),
      y: mix(from.y, landed.y, travel),
      width: to.width,
      height: mix(from.height, to.height, travel),
      angle: mix(faced, angle, record?.bounced ? clamp(bounce * 2 - 0.9) : travel),
      tilt: 0,
      // A piece that is lost shrinks away.
      scale: mix(start ? 1 : 0, end ? 1 : 0, travel),
    };
    if (!record) return chip;

    if (moves(index)) {
      // It runs into what blocks it and, if it is stuck, into what is behind it too.
      const lunge = (swing(bounce) - (record.stuck ? swing(travel) : 0)) * layout.cell * 0.14;
      chip.x += Math.cos(Math.PI * (halfTurns[record.faced] ?? 0)) * lunge;
      chip.y += Math.sin(Math.PI * (halfTurns[record.faced] ?? 0)) * lunge;
      if (!sameCell(record.from, record.to)) chip.y -= swing(travel) * layout.cell * 0.14;
    }
    if (turnsOver && pile.includes(index)) {
      // The pile turns over as one, about its middle.
      const radius = (to.y - landed.y) / 2;
      chip.x += radius * swing(flip);
      chip.y += radius * (1 - Math.cos(Math.PI * flip));
      chip.tilt = flip;
    }
    if (record.ends && sameCell(piece, record.to)) {
      // The winning stack is counted from the bottom.
      chip.scale *= 1 + 0.3 * swing(win * 2.5 - (1.5 * piece.level) / record.height);
    }
    return chip;
  });
  return chips.sort((one, other) => +moves(one.number - 1) - +moves(other.number - 1));
}
