import { consult } from '../api/consult.js';
import { encode, type Rules } from '../api/engine.js';
import { asCsv, asMarkdown, type GroupResult } from '../check/group.js';
import { judge } from '../check/judge.js';
import type { Report } from '../check/report.js';
import { groupProgressText, progressText } from '../check/sentences.js';
import { buildSource } from '../languages/at-terminal.js';
import { languageOfFile, languages } from '../languages/table.js';
import { MissingTool } from '../runner/terminal/family.js';
import { commandProgram } from '../runner/terminal/local-program.js';
import { asColumns, judgeGroup, missingToolText } from './check-group.js';
import { refuseToReplace, saveReport } from './report-file.js';
import { asJson } from './report-json.js';
import { asProse } from './report-prose.js';
import { isFolder, solutionFiles } from './solution-files.js';
import { StatusLine } from './status-line.js';
import { language, linkTo, print, Refusal } from './terminal.js';

interface CheckOptions {
  json?: boolean;
  markdown?: boolean;
  csv?: boolean;
  rules?: Rules;
  site?: URL;
  html?: string;
  open?: boolean;
}

export async function check(
  words: [string, ...string[]],
  isCommand: boolean,
  options: CheckOptions,
): Promise<void> {
  if (options.html) refuseToReplace(options.html);
  const files = isCommand ? [] : solutionFiles(words);
  const isGroup = !isCommand && (words.length > 1 || isFolder(words[0]));
  const results = isGroup
    ? await judgeSeveral(files, options)
    : [{ file: words.join(' '), report: await judgeOne(words, isCommand, options) }];
  await print(textOf(results, isGroup, options));
  process.exitCode = exitStatusOf(results);
  if (options.html || options.open) await saveReport(results, options);
}

async function judgeOne(
  words: [string, ...string[]],
  isCommand: boolean,
  { rules = 17837 }: CheckOptions,
): Promise<Report> {
  const status = new StatusLine();
  try {
    const submission = isCommand ? { program: commandProgram(words) } : await buildSource(words[0]);
    return await judge(submission, consult, rules, (progress) =>
      status.show(progressText(progress), progress.stage),
    );
  } catch (error) {
    throw error instanceof MissingTool ? new Refusal(missingToolText(error)) : error;
  } finally {
    status.clear();
  }
}

function judgeSeveral(files: string[], { rules = 17837 }: CheckOptions): Promise<GroupResult[]> {
  const status = new StatusLine();
  const show = (done: number): void => status.show(groupProgressText(done, files.length), done);
  return judgeGroup(files, rules, show).finally(() => status.clear());
}

function textOf(results: GroupResult[], isGroup: boolean, options: CheckOptions): string {
  if (options.markdown) return asMarkdown(results, language);
  if (options.csv) return asCsv(results, language);
  const linkOf = (report: Report): string | null =>
    'game' in report ? linkTo(encode(report.game, report.move), options.site) : null;
  const json = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

  const [only] = results;
  if (isGroup || !only) {
    if (!options.json) return asColumns(results);
    return json(results.map(({ file, report }) => ({ file, ...asJson(report, linkOf(report)) })));
  }
  const { file, report } = only;
  if (options.json) return json(asJson(report, linkOf(report)));
  const { debugLine } = languageOfFile(file) ?? languages[0];
  return `${asProse(report, linkOf(report), debugLine)}\n`;
}

/** A solution that could not be judged has not failed. */
function exitStatusOf(results: GroupResult[]): number {
  const others = results.filter(({ report }) => report.verdict !== 'accepted');
  if (others.length === 0) return 0;
  return others.every(({ report }) => report.verdict === 'unsupported') ? 2 : 1;
}
