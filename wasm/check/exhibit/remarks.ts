/** What a report says besides its findings, in the page and in a saved one. */

import { mistakeText } from '../../api/mistakes.js';
import { both, type Text } from '../../messages/text.js';
import { unreadText } from '../follow/legend.js';
import type { Counterexample, Report } from '../report.js';
import { acceptedText, playedRightText, unsupportedText } from '../sentences.js';

/** The sentence that follows a verdict which has no counterexample. */
export function openingOf(report: Report): Text | undefined {
  if (report.verdict === 'accepted') return acceptedText(report.cases);
  if (report.verdict === 'unsupported') return unsupportedText;
  return report.verdict === 'fix-before-submitting' ? playedRightText : undefined;
}

/** Whether only debug output could now find the wrong move. */
export const needsDebugOutput = ({ cause, findings, game }: Counterexample): boolean =>
  cause === 'wrong-number' && findings.length === 0 && game.mistakes.length === 0;

/** Whether the report must say that the program's variables could not be read. */
export const isUnread = ({ findings, source, study, cause }: Counterexample): boolean =>
  !!source && !study && findings.length === 0 && cause === 'wrong-number';

/** The catalogued mistakes that no finding tells of. */
export function untoldMistakes({ game, findings }: Counterexample): number[] {
  const told = findings.flatMap(({ game }) => game.mistakes.map((row) => mistakeText(row).id));
  return game.mistakes.filter((row) => !told.includes(mistakeText(row).id));
}

/** What stands under the findings, or in their place. */
export function remarksOn(found: Counterexample): Text[] {
  if (found.findings.length === 0) return isUnread(found) ? [unreadText] : [];
  return untoldMistakes(found)
    .map(mistakeText)
    .map(({ what, fix }) =>
      both(
        `A known mistake fits this program. ${what.en} ${fix.en}`,
        `알려진 실수와도 일치합니다. ${what.ko} ${fix.ko}`,
      ),
    );
}

/** What the program or its compiler said, where the verdict's sentence does not say it all. */
export function outputsOf(report: Report): { label: Text; text: string }[] {
  const label = both('Its message', '오류 메시지');
  if ('message' in report) return [{ label, text: report.message }];
  if (!('game' in report)) return [];
  const { cause, stdout, stderr } = report;
  const saysMore = cause !== 'wrong-number' || stdout.trim().includes('\n');
  return [
    { label, text: stderr },
    { label: both('Its output', '출력'), text: saysMore ? stdout : '' },
  ].filter(({ text }) => text.trim());
}

const mostShownUnits = 4000;

/** The two ends of a long output. */
export const shortened = (text: string): string =>
  text.length > mostShownUnits
    ? `${text.slice(0, mostShownUnits / 2)}\n…\n${text.slice(-mostShownUnits / 2)}`
    : text.trimEnd();

export const counterexampleName = both('The counterexample', '반례');

export const otherBoardText = both(
  'The counterexample is not the board shown above.',
  '이 반례는 위에 보이는 것과 다른 입력입니다.',
);

export const findingName = (number: number, count: number): Text =>
  both(`Finding ${number} of ${count}`, `오류 ${number} / ${count}`);
