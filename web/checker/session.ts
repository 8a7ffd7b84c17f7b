/** One check at a time. It outlives the view, so that a look at the playground does not end it. */

import { signal } from '@preact/signals';
import { judge } from '../../wasm/check/judge.js';
import type { Report } from '../../wasm/check/report.js';
import { progressText } from '../../wasm/check/sentences.js';
import { buildInBrowser, RuntimeUnavailable } from '../../wasm/languages/in-page.js';
import type { Submission } from '../../wasm/languages/language.js';
import { languageWithId } from '../../wasm/languages/table.js';
import { both, type Text } from '../../wasm/messages/text.js';
import type { Run } from '../../wasm/runner/program.js';
import { Cancelled, site } from '../ui/lazy.js';
import { Trouble, troubleText } from '../ui/notices.js';
import { backgroundSearch } from '../ui/search.js';
import { current, type Solution } from './solution.js';

export const checkerSearch = backgroundSearch();
export const activity = signal<{ text: Text; share?: number } | undefined>(undefined);
/** The latest verdict, and what it was passed on. */
export const judged = signal<{ report: Report; solution: Solution } | undefined>(undefined);
export const trouble = signal<Text | undefined>(undefined);

let running = new AbortController();

export const megabytes = (bytes: number): string => (bytes / 1e6).toFixed(bytes < 1e7 ? 1 : 0);

const reasons: Record<RuntimeUnavailable['reason'], Text> = {
  missing: both(
    'This copy of the site cannot run this language. To add it: “npm install pyodide @yowasp/clang”, then start it again with “newgame2” or rebuild it with “newgame2 site”. Or use “newgame2 check” at a terminal.',
    '이 사이트에는 이 언어의 실행 환경이 없습니다. “npm install pyodide @yowasp/clang” 뒤에 “newgame2”로 다시 열거나 “newgame2 site”로 다시 만드세요. 터미널에서 “newgame2 check”를 써도 됩니다.',
  ),
  download: both(
    'The runtime could not be downloaded. Your code is safe: check the connection and try again.',
    '실행 환경을 내려받지 못했습니다. 코드는 그대로이니 연결을 확인하고 다시 시도해 주세요.',
  ),
  worker: both(
    'The runner stopped. Your code is safe: try again.',
    '실행 환경이 멈췄습니다. 코드는 그대로이니 다시 시도해 주세요.',
  ),
};

const fromDisk = both(
  'A page opened from disk cannot run code. Start it with “newgame2” or “npm start”.',
  '파일로 연 페이지에서는 코드를 실행할 수 없습니다. “newgame2”나 “npm start”로 열어 주세요.',
);

export const runnerTrouble = (error: unknown): Text =>
  error instanceof RuntimeUnavailable
    ? site.protocol === 'file:'
      ? fromDisk
      : reasons[error.reason]
    : troubleText(error);

export function cancel(): void {
  running.abort(new Cancelled());
  checkerSearch.stop();
  activity.value = undefined;
}

/** Builds the current solution and hands it over. Resolves to nothing if that fails or is cancelled. */
async function withBuild<Result>(
  use: (build: Submission) => Promise<Result>,
): Promise<Result | undefined> {
  const { language, source } = current.value;
  running = new AbortController();
  const { signal } = running;
  const starting = {
    text: both('Getting ready', '준비 중'),
  };
  trouble.value = undefined;
  activity.value = starting;
  try {
    if (!source.trim())
      throw new Trouble(both('Paste your solution first.', '먼저 코드를 붙여 넣으세요.'));
    const onDownload = (loaded: number, total: number): void => {
      const amount = `${megabytes(loaded)} / ${megabytes(total)} MB`;
      activity.value =
        loaded < total
          ? {
              text: both(`Downloading: ${amount}`, `내려받는 중: ${amount}`),
              share: loaded / total,
            }
          : starting;
    };
    const build = await buildInBrowser(languageWithId(language), source, {
      site,
      signal,
      onDownload,
    });
    if ('program' in build) signal.addEventListener('abort', () => build.program.close());
    return await use(build);
  } catch (error) {
    if (!signal.aborted) trouble.value = runnerTrouble(error);
    return undefined;
  } finally {
    if (!signal.aborted) activity.value = undefined;
  }
}

export async function check(): Promise<void> {
  const solution = current.value;
  judged.value = undefined;
  const report = await withBuild((build) =>
    judge(build, checkerSearch.ask, solution.rules, (progress) => {
      if (activity.value)
        activity.value = {
          text: progressText(progress),
          share: progress.stage === 'testing' ? progress.runs / progress.cases : undefined,
        };
    }),
  );
  judged.value = report && { report, solution };
}

export const runOn = (input: string): Promise<Run | undefined> =>
  withBuild(async (build) => {
    if ('program' in build) return build.program.run(input).finally(() => build.program.close());
    const solution = current.value;
    judged.value = { report: await judge(build, checkerSearch.ask, solution.rules), solution };
    return undefined;
  });
