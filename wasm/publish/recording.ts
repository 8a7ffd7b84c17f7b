/**
 * A stretch of a game, or of two side by side, with the code that played it. It is plain data, so
 * showing it takes no engine. Posts keep it: docs/link-format.md says what may not change.
 */

import type { Board, Cell, MoveRecord, PlacedPiece } from '../api/engine.js';
import { moveText } from '../messages/moves.js';
import { both, type Text } from '../messages/text.js';

export const recordingVersion = 1;

/** One game after one move. */
export interface Frame {
  pieces: PlacedPiece[];
  record?: MoveRecord;
  rings?: (Cell & { kind: 'wrong' | 'right' })[];
  /** A few words to stand under the board. */
  note?: Text;
}

/** A line that ran, with what it changed or read. */
export interface Step {
  line: number;
  values?: string;
}

export interface Moment {
  /** One for each of the recording's titles. */
  frames: Frame[];
  sentence: Text;
  /** Missing if the move was not judged. */
  isRight?: boolean;
  /** What is wrong with it. */
  fault?: Text;
  steps: Step[];
}

export interface Listing {
  /** A program's source, or what it printed. */
  kind: 'source' | 'output';
  firstLine: number;
  lines: string[];
  /** The lines at fault in the opening move, the likeliest first. */
  blamed: number[];
}

/** In any of its texts, what stands between backticks is code. */
export interface Recording {
  version: typeof recordingVersion;
  board: Board;
  /** One for each game. The right game is the last. */
  titles: Text[];
  /** How many moves had been played at the first moment. Each later one adds a move. */
  first: number;
  moments: Moment[];
  opening: number;
  listing?: Listing;
  /** What the opening move shows. */
  headline?: Text;
  details?: Text[];
  /** Catalogued mistakes, each with its fix. */
  advice?: { what: Text; fix: Text }[];
  /** How the game was read from the program. */
  legend?: Text;
}

export const lastMoveOf = ({ first, moments }: Recording): number => first + moments.length - 1;

export const lastLineOf = ({ firstLine, lines }: Listing): number => firstLine + lines.length - 1;

/** The moment at which a recording starts. */
export const startOf = (move: number, positions: PlacedPiece[][]): Moment => ({
  frames: positions.map((pieces) => ({ pieces })),
  sentence: move
    ? both(`The board before move ${move + 1}.`, `${move + 1}번째 이동 직전의 체스판입니다.`)
    : moveText(undefined),
  steps: [],
});

export class UnreadableRecording extends Error {
  constructor(readonly text: Text) {
    super(text.en);
  }
}

export const damagedText = both(
  'This recording is damaged: a part of it was lost or changed. Copy the whole snippet again.',
  '기록의 일부가 잘리거나 바뀌어 열 수 없습니다. 코드 전체를 다시 복사해 넣으세요.',
);

const tooNewText = both(
  'This recording was made by a newer version of newgame2. Update the script that plays it.',
  '더 새로운 버전의 newgame2로 만든 기록입니다. 재생 스크립트를 새 버전으로 바꿔 주세요.',
);

/** JSON, gzipped, in base64: nothing that an editor, Markdown or a template engine would rewrite. */
export async function packRecording(recording: Recording): Promise<string> {
  const json = new Blob([JSON.stringify(recording)]).stream();
  const bytes = await new Response(json.pipeThrough(new CompressionStream('gzip'))).arrayBuffer();
  return btoa(Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join(''));
}

/** Throws `UnreadableRecording`. It is gzip's checksum that tells of damage. */
export async function unpackRecording(packed: string): Promise<Recording> {
  const read = async (): Promise<Recording | null> => {
    const bytes = Uint8Array.from(atob(packed), (unit) => unit.charCodeAt(0));
    const json = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'));
    return (await new Response(json).json()) as Recording | null;
  };
  const recording = await read().catch(() => null);
  if (recording?.version === recordingVersion) return recording;
  throw new UnreadableRecording(
    Number(recording?.version) > recordingVersion ? tooNewText : damagedText,
  );
}
