import type { Colour, Direction, MoveRecord, Settings } from '../../wasm/api/engine.js';
import { cellName, colourNames, directionNames } from '../../wasm/messages/moves.js';
import { both, counted, type Text } from '../../wasm/messages/text.js';
import type { Attempt } from './attempt.js';
import type { Effort } from './progress.js';

export const goalText = (goal: number, { endingHeight }: Settings): Text =>
  both(
    `Change one thing, so that a stack of ${endingHeight} ends the game within ${counted(goal, 'turn')}.`,
    `딱 하나만 바꿔서, ${goal}턴 안에 말 ${endingHeight}개를 쌓아 게임을 끝내세요.`,
  );

export const turnText = (pieces: number): Text =>
  both(
    `In each turn, pieces 1 to ${pieces} move in order.`,
    `한 턴에 1번부터 ${pieces}번 말까지 차례로 이동합니다.`,
  );

export function changeText(change: Attempt): Text {
  if (change.piece) {
    const { en, ko } = directionNames[change.value as Direction];
    return both(`Turn piece ${change.piece} to face ${en}`, `${change.piece}번 말을 ${ko}으로`);
  }
  const { en, ko } = colourNames[change.value as Colour];
  return both(`Paint ${cellName(change)} ${en}`, `${cellName(change)} 칸을 ${ko}으로`);
}

/** Each gives away a little more. Among a few choices, the first two would give away all. */
export function hintsFor({ piece, row }: Attempt, win: MoveRecord, fewChoices: boolean): Text[] {
  const kind = piece
    ? both('Turn a piece.', '말의 방향을 바꾸세요.')
    : both('Paint a cell.', '칸의 색을 바꾸세요.');
  const where = both(`Look in row ${row}.`, `${row}행을 보세요.`);
  const stack = both(
    `Piece ${win.piece} completes the stack, on ${cellName(win.to)}.`,
    `${win.piece}번 말이 ${cellName(win.to)} 칸으로 가면서 끝납니다.`,
  );
  return fewChoices ? [stack] : [kind, where, stack];
}

export const missText = (goal: number, tallest: number): Text =>
  both(
    `Not this one: by the end of turn ${goal}, no stack grew past ${tallest}.`,
    `아쉽네요. ${goal}턴이 끝날 때까지 최대 ${tallest}개만 쌓였습니다.`,
  );

export function resultText({ result, tried, hints }: Effort): Text {
  if (result !== 'solved')
    return both('Revealed, so it does not count.', '정답을 봐서 푼 것으로 치지 않습니다.');
  const tries = tried.length;
  return both(
    `Solved ${tries > 1 ? `in ${tries} tries` : 'at the first try'}${hints ? `, with ${counted(hints, 'hint')}` : ''}!`,
    `${hints ? `힌트 ${hints}개를 보고 ` : ''}${tries > 1 ? `${tries}번 만에` : '한 번에'} 풀었습니다!`,
  );
}

export function puzzleName({ day, level }: Effort): Text {
  if (day) return both(`Daily puzzle, ${day}`, `${day} 오늘의 퍼즐`);
  return level ? both(`Puzzle, level ${level}`, `${level}단계 퍼즐`) : both('Puzzle', '퍼즐');
}
