import type { TraceVerdict } from '../api/searcher.js';
import { both, type Text } from '../messages/text.js';
import { runLimits } from '../runner/program.js';
import type { Hint } from './hint.js';
import type { Counterexample, Progress, Report } from './judge.js';

export const verdictNames: Record<Report['verdict'], Text> = {
  accepted: both('Accepted', '맞았습니다'),
  'wrong-answer': both('Wrong answer', '틀렸습니다'),
  'runtime-error': both('Runtime error', '런타임 에러'),
  'time-limit': both('Time limit exceeded', '시간 초과'),
  'compile-error': both('Compile error', '컴파일 에러'),
};

export const acceptedText = (cases: number): Text =>
  both(
    `All ${cases} cases passed, including games that end on turns 999, 1000 and 1001.`,
    `999, 1000, 1001턴에 끝나는 경우를 포함해 ${cases}개를 모두 통과했습니다.`,
  );

export function causeText({
  cause,
  expected,
  stdout,
}: Pick<Counterexample, 'cause' | 'expected' | 'stdout'>): Text {
  const printed = stdout.trim().split('\n').at(-1)?.trim();
  const seconds = runLimits.milliseconds / 1000;
  const megabytes = (bytes: number): number => bytes / 2 ** 20;
  return {
    'wrong-number': both(
      `On this board the answer is ${expected}, but your program printed ${printed}.`,
      `이 입력의 답은 ${expected}인데, 출력은 ${printed}입니다.`,
    ),
    'no-answer': both(
      `On this board the answer is ${expected}, but the output does not end with a line that is just a number.`,
      `이 입력의 답은 ${expected}인데, 출력의 마지막 줄이 숫자 하나가 아닙니다.`,
    ),
    'stray-output': both(
      'The answer is there, but with other output. Remove the debug prints before you submit.',
      '답은 맞지만 다른 출력이 섞여 있습니다. 제출하기 전에 디버그 출력을 지우세요.',
    ),
    unsupported: both(
      'This runner cannot run your program.',
      '이 실행 환경에서는 실행할 수 없는 코드입니다.',
    ),
    flood: both(
      `On this board your program printed more than ${megabytes(runLimits.outputBytes)} MB.`,
      `이 입력에서 출력이 ${megabytes(runLimits.outputBytes)} MB를 넘었습니다.`,
    ),
    crash: both(
      'Your program crashed on this board.',
      '이 입력에서 프로그램이 비정상 종료했습니다.',
    ),
    memory: both(
      `On this board your program used more than ${megabytes(runLimits.memoryBytes)} MB.`,
      `이 입력에서 메모리를 ${megabytes(runLimits.memoryBytes)} MB 넘게 썼습니다.`,
    ),
    timeout: both(
      `On this board your program was still running after ${seconds} s. The answer is ${expected}.`,
      `이 입력에서 ${seconds}초가 지나도 끝나지 않았습니다. 답은 ${expected}입니다.`,
    ),
  }[cause];
}

export const noMistakeText = both(
  'No known mistake fits everything that your program printed.',
  '알려진 실수 중에는 출력과 모두 들어맞는 것이 없습니다.',
);

export const hintTexts: Record<Hint, Text> = {
  edgeAfterBounce: both(
    'Hint: here a piece bounces and then faces the edge. Do you check the bounds again after reversing?',
    '힌트: 이 입력에는 방향을 바꾼 말이 다시 벽을 만나는 경우가 있습니다. 방향을 바꾼 뒤에도 범위를 확인하나요?',
  ),
  riderMoves: both(
    'Hint: here a piece moves after it has been carried. Do you update the position of every rider?',
    '힌트: 이 입력에는 업혀서 옮겨진 말이 다시 움직이는 경우가 있습니다. 업힌 말의 위치도 모두 갱신하나요?',
  ),
  largest: both(
    'Hint: it crashed only where N or K is at its largest. Does every array have room for that, and for any border?',
    '힌트: N이나 K가 최댓값인 입력에서만 비정상 종료했습니다. 배열 크기가 테두리까지 포함해 충분한가요?',
  ),
  givesUp: both(
    'Hint: its only wrong answers were -1, for games that end late. Does it stop before the turn limit, or wrongly decide that a game repeats?',
    '힌트: 늦게 끝나는 게임에 -1을 출력할 때만 틀렸습니다. 턴 제한 전에 멈추거나, 반복된다고 잘못 판단하지는 않나요?',
  ),
  pastTurnLimit: both(
    'Hint: its only wrong answers were turns past the limit. Do you print -1 for those?',
    '힌트: 턴 제한보다 큰 수를 출력할 때만 틀렸습니다. 그때는 -1을 출력하고 있나요?',
  ),
};

export function progressText({ stage, runs, cases }: Progress): Text {
  if (stage === 'testing')
    return both(`Testing: ${runs} of ${cases}`, `채점 중: ${runs} / ${cases}`);
  if (stage === 'confirming')
    return both('Confirming the mistake on fresh boards', '새 입력으로 실수를 확인하는 중');
  return both('Shrinking the counterexample', '반례를 줄이는 중');
}

export function traceText({ agreement, move, line }: TraceVerdict, pieces: number): Text {
  const turn = Math.ceil(move / pieces);
  const piece = ((move - 1) % pieces) + 1;
  return {
    noTrace: both('There are no debug lines in this output.', '이 출력에는 디버그 줄이 없습니다.'),
    agrees: both(
      `The debug output is right as far as it goes, which is move ${move}.`,
      `출력된 ${move}번째 이동까지는 모두 맞습니다.`,
    ),
    differs: both(
      `Line ${line} of the output is the first to differ: turn ${turn}, piece ${piece}.`,
      `출력의 ${line}번째 줄에서 처음 달라집니다. ${turn}턴, ${piece}번 말의 이동입니다.`,
    ),
    differsInTurn: both(
      `Line ${line} of the output is the first to differ: something goes wrong in turn ${turn}.`,
      `출력의 ${line}번째 줄에서 처음 달라집니다. ${turn}턴의 이동 중 하나가 틀렸습니다.`,
    ),
    goesOn: both(
      `The game is over after piece ${piece} in turn ${turn}, but the output goes on at line ${line}.`,
      `게임은 ${turn}턴 ${piece}번 말에서 끝나는데, 출력은 ${line}번째 줄에서 계속됩니다.`,
    ),
  }[agreement];
}

export const debugAdvice = both(
  'To find the first wrong move, print this after each move, using your own names for the turn, the piece, its row, column and direction, and the stack on its cell. They may count from 0 or 1. Then check again.',
  '처음 틀리는 이동을 찾으려면 말이 움직일 때마다 아래 줄을 출력하세요. 턴, 말 번호, 행, 열, 방향, 그 칸에 쌓인 말의 순서이며, 변수 이름은 내 코드에 맞게 바꾸면 됩니다. 번호는 0부터 세어도 1부터 세어도 됩니다. 그런 다음 다시 채점하세요.',
);
