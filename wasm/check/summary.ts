/** A report in one row of a study group's table. */

import { mistakeText } from '../api/mistakes.js';
import { both, type Text } from '../messages/text.js';
import { lastLineOf } from './answer.js';
import type { Cause, Counterexample, Report } from './report.js';
import { causeText, debrisTexts } from './sentences.js';

export interface Summary {
  reason: Text;
  line?: number;
}

const longestQuote = 120;

/** A tool's own words are not translated. */
const asIs = (words: string): Text => both(words, words);

export function summaryOf(report: Report): Summary {
  if (report.verdict === 'accepted')
    return {
      reason: both(`All ${report.cases} cases passed.`, `${report.cases}개 모두 통과했습니다.`),
    };
  if (report.verdict === 'unsupported') return { reason: asIs(lastLineOf(report.message)) };
  if (report.verdict === 'compile-error') {
    const [debris] = report.debris;
    if (debris) return { reason: debrisTexts[debris.kind], line: debris.line };
    return { reason: asIs(gistOf(report.message)), line: lineIn(report.message) };
  }
  if ('game' in report) {
    const [first] = report.findings;
    return first ? { reason: first.text, line: first.lines[0] } : { reason: reasonFor(report) };
  }
  const [{ advice, line }] = report.obstacles;
  return { reason: advice, line };
}

function reasonFor(found: Counterexample): Text {
  const { game, cause, expected, stdout, stderr } = found;
  const named = game.mistakes.map((row) => mistakeText(row).what);
  if (named.length > 0)
    return both(named.map(({ en }) => en).join(' '), named.map(({ ko }) => ko).join(' '));
  const printed = lastLineOf(stdout);
  const gist = gistOf(stderr);
  // The report's own sentences speak of "this board", which a table does not show.
  const reasons: Partial<Record<Cause, Text>> = {
    'wrong-number': both(
      `It prints ${printed} on a board whose answer is ${expected}.`,
      `답이 ${expected}인 입력에서 출력이 ${printed}입니다.`,
    ),
    'no-answer': both(
      `It prints no answer on a board whose answer is ${expected}.`,
      `답이 ${expected}인 입력에서 답을 출력하지 않습니다.`,
    ),
    crash: gist ? asIs(gist) : both('It crashes.', '비정상 종료합니다.'),
    flood: both('It prints far too much.', '출력이 너무 많습니다.'),
    memory: both('It uses too much memory.', '메모리를 너무 많이 씁니다.'),
    slow: both('It answers too late.', '답을 너무 늦게 출력합니다.'),
    timeout: both(
      `It does not finish on a board whose answer is ${expected}.`,
      `답이 ${expected}인 입력에서 끝나지 않습니다.`,
    ),
  };
  return reasons[cause] ?? causeText(found);
}

const namesFault = /(Error|Exception)\b|\berror:/;

/** The line of a tool's message that names the fault, without the place that it starts with. */
function gistOf(message: string): string {
  const line = message.split('\n').find((text) => namesFault.test(text)) ?? lastLineOf(message);
  return line
    .replace(/^\S+:\d+: (fatal )?(error: )?|^Exception in thread "\w+" /, '')
    .trim()
    .slice(0, longestQuote);
}

/** Compilers give a place as `name.ext:12`, and Python as `"name.py", line 12`. */
function lineIn(message: string): number | undefined {
  const place = /^[^/\\\n]*?\.\w+(?::|", line )(\d+)/m;
  const fault = message.split('\n').find((text) => namesFault.test(text)) ?? '';
  const line = (place.exec(fault) ?? place.exec(message))?.[1];
  return line === undefined ? undefined : Number(line);
}
