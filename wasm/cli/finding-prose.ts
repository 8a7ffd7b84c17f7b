/** A finding, as the command prints it for people. */

import { mistakeText } from '../api/mistakes.js';
import { turnAndPiece } from '../check/follow/defect.js';
import type { Finding } from '../check/follow/finding.js';
import type { Counterexample } from '../check/report.js';
import { both } from '../messages/text.js';
import { language } from './terminal.js';

const indented = (text: string): string => text.replace(/^(?=.)/gm, '   ');

export function mistakeProse(row: number): string {
  const { id, what, fix } = mistakeText(row);
  return `${id}: ${what[language]}\n  → ${fix[language]}`;
}

/** The lines with their neighbours. The likeliest is marked `>`, and the others `-`. */
function excerpt(text: string, marked: number[]): string {
  const lines = text.split(/\r?\n/);
  const near = marked.flatMap((line) => [line - 1, line, line + 1]);
  const shown = [...new Set(near)].filter((line) => lines[line - 1]?.trim()).sort((a, b) => a - b);
  const width = String(shown.at(-1)).length;
  return shown
    .map((line, index) => {
      const gap = line - (shown[index - 1] ?? line) > 2 ? `  ${'⋮'.padStart(width)}\n` : '';
      const mark = line === marked[0] ? '>' : marked.includes(line) ? '-' : ' ';
      return `${gap}${mark} ${String(line).padStart(width)} | ${lines[line - 1]?.slice(0, 160)}`;
    })
    .join('\n');
}

function boardProse({ game, input, move }: Finding, counterexample: string): string {
  const [turn, piece] = turnAndPiece(move, game.board.pieces.length);
  const when = move
    ? both(`, turn ${turn}, piece ${piece}`, `의 ${turn}턴, ${piece}번 말`)
    : both('', '');
  return input === counterexample
    ? both(`Seen on the board above${when.en}.`, `위 입력${when.ko}에서 보입니다.`)[language]
    : `${both(`Seen on this board${when.en}:`, `아래 입력${when.ko}에서 보입니다.`)[language]}\n${input.trimEnd()}`;
}

export function findingProse(finding: Finding, number: number, found: Counterexample): string {
  const { headline, details, lines, game, output, replay } = finding;
  const outputLines = replay?.moves.at(-1)?.lines ?? [];
  const paragraphs = [
    details.map((detail) => detail[language]).join('\n'),
    output ? excerpt(output, outputLines) : excerpt(found.source ?? '', lines),
    ...game.mistakes.map(mistakeProse),
    boardProse(finding, found.input),
  ];
  const body = indented(paragraphs.filter(Boolean).join('\n\n'));
  return `${number}. ${headline[language]}\n${details.length > 0 ? '' : '\n'}${body}`;
}
