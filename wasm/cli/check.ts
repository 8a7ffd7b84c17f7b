import { ask } from '../api/ask.js';
import { encode, type Rules } from '../api/engine.js';
import { judge } from '../check/judge.js';
import type { Progress, Report } from '../check/report.js';
import { progressText } from '../check/sentences.js';
import { buildSource, UnknownLanguage } from '../languages/at-terminal.js';
import { languageOfFile, languages } from '../languages/table.js';
import { both } from '../messages/text.js';
import { commandProgram } from '../runner/terminal/local-program.js';
import { MissingTool } from '../runner/terminal/process.js';
import { asJson } from './report-json.js';
import { asProse } from './report-prose.js';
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
  process.exitCode = exitStatusOf(report);
}

/** A solution that could not be judged has not failed. */
function exitStatusOf({ verdict }: Report): number {
  if (verdict === 'accepted') return 0;
  return verdict === 'unsupported' ? 2 : 1;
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
