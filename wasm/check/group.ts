/** A study group's results, as a table to share. */

import { both, type Language, type Text } from '../messages/text.js';
import type { Report } from './report.js';
import { verdictNames } from './sentences.js';
import { summaryOf } from './summary.js';

export interface GroupResult {
  file: string;
  report: Report;
}

export const mostSolutions = 200;

export const tooManyText = both(
  `At most ${mostSolutions} solutions can be checked at once.`,
  `한 번에 채점할 수 있는 풀이는 ${mostSolutions}개까지입니다.`,
);

export const columnNames: Text[] = [
  both('File', '파일'),
  both('Verdict', '결과'),
  both('Line', '줄'),
  both('Reason', '이유'),
];

export function tallyText(reports: Report[]): Text {
  const accepted = reports.filter(({ verdict }) => verdict === 'accepted').length;
  return both(
    `${accepted} of ${reports.length} accepted`,
    `${reports.length}개 중 ${accepted}개 통과`,
  );
}

/** The heading, and then a row for each result. No cell holds a control character. */
export function cellsOf(results: GroupResult[], language: Language): string[][] {
  const rows = results.map(({ file, report }) => {
    const { line, reason } = summaryOf(report);
    const cells = [file, verdictNames[report.verdict][language], `${line ?? ''}`, reason[language]];
    return cells.map((cell) => cell.replace(/\p{Cc}/gu, ' '));
  });
  return [columnNames.map((name) => name[language]), ...rows];
}

export function asMarkdown(results: GroupResult[], language: Language): string {
  const escaped = (cell: string): string => cell.replace(/[\\`*_[\]<>|~&$@#]/g, '\\$&');
  const rows = cellsOf(results, language).map((cells) => cells.map(escaped));
  rows.splice(
    1,
    0,
    columnNames.map(() => '---'),
  );
  return rows.map((cells) => `| ${cells.join(' | ')} |\n`).join('');
}

/** Excel needs the byte order mark to read Korean, and an apostrophe not to run a cell as a formula. */
export function asCsv(results: GroupResult[], language: Language): string {
  const quoted = (cell: string): string =>
    `"${cell.replace(/^\s*[=+\-@]/, "'$&").replaceAll('"', '""')}"`;
  const rows = cellsOf(results, language).map((cells) => `${cells.map(quoted).join(',')}\r\n`);
  return `\uFEFF${rows.join('')}`;
}
