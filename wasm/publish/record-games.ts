/** Recordings of games that the engine plays. */

import type { Cell, PlacedPiece } from '../api/engine.js';
import { mistakeText } from '../api/mistakes.js';
import type { Timeline } from '../api/timeline.js';
import { moveText } from '../messages/moves.js';
import { both, type Text } from '../messages/text.js';
import type { Figure } from './figure.js';
import { type Frame, type Moment, type Recording, recordingVersion, startOf } from './recording.js';

/** A recording of a long game keeps this many moves on each side of the one that it opens on. */
const movesKept = 150;

export const rulesTitle = ({ answer }: Timeline): Text =>
  both(`The rules: answer ${answer}`, `올바른 진행: 정답 ${answer}`);

export const adviceFor = (rows: number[]): Recording['advice'] =>
  rows.map(mistakeText).map(({ what, fix }) => ({ what, fix }));

/** Says that the sentence is about what should have happened. */
export const byTheRules = ({ en, ko }: Text): Text =>
  both(en.replace(':', ', by the rules:'), ko.replace(':', ', 규칙대로라면:'));

/** A game that is over stays as it ended. */
export function frameOf(timeline: Timeline, move: number): Frame {
  const note = move > timeline.length ? both('Already over', '이미 끝난 게임') : undefined;
  return { pieces: timeline.position(move), record: timeline.record(move), note };
}

/** The indexes of the pieces that stand differently. A direction of 0 is one that is not known. */
export const oddPieces = (shown: PlacedPiece[], right: PlacedPiece[]): number[] =>
  shown.flatMap(({ row, col, level, direction }, index) => {
    const due = right[index];
    const stands = row === due?.row && col === due.col && level === due.level;
    return stands && (!direction || direction === due.direction) ? [] : index;
  });

export const cellsOf = ({ pieces }: Frame, indexes: number[]): Cell[] =>
  pieces.filter((_, index) => indexes.includes(index));

export function ringed(frame: Frame, cells: Cell[], kind: 'wrong' | 'right'): Frame {
  const rings = new Map(cells.map(({ row, col }) => [`${row} ${col}`, { row, col, kind }]));
  return { ...frame, rings: [...rings.values()] };
}

/** The move to open on, and the range to keep if not the usual one. */
type Stretch = Pick<Figure, 'move' | 'from' | 'to'>;

function record(games: Timeline[], stretch: Stretch, momentAt: (move: number) => Moment) {
  const { move, from = 0, to = Number.POSITIVE_INFINITY } = stretch;
  const end = Math.min(to, Math.max(...games.map(({ length }) => length)));
  const opening = Math.min(end, Math.max(from, move));
  const first = Math.min(opening, stretch.from ?? Math.max(0, opening - movesKept));
  const last = Math.min(end, stretch.to ?? opening + movesKept);
  const positions = games.map((game) => game.position(first));
  const moves = Array.from({ length: last - first }, (_, index) => momentAt(first + index + 1));
  return { first, opening, moments: [startOf(first, positions), ...moves] };
}

export const recordGame = (right: Timeline, move: number): Recording => ({
  version: recordingVersion,
  board: right.game.board,
  titles: [rulesTitle(right)],
  ...record([right], { move }, (move) => ({
    frames: [frameOf(right, move)],
    sentence: moveText(right.record(move)),
    steps: [],
  })),
});

/** `wrongMove` is the first at which the two differ, or 0. */
export function recordMistake(
  wrong: Timeline,
  right: Timeline,
  wrongMove: number,
  stretch: Stretch = { move: wrongMove },
): Recording {
  function momentAt(move: number): Moment {
    const [shown, due] = [frameOf(wrong, move), frameOf(right, move)];
    const moment = { frames: [shown, due], sentence: moveText(due.record), steps: [] };
    if (!wrongMove || move < wrongMove) return { ...moment, isRight: true };
    const sentence = due.record ? byTheRules(moment.sentence) : moveText(shown.record, false);
    if (move > wrongMove) return { ...moment, sentence };
    const odd = oddPieces(shown.pieces, due.pieces);
    // Where only the ending differs, the cell that matters is the one that the move ends on.
    const cells = (frame: Frame): Cell[] =>
      odd.length > 0 ? cellsOf(frame, odd) : [frame.record?.to ?? []].flat();
    const frames = [ringed(shown, cells(shown), 'wrong'), ringed(due, cells(due), 'right')];
    return { ...moment, frames, sentence, isRight: false };
  }
  const { turn, piece } = right.record(wrongMove) ?? wrong.record(wrongMove) ?? {};
  return {
    version: recordingVersion,
    board: right.game.board,
    titles: [
      both(`With the mistake: prints ${wrong.answer}`, `실수하면: 출력 ${wrong.answer}`),
      rulesTitle(right),
    ],
    ...record([wrong, right], stretch, momentAt),
    headline: wrongMove
      ? both(
          `The first wrong move is piece ${piece}’s, in turn ${turn}.`,
          `${turn}턴, ${piece}번 말의 이동에서 처음 틀립니다.`,
        )
      : both('On this board the mistake changes no move.', '이 입력에서는 이동이 모두 같습니다.'),
    advice: adviceFor(wrong.game.mistakes),
  };
}
