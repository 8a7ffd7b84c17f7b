import type { Problem } from '../built/player.js';
import { both, counted, type Language, type Text } from './text.js';

const causes: Record<Problem['fault'], (value: number, wanted: number) => Text> = {
  noBoard: () => both('no board was found', '체스판을 찾지 못했습니다'),
  noHeader: () =>
    both('no "N K" line was found before these numbers', '이 숫자들 앞에 "N K" 줄이 없습니다'),
  sizeRange: (size, most) =>
    both(
      `N is ${size}; the smallest board is 1 and the largest board is ${most}`,
      `N은 1~${most}입니다 (입력: ${size})`,
    ),
  pieceCountRange: (count, most) =>
    both(`K is ${count}; a board has 1 to ${most} pieces`, `K는 1~${most}입니다 (입력: ${count})`),
  heightRange: (_, most) =>
    both(`the ending height is 2 to ${most}`, `종료 높이는 2~${most}입니다`),
  turnLimitRange: (_, most) => both(`the turn limit is 1 to ${most}`, `턴 제한은 1~${most}입니다`),
  unknownRules: () => both('the rules are 17837 or 17780', '규칙은 17837 또는 17780입니다'),
  unknownMistake: () =>
    both(
      'a game takes one or two known mistakes',
      '실수는 목록에 있는 id로 2개까지 쓸 수 있습니다',
    ),
  cellCount: (given, due) => causes.rowLength(given, due),
  rowLength: (given, due) =>
    both(
      `${counted(given, 'cell')} where ${due} are due`,
      `칸이 ${due}개여야 하는데 ${given}개입니다`,
    ),
  pieceForRow: (row, size) =>
    both(
      `3 numbers where row ${row} of the board (${counted(size, 'cell')}) is due; a row or a cell is missing`,
      `${row}번째 행(${size}칸) 자리에 숫자가 3개입니다. 행이나 칸이 빠졌습니다`,
    ),
  missingRows: (given, due) =>
    both(
      `${counted(due, 'row')} announced, ${given} given`,
      `행이 ${due}개여야 하는데 ${given}개입니다`,
    ),
  pieceLength: (given, piece) =>
    both(
      `${counted(given, 'number')} where piece ${piece} (row, column, direction) is due`,
      `${piece}번 말(행, 열, 방향) 자리에 숫자가 ${given}개입니다`,
    ),
  missingPieces: (given, due) =>
    both(
      `${counted(due, 'piece')} announced, ${given} given`,
      `말이 ${due}개여야 하는데 ${given}개입니다`,
    ),
  extraPiece: (piece, due) =>
    both(
      `an extra piece, number ${piece}, where ${due} were announced`,
      `말이 ${due}개여야 하는데 ${piece}번째 말이 있습니다`,
    ),
  extraNumbers: () =>
    both('numbers are left over after the last piece', '마지막 말 뒤에 숫자가 남습니다'),
  notANumber: () => both('a whole number is due here', '정수가 올 자리입니다'),
  badColour: (colour) =>
    both(`a colour is 0, 1 or 2, not ${colour}`, `색은 0, 1, 2 중 하나입니다 (입력: ${colour})`),
  countedFromZero: () =>
    both(
      'rows, columns and directions start at 1; this looks counted from 0',
      '행, 열, 방향은 1부터입니다. 0부터 센 것 같습니다',
    ),
  rowOffBoard: (row, size) =>
    both(`row ${row} is off a board of ${size}`, `${row}행은 크기 ${size}인 체스판 밖입니다`),
  colOffBoard: (col, size) =>
    both(`column ${col} is off a board of ${size}`, `${col}열은 크기 ${size}인 체스판 밖입니다`),
  badDirection: (direction) =>
    both(`a direction is 1, 2, 3 or 4, not ${direction}`, `방향은 1~4입니다 (입력: ${direction})`),
  startsEnded: (piece, height) =>
    both(
      `piece ${piece} starts in a stack of ${height}, which would already end the game`,
      `${piece}번 말의 칸에 처음부터 말이 ${height}개라 이미 끝난 게임입니다`,
    ),
  lineTooLong: (_, most) =>
    both(`a line is over the limit of ${most} MB`, `한 줄은 ${most} MB까지입니다`),
  textTooLong: (_, most) =>
    both(`the input is over the limit of ${most} MB`, `입력은 ${most} MB까지입니다`),
  colourMix: () =>
    both('red and blue add up to at most 100%', '빨간색과 파란색은 합쳐서 100%까지입니다'),
  turnRange: (_, most) => both(`the turn is 1 to ${most}`, `턴은 1~${most}입니다`),
  linkCut: () =>
    both('the link is cut short; copy all of it', '링크가 잘렸습니다. 끝까지 복사해 주세요'),
  linkAltered: () =>
    both('the link is damaged; copy it again', '링크가 손상되었습니다. 다시 복사해 주세요'),
  linkTooNew: () =>
    both(
      'the link is damaged, or needs a newer newgame2',
      '링크가 손상되었거나 최신 버전이 필요합니다',
    ),
};

export function problemText({ fault, value, wanted, place, board }: Problem): Text {
  const cause = causes[fault](value, wanted);
  const where = (ofBoard: string, inText: string): string => {
    const parts = [board > 1 && ofBoard, place.line && inText].filter(Boolean).join(', ');
    return parts && `${parts}: `;
  };
  const en = `${where(`board ${board}`, `line ${place.line}, column ${place.column}`)}${cause.en}.`;
  const ko = `${where(`${board}번째 입력`, `${place.line}번째 줄 ${place.column}번째 글자`)}${cause.ko}.`;
  return both(en.charAt(0).toUpperCase() + en.slice(1), ko);
}

/** Input that cannot be played. `message` is in English. */
export class InputError extends Error {
  override name = 'InputError';
  readonly problem: Problem;

  constructor(problem: Problem) {
    super(problemText(problem).en);
    this.problem = problem;
  }

  /** For a fault that has no place in a text. */
  static of(fault: Problem['fault'], value = 0, wanted = 0): InputError {
    return new InputError({
      fault,
      value,
      wanted,
      board: 0,
      place: { line: 0, column: 0, offset: 0, length: 0 },
    });
  }

  in(language: Language): string {
    return problemText(this.problem)[language];
  }
}

export function refuse(problem: Problem | undefined): void {
  if (problem) throw new InputError(problem);
}
