/** Builds and judges a solution in the page, and puts its progress and its troubles into words. */

import type { Consult } from '../../wasm/api/consult.js';
import { judge } from '../../wasm/check/judge.js';
import type { Report } from '../../wasm/check/report.js';
import { progressText } from '../../wasm/check/sentences.js';
import { buildInBrowser, RuntimeUnavailable } from '../../wasm/languages/in-page.js';
import type { Submission } from '../../wasm/languages/language.js';
import { languageWithId } from '../../wasm/languages/table.js';
import { both, type Text } from '../../wasm/messages/text.js';
import { site } from '../ui/lazy.js';
import { troubleText } from '../ui/notices.js';
import type { Solution } from './solution.js';

export interface Activity {
  text: Text;
  /** How much is done, from 0 to 1, if that is known. */
  share?: number;
}

export interface Job {
  ask: Consult;
  /** Stops the build, and then the program. */
  signal: AbortSignal;
  onActivity(activity: Activity): void;
}

export const megabytes = (bytes: number): string => (bytes / 1e6).toFixed(bytes < 1e7 ? 1 : 0);

const starting: Activity = { text: both('Getting ready', '준비 중') };

function downloading(loaded: number, total: number): Activity {
  const amount = `${megabytes(loaded)} / ${megabytes(total)} MB`;
  return { text: both(`Downloading: ${amount}`, `내려받는 중: ${amount}`), share: loaded / total };
}

export async function build({ language, source }: Solution, job: Job): Promise<Submission> {
  const { signal, onActivity } = job;
  onActivity(starting);
  const submission = await buildInBrowser(languageWithId(language), source, {
    site,
    signal,
    onDownload: (loaded, total) =>
      onActivity(loaded < total ? downloading(loaded, total) : starting),
  });
  if ('program' in submission) signal.addEventListener('abort', () => submission.program.close());
  return submission;
}

export async function judgeSolution(solution: Solution, job: Job): Promise<Report> {
  return judge(await build(solution, job), job.ask, solution.rules, (progress) => {
    const share = progress.stage === 'testing' ? progress.runs / progress.cases : undefined;
    job.onActivity({ text: progressText(progress), share });
  });
}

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
