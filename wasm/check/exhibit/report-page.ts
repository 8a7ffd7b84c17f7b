/** Reports as one file that plays anywhere, offline. It holds the solutions' code. */

import { format } from '../../api/engine.js';
import { both, type Language, type Text } from '../../messages/text.js';
import { escaped, savedPage } from '../../publish/html.js';
import type { LoadPlayer } from '../../publish/pages.js';
import { runMarkup, runPageStyle } from '../../publish/run-page.js';
import type { Report } from '../report.js';
import { causeText, debrisText, obstacleText, verdictNames } from '../sentences.js';
import { exhibitsOf } from './exhibits.js';
import {
  counterexampleName,
  findingName,
  openingOf,
  outputsOf,
  remarksOn,
  shortened,
} from './remarks.js';

/** Every report's page has this, and it is how the command knows one. */
export const reportMark = '<main id="newgame2-report">';

const pageTitle = both('New Game 2: a report', '새로운 게임 2 채점 결과');
const boardName = both('This board', '이 입력');

const style = `${runPageStyle}
h1 { margin: 28px 0 8px; font-size: 22px; color: #e0402b }
h1.accepted { color: #1d9a57 }
h1 span { margin-right: 10px; color: CanvasText }
h2 { margin: 20px 0 6px; font-size: 14px }
summary { margin-top: 6px; font-size: 14px; cursor: pointer }
pre { margin: 0; padding: 10px; overflow: auto; border-radius: 10px; background: #8882 }`;

async function sectionOf(file: string, report: Report, language: Language): Promise<string> {
  const tagged = (tag: string, text?: Text): string =>
    text ? `<${tag}>${escaped(text[language])}</${tag}>` : '';
  const paragraph = (text?: Text): string => tagged('p', text);
  const quoted = (text: string): string => `<pre tabindex="0">${escaped(shortened(text))}</pre>`;
  const verdict = verdictNames[report.verdict][language];
  const parts = [
    `<h1 class="${report.verdict}">${file && `<span>${escaped(file)}</span> `}${verdict}</h1>`,
    paragraph(openingOf(report)),
  ];
  if ('debris' in report) parts.push(...report.debris.map(debrisText).map(paragraph));
  if ('obstacles' in report) parts.push(...report.obstacles.map(obstacleText).map(paragraph));
  if ('game' in report) {
    const exhibits = exhibitsOf(report);
    for (const [index, { game, recording }] of exhibits.entries()) {
      if (exhibits.length > 1) parts.push(tagged('h2', findingName(index + 1, exhibits.length)));
      parts.push(await runMarkup(recording));
      const input = format(game.board);
      if (input !== report.input)
        parts.push(`<details>${tagged('summary', boardName)}${quoted(input)}</details>`);
    }
    parts.push(...remarksOn(report).map(paragraph), tagged('h2', counterexampleName));
    parts.push(paragraph(causeText(report)), quoted(report.input));
  }
  for (const { label, text } of outputsOf(report)) parts.push(tagged('h2', label), quoted(text));
  return parts.filter(Boolean).join('\n');
}

/** A `file` may be empty. */
export async function reportPage(
  results: { file: string; report: Report }[],
  language: Language,
  load: LoadPlayer,
): Promise<string> {
  const sections = await Promise.all(
    results.map(({ file, report }) => sectionOf(file, report, language)),
  );
  const body = `${reportMark}\n${sections.join('\n')}\n</main>`;
  const { script } = await load('run');
  return savedPage({ title: pageTitle[language], language, script, style, body });
}
