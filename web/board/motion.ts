/** Turns the positions before and after a move, and its record, into the pieces of one frame. */

import type { MoveRecord, PlacedPiece } from '../../wasm/api/engine.js';
import { type Box, halfTurns, type Layout, sameCell } from './layout.js';

export interface Chip extends Box {
  number: number;
  /** In half turns. */
  angle: number;
  role: 'chip' | 'mover' | 'rider' | 'winner';
}

export interface Motion {
  before: PlacedPiece[];
  after: PlacedPiece[];
  record?: MoveRecord;
}

const mix = (from: number, to: number, share: number): number => from + (to - from) * share;
const swing = (share: number): number => Math.sin(Math.PI * share);

/** How far each part of a move has got at `time`, from 0 to 1. A rest follows the last. */
export function phasesOf(
  record: MoveRecord | undefined,
  time: number,
): Record<'bounce' | 'travel' | 'flip' | 'win', number> {
  const lengths = [record?.bounced, !record?.stuck, record?.flipped, record?.ends].map((has) =>
    has ? 1 : 0,
  );
  let clock = (time / 0.8) * lengths.reduce((sum: number, length) => sum + length, 0);
  const [bounce = 1, travel = 1, flip = 1, win = 1] = lengths.map((length) => {
    const share = Math.max(0, Math.min(1, length ? clock : 1));
    clock -= length;
    return share * share * (3 - 2 * share);
  });
  return { bounce, travel, flip, win };
}

const stackOn = (position: PlacedPiece[], cell: MoveRecord['to']): PlacedPiece[] =>
  position.filter((piece) => sameCell(piece, cell));

/** In the order in which to draw them. */
export function chipsOf(layout: Layout, { before, after, record }: Motion, time: number): Chip[] {
  const { bounce, travel, flip, win } = phasesOf(record, time);
  const boxIn = (position: PlacedPiece[], piece: PlacedPiece, level = piece.level): Box =>
    layout.chipBox(piece, level, stackOn(position, piece).length);

  const chips = after.map((piece, index): Chip => {
    const number = index + 1;
    const start = before[index] ?? piece;
    const role =
      number === record?.piece ? 'mover' : record?.riders.includes(number) ? 'rider' : 'chip';
    const flips = role !== 'chip' && record?.flipped;
    const from = boxIn(before, start);
    const to = boxIn(after, piece);
    // The pieces arrive in their old order, and then wheel over.
    const arrival = flips
      ? boxIn(after, piece, record.below + record.height - 1 - piece.level)
      : to;
    const chip: Chip = {
      number,
      role: record?.ends && win > 0 && sameCell(piece, record.to) ? 'winner' : role,
      angle: mix(
        halfTurns[start.direction],
        halfTurns[piece.direction],
        record?.bounced ? bounce : travel,
      ),
      x: mix(from.x, to.x, travel) + (to.y - arrival.y) * swing(flip) * 0.9,
      y: mix(from.y, mix(arrival.y, to.y, flip), travel),
      width: to.width,
      height: mix(from.height, to.height, travel),
    };
    if (record && role !== 'chip') {
      const nudge = swing(bounce) * layout.cell * 0.22;
      chip.x += Math.cos(Math.PI * halfTurns[record.faced]) * nudge;
      chip.y += Math.sin(Math.PI * halfTurns[record.faced]) * nudge;
      if (!record.waits) chip.y -= swing(travel) * layout.cell * 0.2;
    }
    return chip;
  });
  return chips.sort((one, other) => +(one.role !== 'chip') - +(other.role !== 'chip'));
}
