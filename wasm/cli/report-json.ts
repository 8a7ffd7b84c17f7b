/** A report, as `check --json` prints it. docs/command-and-api.md describes the fields. */

import type { Game } from '../api/engine.js';
import { mistakeText } from '../api/mistakes.js';
import type { Report } from '../check/report.js';
import { obstacleText } from '../check/sentences.js';
import { summaryOf } from '../check/summary.js';
import { language } from './terminal.js';

export function asJson(report: Report, link: string | null): object {
  return {
    verdict: report.verdict,
    input: null,
    expected: null,
    actual: null,
    mistakes: [],
    findings: [],
    link,
    cause: null,
    line: summaryOf(report).line ?? null,
    message: null,
    slowestMilliseconds: report.slowestMilliseconds ?? null,
    ...particulars(report),
  };
}

const idsOf = ({ mistakes }: Game): string[] => mistakes.map((row) => mistakeText(row).id);

function particulars(report: Report): object {
  if (report.verdict === 'accepted') return {};
  if (report.verdict === 'unsupported') return { message: report.message };
  if (report.verdict === 'compile-error')
    return { cause: report.debris[0]?.kind ?? null, message: report.message };
  if ('obstacles' in report) {
    const message = report.obstacles.map((obstacle) => obstacleText(obstacle)[language]).join('\n');
    return { cause: report.obstacles[0].cause, message };
  }
  return {
    input: report.input,
    expected: String(report.expected),
    actual: report.stdout.trim(),
    mistakes: idsOf(report.game),
    findings: report.findings.map(({ lines, text, input, move, game }) => ({
      lines,
      text: text[language],
      input,
      move,
      mistakes: idsOf(game),
    })),
    cause: report.cause,
    message: report.stderr,
  };
}
