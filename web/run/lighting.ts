/** What is on show at a place in a recording. The element and the GIF both ask here. */

import { both, type Text } from '../../wasm/messages/text.js';
import type { Moment, Recording } from '../../wasm/publish/recording.js';
import type { Scene } from '../board/draw.js';

/** Without a step, all of the move is shown at once. */
export interface Place {
  move: number;
  step?: number;
}

export interface Light {
  kind: 'ran' | 'current' | 'blamed' | 'suspect';
  values?: string;
}

export const momentAt = ({ first, moments }: Recording, move: number): Moment =>
  moments[move - first] as Moment;

/** Until the move's last line has run, the pieces stand as they did. */
export const isPlayed = (recording: Recording, { move, step }: Place): boolean =>
  step === undefined || step === momentAt(recording, move).steps.length - 1;

/** One for each game. */
export function scenesAt(recording: Recording, { move, step }: Place): Scene[] {
  const { board, first } = recording;
  const { frames } = momentAt(recording, move);
  const earlier = momentAt(recording, Math.max(first, move - 1)).frames;
  const isDone = isPlayed(recording, { move, step });
  return frames.map(({ pieces, record, rings }, game) => {
    const before = earlier[game]?.pieces ?? pieces;
    return isDone
      ? { board, before, after: pieces, record, rings }
      : { board, before, after: before };
  });
}

/** By line. A line that ran several times shows its latest values. */
export function lightsAt(recording: Recording, { move, step }: Place): Map<number, Light> {
  const { steps } = momentAt(recording, move);
  const ran = steps.slice(0, (step ?? steps.length) + 1);
  const lights = new Map<number, Light>();
  const light = (line: number, kind: Light['kind'], values = lights.get(line)?.values) =>
    lights.set(line, { kind, values });
  for (const { line, values } of ran) light(line, 'ran', values);
  const blamed = move === recording.opening ? (recording.listing?.blamed ?? []) : [];
  for (const [rank, line] of blamed.entries()) light(line, rank ? 'suspect' : 'blamed');
  const current = step === undefined ? undefined : steps[step];
  if (current) lights.set(current.line, { kind: 'current', values: current.values });
  return lights;
}

/** The next line or the one before, in this move or in the nearest that has lines. */
export function placeBeside(recording: Recording, from: Place, way: 1 | -1): Place | undefined {
  let { move, step } = from;
  for (; momentAt(recording, move); move += way, step = undefined) {
    const { steps } = momentAt(recording, move);
    const next = (step ?? (way > 0 ? -1 : steps.length)) + way;
    if (steps[next]) return { move, step: next };
  }
  return undefined;
}

export const lineName = (line: number): Text => both(`Line\u00a0${line}`, `${line}번째\u00a0줄`);
