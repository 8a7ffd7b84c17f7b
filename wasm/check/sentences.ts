import type { Obstacle } from '../languages/language.js';
import { both, type Text } from '../messages/text.js';
import { runLimits } from '../runner/program.js';
import { answerIn, lastLineOf } from './answer.js';
import type { Debris } from './debris.js';
import { timeLimitMilliseconds } from './pace.js';
import type { Counterexample, Progress, Report } from './report.js';

export const verdictNames: Record<Report['verdict'], Text> = {
  accepted: both('Accepted', '맞았습니다'),
  'wrong-answer': both('Wrong answer', '틀렸습니다'),
  'runtime-error': both('Runtime error', '런타임 에러'),
  'time-limit': both('Time limit exceeded', '시간 초과'),
  'compile-error': both('Compile error', '컴파일 에러'),
  'fix-before-submitting': both('Fix before submitting', '제출 전에 고치세요'),
  unsupported: both('Not judged', '채점 불가'),
};

export const acceptedText = (cases: number): Text =>
  both(
    `All ${cases} cases passed, including games that end on turns 999, 1000 and 1001.`,
    `999, 1000, 1001턴에 끝나는 경우를 포함해 ${cases}개를 모두 통과했습니다.`,
  );

export const playedRightText = both(
  'Every answer is right, but a judge would refuse this file.',
  '답은 모두 맞지만, 이대로 제출하면 통과하지 못합니다.',
);

export const unsupportedText = both(
  'Your program needs something that this runner lacks. That is the runner’s limit, and no fault in your code.',
  '이 실행 환경이 지원하지 않는 기능을 쓰고 있습니다. 코드의 잘못이 아니라 실행 환경의 한계입니다.',
);

export const slowestText = (milliseconds: number): Text =>
  both(`Slowest case: ${milliseconds} ms`, `가장 오래 걸린 입력: ${milliseconds} ms`);

/** A run that a runner could not finish has a cause too. */
type Ending = Pick<Counterexample, 'expected' | 'stdout' | 'status'> & {
  cause: Counterexample['cause'] | 'unsupported';
};

export function causeText({ cause, expected, stdout, status }: Ending): Text {
  const printed = lastLineOf(stdout);
  const seconds = runLimits.milliseconds / 1000;
  const limit = timeLimitMilliseconds / 1000;
  const megabytes = (bytes: number): number => bytes / 2 ** 20;
  return {
    'wrong-number':
      printed === stdout.trim()
        ? both(
            `On this board the answer is ${expected}, but your program printed ${printed}.`,
            `이 입력의 답은 ${expected}인데, 출력은 ${printed}입니다.`,
          )
        : both(
            `On this board the answer is ${expected}, but your program printed several lines, and the last is ${printed}.`,
            `이 입력의 답은 ${expected}인데, 여러 줄을 출력했고 마지막 줄은 ${printed}입니다.`,
          ),
    'no-answer': both(
      `On this board the answer is ${expected}, but the output does not end with a line that is just a number.`,
      `이 입력의 답은 ${expected}인데, 출력의 마지막 줄이 숫자 하나가 아닙니다.`,
    ),
    'stray-output':
      answerIn(stdout) === expected || stdout.trimEnd().endsWith(` ${expected}`)
        ? both(
            'The answer is there, but with other output. Remove the debug prints before you submit.',
            '답은 맞지만 다른 출력이 섞여 있습니다. 제출하기 전에 디버그 출력을 지우세요.',
          )
        : both(
            `The answer, ${expected}, is there, but more output follows it. Remove any debug prints, and stop once the answer is printed.`,
            `답(${expected})은 맞게 출력했지만 그 뒤에 다른 출력이 이어집니다. 디버그 출력을 지우고, 답을 출력한 뒤에는 바로 끝내세요.`,
          ),
    'exit-status': both(
      `The answers are right, but your program exits with status ${status}, which a judge counts as a crash. Exit with 0.`,
      `답은 맞지만 종료 코드가 ${status}입니다. 채점 서버는 0이 아닌 종료 코드를 런타임 에러로 봅니다. 0으로 끝내세요.`,
    ),
    slow: both(
      `On this board your program took more than ${limit} s, twice. A game has at most 10,000 moves, so look for a wait or for needless work.`,
      `이 입력에서 두 번 모두 ${limit}초를 넘겼습니다. 이동은 많아야 10,000번이니, 기다리는 코드나 불필요한 반복이 없는지 살펴보세요.`,
    ),
    unsupported: unsupportedText,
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

function atLine(line: number | undefined, text: Text): Text {
  if (!line) return text;
  return both(`Line ${line}: ${text.en}`, `${line}번째 줄: ${text.ko}`);
}

export const obstacleText = ({ line, advice }: Obstacle): Text => atLine(line, advice);

export const debrisTexts: Record<Debris['kind'], Text> = {
  fence: both(
    'The ``` that marks code in a post was copied with it. Take it out.',
    '글에서 코드를 감싸는 ``` 표시가 함께 복사되었습니다. 지워야 합니다.',
  ),
  'line-numbers': both(
    'A blog’s line numbers were copied with the code. Take them out.',
    '블로그의 줄 번호가 코드와 함께 복사되었습니다. 지워야 합니다.',
  ),
  'odd-spaces': both(
    'There are no-break or zero-width spaces, as in code copied from a blog. Use plain spaces.',
    '블로그에서 복사할 때 딸려 오는, 눈에 보이지 않는 특수 공백이 있습니다. 일반 공백으로 바꿔야 합니다.',
  ),
};

export const debrisText = ({ line, kind }: Debris): Text => atLine(line, debrisTexts[kind]);

export const groupProgressText = (done: number, solutions: number): Text =>
  both(`Checked ${done} of ${solutions}`, `${solutions}개 중 ${done}개 채점함`);

export function progressText({ stage, runs, cases }: Progress): Text {
  const done = Math.min(runs, cases);
  if (stage === 'testing')
    return both(`Testing: ${done} of ${cases}`, `채점 중: ${done} / ${cases}`);
  if (stage === 'confirming')
    return both('Confirming the mistake on fresh boards', '새 입력으로 실수를 확인하는 중');
  if (stage === 'following')
    return both('Following your program’s moves', '코드의 이동을 따라가는 중');
  return both('Shrinking the counterexample', '반례를 줄이는 중');
}

export const debugAdvice = both(
  'To find the first wrong move, print this after each move, using your own names for the turn, the piece, its row, column and direction, and the stack on its cell. They may count from 0 or 1. Then check again.',
  '처음 틀리는 이동을 찾으려면 말이 움직일 때마다 아래 줄을 출력하세요. 턴, 말 번호, 행, 열, 방향, 그 칸에 쌓인 말의 순서이며, 변수 이름은 내 코드에 맞게 바꾸면 됩니다. 번호는 0부터 세어도 1부터 세어도 됩니다. 그런 다음 다시 채점하세요.',
);
