/** A report, as the command prints it for people. */

import { stripVTControlCharacters } from 'node:util';
import { isUnread, needsDebugOutput, outputsOf, untoldMistakes } from '../check/exhibit/remarks.js';
import { unreadText } from '../check/follow/legend.js';
import type { Counterexample, Report } from '../check/report.js';
import {
  acceptedText,
  causeText,
  debrisText,
  debugAdvice,
  obstacleText,
  playedRightText,
  slowestText,
  unsupportedText,
  verdictNames,
} from '../check/sentences.js';
import { both } from '../messages/text.js';
import { findingProse, mistakeProse } from './finding-prose.js';
import { language } from './terminal.js';

export function asProse(report: Report, link: string | null, debugLine: string): string {
  const [opening, ...details] = paragraphsOf(report, debugLine);
  const time = report.slowestMilliseconds;
  return [
    `${verdictNames[report.verdict][language]}. ${opening}`.trimEnd(),
    ...details,
    time !== undefined && slowestText(time)[language],
    link && `${both('Watch it', '직접 보기')[language]}: ${link}`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

/** The first stands on the verdict's own line. Any may be empty. */
function paragraphsOf(report: Report, debugLine: string): string[] {
  if (report.verdict === 'accepted') return [acceptedText(report.cases)[language]];
  if (report.verdict === 'compile-error') {
    const causes = report.debris.map((debris) => debrisText(debris)[language]);
    return ['', ...causes, quoted(report.message, 40)];
  }
  if (report.verdict === 'unsupported') return [unsupportedText[language], quoted(report.message)];
  if ('obstacles' in report) {
    return [
      report.verdict === 'fix-before-submitting' ? playedRightText[language] : '',
      ...report.obstacles.map((obstacle) => printable(obstacleText(obstacle)[language])),
    ];
  }
  return [
    causeText(report)[language],
    report.input.trimEnd(),
    ...outputsOf(report).map(({ text }) => quoted(text)),
    ...advice(report, debugLine),
  ];
}

function advice(found: Counterexample, debugLine: string): string[] {
  const { findings, study } = found;
  return [
    ...findings.map((finding, index) => printable(findingProse(finding, index + 1, found))),
    ...untoldMistakes(found).map(mistakeProse),
    study && findings.length > 0 ? printable(study.legend[language]) : '',
    isUnread(found) ? unreadText[language] : '',
    needsDebugOutput(found) ? `${debugAdvice[language]}\n  ${debugLine}` : '',
  ];
}

/** A user's text, with nothing in it that could drive the terminal. */
const printable = (text: string): string =>
  stripVTControlCharacters(text).replace(/[^\P{Cc}\n\t]/gu, '');

/** A program's own words, shortened. */
function quoted(output: string, mostLines = 20): string {
  if (!output.trim()) return '';
  const lines = printable(output).trimEnd().split('\n');
  if (lines.length > mostLines) lines.splice(mostLines / 2, lines.length - mostLines, '…');
  return lines.map((line) => `  | ${line.slice(0, 200)}`).join('\n');
}
