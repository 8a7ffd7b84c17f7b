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

function missingText(id: string): Text {
  const { name, page } = languageWithId(id);
  const needed = page?.runtime.optionalPackage;
  const remedy = needed
    ? both(
        `To add it, run “npm install ${needed}”, and start or publish the site again.`,
        `“npm install ${needed}” 뒤에 사이트를 다시 열거나 다시 만들면 됩니다.`,
      )
    : both(
        'If it has only just been started, reload in a minute.',
        '방금 시작했다면 잠시 뒤에 새로고침하세요.',
      );
  return both(
    `This copy of the site cannot run ${name}. ${remedy.en} Or use “newgame2 check” at a terminal.`,
    `이 사이트에는 ${name} 실행 환경이 없습니다. ${remedy.ko} 터미널에서 “newgame2 check”를 써도 됩니다.`,
  );
}

const reasons: Record<Exclude<RuntimeUnavailable['reason'], 'missing'>, Text> = {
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

export function runnerTrouble(error: unknown, language: string): Text {
  if (!(error instanceof RuntimeUnavailable)) return troubleText(error);
  if (site.protocol === 'file:') return fromDisk;
  return error.reason === 'missing' ? missingText(language) : reasons[error.reason];
}
