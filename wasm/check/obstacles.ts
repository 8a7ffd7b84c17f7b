/** What would stop a file at a judge, however well it plays. */

import type { Board } from '../api/engine.js';
import type { Obstacle, Source } from '../languages/language.js';
import { filesNamedIn } from '../languages/named-files.js';
import { both } from '../messages/text.js';
import type { Examiner } from './examiner.js';
import type { Trial } from './trial.js';

/** For a program that has passed the suite. */
export async function obstaclesOf(examiner: Examiner, source?: Source): Promise<Obstacle[]> {
  if (!source) return [];
  const written = source.language.obstacles?.(source.text) ?? [];
  return (await needsInputFile(examiner)) ? [inputFile(source), ...written] : written;
}

/** It is found by running, and not by reading, so that any guard counts in any language. */
async function needsInputFile(examiner: Examiner): Promise<boolean> {
  // A program that has read nothing may well print 1 or -1, but not the latest turn of all.
  const [latest] = examiner.trials.sort((a, b) => b.expected - a.expected);
  if (!latest) return false;
  const passes = async (onlyStdin: boolean): Promise<boolean> =>
    !(await examiner.try(latest, { plain: true, onlyStdin })).failure;
  return !(await passes(true)) && (await passes(false));
}

function inputFile({ text }: Source): Obstacle {
  const file = filesNamedIn(text).find(({ isOutput }) => !isOutput);
  const name = file?.path;
  return {
    cause: 'input-file',
    line: file?.line,
    advice: both(
      `It reads ${name ?? 'a file'}, which a judge does not have. Read standard input instead.`,
      `${name ?? '입력'} 파일을 읽는데, 채점 서버에는 이 파일이 없습니다. 표준 입력에서 읽도록 고치세요.`,
    ),
  };
}

/** Why a program printed nothing on any board, if it names a file to write to. */
export async function outputFile(
  examiner: Examiner,
  suite: Board[],
  source?: Source,
): Promise<Obstacle | undefined> {
  const file = source && filesNamedIn(source.text).find(({ isOutput }) => isOutput);
  const isHeard = ({ run }: Trial): boolean => !!run.stdout || run.ending !== 'exit';
  if (!file || examiner.trials.some(isHeard)) return undefined;
  if ((await examiner.examine(suite, isHeard)).some(isHeard)) return undefined;
  return {
    cause: 'output-file',
    line: file.line,
    advice: both(
      `It writes to ${file.path} and prints nothing, so its answers could not be judged. Print to standard output instead.`,
      `${file.path} 파일에만 쓰고 아무것도 출력하지 않아 답을 채점하지 못했습니다. 표준 출력으로 출력하도록 고치세요.`,
    ),
  };
}
