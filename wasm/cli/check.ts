import { stripVTControlCharacters } from 'node:util';
import { ask } from '../api/ask.js';
import { encode, type Rules } from '../api/engine.js';
import { type Counterexample, judge, type Progress, type Report } from '../check/judge.js';
import {
  acceptedText,
  causeText,
  debugAdvice,
  hintTexts,
  noMistakeText,
  progressText,
  traceText,
  verdictNames,
} from '../check/sentences.js';
import { buildSource, UnknownLanguage } from '../languages/at-terminal.js';
import { languageOfFile, languages } from '../languages/table.js';
import { mistakeText } from '../messages/mistakes.js';
import { both } from '../messages/text.js';
import { commandProgram } from '../runner/terminal/local-program.js';
import { MissingTool } from '../runner/terminal/process.js';
import { language, linkTo, print, Refusal } from './terminal.js';

interface CheckOptions {
  json?: boolean;
  rules?: Rules;
  site?: URL;
}

export async function check(
  words: [string, ...string[]],
  isCommand: boolean,
  options: CheckOptions,
): Promise<void> {
  if (!isCommand && words.length > 1)
    throw new Refusal(
      both(
        'give one source file, or a command after --',
        '소스 파일 하나를 지정하거나, -- 뒤에 명령을 쓰세요',
      ),
    );
  const report = await judgeLocally(words, isCommand, options.rules ?? 17837);
  const link = 'game' in report ? linkTo(encode(report.game, report.move), options.site) : null;
  const debugLine = (languageOfFile(words.at(-1) ?? '') ?? languages[0]).debugLine;
  await print(
    `${options.json ? JSON.stringify(asJson(report, link), null, 2) : asProse(report, link, debugLine)}\n`,
  );
  process.exitCode = report.verdict === 'accepted' ? 0 : 1;
}

async function judgeLocally(
  words: [string, ...string[]],
  isCommand: boolean,
  rules: Rules,
): Promise<Report> {
  const live = process.stderr.isTTY;
  let stage: Progress['stage'] | undefined;
  const show = (progress: Progress): void => {
    const text = progressText(progress)[language];
    if (live) process.stderr.write(`\r\x1b[K${text}`);
    else if (progress.stage !== stage) console.error(text);
    stage = progress.stage;
  };
  try {
    return await judge(
      isCommand ? { program: commandProgram(words) } : await buildSource(words[0]),
      ask,
      rules,
      show,
    );
  } catch (error) {
    if (error instanceof MissingTool) {
      throw new Refusal(
        both(
          `${error.tool} was not found. Install it, or put it on PATH.`,
          `${error.tool} 명령을 찾지 못했습니다. 설치하거나 PATH에 추가하세요.`,
        ),
      );
    }
    if (!(error instanceof UnknownLanguage)) throw error;
    const known = languages.flatMap(({ extensions }) => extensions).join(', ');
    throw new Refusal(
      both(
        `a source file ends in ${known}. For anything else: newgame2 check -- COMMAND`,
        `소스 파일의 확장자는 ${known} 중 하나입니다. 다른 언어는 “newgame2 check -- 명령”으로 채점하세요`,
      ),
    );
  } finally {
    if (live) process.stderr.write('\r\x1b[K');
  }
}

function asJson(report: Report, link: string | null): object {
  const { verdict } = report;
  const none = {
    verdict,
    input: null,
    expected: null,
    actual: null,
    mistakes: [],
    link,
    cause: null,
    message: null,
    hint: null,
  };
  if (report.verdict === 'accepted') return none;
  if (report.verdict === 'compile-error') return { ...none, message: report.message };
  return {
    ...none,
    input: report.input,
    expected: String(report.expected),
    actual: report.stdout.trim(),
    mistakes: report.game.mistakes.map((row) => mistakeText(row).id),
    cause: report.cause,
    message: report.stderr,
    hint: report.hint ?? null,
  };
}

/** A program's own words, shortened, with nothing in them that could drive the terminal. */
function quoted(output: string, mostLines = 20): string {
  const lines = stripVTControlCharacters(output)
    .replace(/[^\P{Cc}\n\t]/gu, '')
    .trimEnd()
    .split('\n');
  if (lines.length > mostLines) lines.splice(mostLines / 2, lines.length - mostLines, '…');
  return lines.map((line) => `  | ${line.slice(0, 200)}`).join('\n');
}

function asProse(report: Report, link: string | null, debugLine: string): string {
  const title = verdictNames[report.verdict][language];
  if (report.verdict === 'accepted') return `${title}. ${acceptedText(report.cases)[language]}`;
  if (report.verdict === 'compile-error') return `${title}\n\n${quoted(report.message, 40)}`;
  // The first sentence already gives a number that was printed alone.
  const output = report.stdout.trim();
  const saysMore = report.cause !== 'wrong-number' || output.includes('\n');
  return [
    `${title}. ${causeText(report)[language]}`,
    report.input.trimEnd(),
    saysMore && output && quoted(output),
    report.stderr.trim() && quoted(report.stderr),
    ...advice(report, debugLine),
    `${both('Watch it', '직접 보기')[language]}: ${link}`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

function advice({ game, cause, hint, trace }: Counterexample, debugLine: string): string[] {
  const named = game.mistakes
    .map(mistakeText)
    .map(({ id, what, fix }) => `${id}: ${what[language]}\n  → ${fix[language]}`);
  const unexplained = cause === 'wrong-number' && named.length === 0;
  return [
    ...named,
    unexplained ? noMistakeText[language] : '',
    hint ? hintTexts[hint][language] : '',
    trace.agreement !== 'noTrace' ? traceText(trace, game.board.pieces.length)[language] : '',
    unexplained && trace.agreement === 'noTrace' ? `${debugAdvice[language]}\n  ${debugLine}` : '',
  ];
}
