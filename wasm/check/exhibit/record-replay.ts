/** A recording of a program's own game, beside the right one. */

import type { Replay, ReplayMove } from '../../api/consult.js';
import type { Cell } from '../../api/engine.js';
import type { Timeline } from '../../api/timeline.js';
import { moveText } from '../../messages/moves.js';
import { both, type Text } from '../../messages/text.js';
import {
  byTheRules,
  cellsOf,
  frameOf,
  oddPieces,
  ringed,
  rulesTitle,
} from '../../publish/record-games.js';
import {
  type Frame,
  type Listing,
  type Moment,
  type Recording,
  recordingVersion,
  startOf,
} from '../../publish/recording.js';
import { defectText } from '../follow/defect.js';

const longestLine = 300;

export const listingOf = (kind: Listing['kind'], text: string, blamed: number[] = []): Listing => ({
  kind,
  firstLine: 1,
  lines: text
    .trimEnd()
    .split(/\r\n?|\n/)
    .map((line) => (line.length > longestLine ? `${line.slice(0, longestLine)}…` : line)),
  blamed,
});

/** Debug output may have a million lines. Only those about the recorded moves are kept. */
export function outputListing(output: string, { moves, skipped, focus }: Replay): Listing {
  const focused = moves[focus - skipped - 1];
  const blamed = focused?.defect === 'none' ? [] : focused?.lines.slice(0, 1);
  const listing = listingOf('output', output, blamed);
  const used = moves.flatMap(({ lines }) => lines);
  const firstLine = Math.max(1, (used[0] ?? 1) - 10);
  const lines = listing.lines.slice(firstLine - 1, (used.at(-1) ?? 1) + 10);
  return { ...listing, firstLine, lines };
}

const endsHere = both('Ends here', '여기서 끝남');
const playsOn = both('Plays on', '계속 진행');
const recordedSoFar = both('Recorded up to here', '기록은 여기까지');
const parted = both('Parted at an earlier move', '앞에서 이미 달라짐');

/** For the program's board and the right one, where the pieces alone do not show what is wrong. */
const unseen: Partial<Record<ReplayMove['defect'], [own: Text, right?: Text]>> = {
  crash: [both('Crashes here', '여기서 런타임 에러')],
  hang: [both('Loops for ever', '여기서 무한 루프')],
  endMissed: [playsOn, endsHere],
  endsEarly: [endsHere, playsOn],
  givesUp: [endsHere, playsOn],
};

function notesOn({ defect, differences: [first] }: ReplayMove): (Text | undefined)[] {
  if (!first) return unseen[defect] ?? [];
  return [first.is, first.shouldBe]
    .map((value) => `\`${first.name}${first.isDigest ? ':' : ' ='} ${value}\``)
    .map((code) => both(code, code));
}

/** Where to look, if no piece is out of place. */
function cellsAtIssue({ defect, record, differences }: ReplayMove): Cell[] {
  // A piece is drawn once, so its double is not seen in the cell that it should have left.
  if (defect === 'pieceDoubled') return [record.from];
  return differences.length > 0 || defect === 'endMissed' ? [record.to] : [];
}

/** `inStep` is whether the two games stood alike before the move. */
function framesOf(move: ReplayMove, right: Frame, inStep: boolean): Frame[] {
  const own: Frame = { pieces: move.pieces, record: move.record };
  const apart = { ...right, note: right.note ?? parted };
  if (move.defect === 'none') return [own, inStep ? right : apart];

  const odd = inStep ? oddPieces(own.pieces, right.pieces) : move.piece ? [move.piece - 1] : [];
  const cells = (frame: Frame): Cell[] =>
    odd.length > 0 ? cellsOf(frame, odd) : cellsAtIssue(move);
  const [ownNote, rightNote = right.note] = notesOn(move);
  return [
    { ...ringed(own, cells(own), 'wrong'), note: ownNote },
    inStep ? { ...ringed(right, cells(right), 'right'), note: rightNote } : apart,
  ];
}

function sentenceOf({ due, defect, record: { turn, piece } }: ReplayMove): Text {
  if (!due) return both(`Turn ${turn}: piece ${piece}’s move.`, `${turn}턴: ${piece}번 말의 차례.`);
  return defect === 'none' ? moveText(due) : byTheRules(moveText(due));
}

/** `printed` is the program's answer, if it gave one. */
export function recordReplay(replay: Replay, right: Timeline, printed?: number): Recording {
  const { skipped, start, moves, focus, ending } = replay;
  const moments = moves.map((move, index): Moment => {
    const number = skipped + index + 1;
    const { defect, due, record, lines, values } = move;
    const before = moves[index - 1]?.pieces ?? start;
    const inStep = oddPieces(before, right.position(number - 1)).length === 0;
    const isWrong = defect !== 'none';
    return {
      frames: framesOf(move, frameOf(right, number), inStep),
      sentence: sentenceOf(move),
      isRight: isWrong || due ? !isWrong : undefined,
      fault: isWrong ? defectText(defect, { move, printed, turns: record.turn }) : undefined,
      steps: lines.map((line, step) => ({ line, values: values[step] || undefined })),
    };
  });
  const { frames: [last] = [], fault } = moments.at(-1) ?? {};
  if (last && !fault && ending === 'cutShort') last.note = recordedSoFar;
  return {
    version: recordingVersion,
    board: right.game.board,
    titles: [
      printed === undefined
        ? both('This code', '이 코드')
        : both(`This code: prints ${printed}`, `이 코드: 출력 ${printed}`),
      rulesTitle(right),
    ],
    first: skipped,
    moments: [startOf(skipped, [start, right.position(skipped)]), ...moments],
    opening: Math.max(skipped, Math.min(focus, skipped + moves.length)),
  };
}
