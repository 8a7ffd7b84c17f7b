/** `check`, for several solutions. */

import { consult } from '../api/consult.js';
import type { Rules } from '../api/engine.js';
import { cellsOf, type GroupResult, tallyText } from '../check/group.js';
import { judge } from '../check/judge.js';
import type { Report } from '../check/report.js';
import { buildSource } from '../languages/at-terminal.js';
import { both, type Text } from '../messages/text.js';
import { MissingTool } from '../runner/terminal/family.js';
import { language } from './terminal.js';

/** One compiles, on one core, while the other runs its cases on all. */
const solutionsAtOnce = 2;

export const missingToolText = ({ tool }: MissingTool): Text =>
  both(
    `${tool} was not found. Install it, or put it on PATH.`,
    `${tool} 명령을 찾지 못했습니다. 설치하거나 PATH에 추가하세요.`,
  );

export async function judgeGroup(
  files: string[],
  rules: Rules,
  onProgress: (done: number) => void,
): Promise<GroupResult[]> {
  const results: GroupResult[] = [];
  const queue = files.entries();
  let done = 0;
  const work = async (): Promise<void> => {
    for (const [index, file] of queue) {
      onProgress(done);
      results[index] = { file, report: await judgeFile(file, rules) };
      done++;
    }
  };
  await Promise.all(Array.from({ length: solutionsAtOnce }, work));
  return results;
}

/** One member's missing compiler or unreadable file does not stop the others. */
async function judgeFile(file: string, rules: Rules): Promise<Report> {
  try {
    return await judge(await buildSource(file), consult, rules);
  } catch (error) {
    if (error instanceof MissingTool)
      return { verdict: 'unsupported', message: missingToolText(error)[language] };
    if (error instanceof Error && 'syscall' in error)
      return { verdict: 'unsupported', message: error.message };
    throw error;
  }
}

/** A Hangul syllable takes two columns of a terminal. */
const widthOf = (text: string): number => text.normalize().replace(/[가-힣]/g, '  ').length;

export function asColumns(results: GroupResult[]): string {
  const rows = cellsOf(results, language);
  const padded = (cell: string, column: number): string => {
    const width = Math.max(...rows.map((cells) => widthOf(cells[column] ?? '')));
    return cell + ' '.repeat(width - widthOf(cell));
  };
  const tally = tallyText(results.map(({ report }) => report))[language];
  const more = both('For a whole report: newgame2 check FILE', '자세한 결과: newgame2 check 파일');
  const lines = rows.map((cells) => cells.map(padded).join('  ').trimEnd());
  return `${lines.join('\n')}\n\n${tally}. ${more[language]}\n`;
}
