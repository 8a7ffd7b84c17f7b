/** `check --html` and `check --open`. A link holds no code, so the report goes in a file. */

import { mkdirSync, mkdtempSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { reportMark, reportPage } from '../check/exhibit/report-page.js';
import type { GroupResult } from '../check/group.js';
import { both } from '../messages/text.js';
import { load } from './html.js';
import { language, note, Refusal } from './terminal.js';

/** Only an earlier report is written over, so that `--html main.py` loses nothing. */
export function refuseToReplace(file: string): void {
  const found = statSync(file, { throwIfNoEntry: false });
  if (!found || (found.isFile() && readFileSync(file, 'utf8').includes(reportMark))) return;
  throw new Refusal(
    both(
      `${file} exists and is not a report, so it was left alone. Give --html another name.`,
      `${file} 파일은 채점 결과가 아니어서 덮어쓰지 않았습니다. --html에 다른 이름을 주세요.`,
    ),
  );
}

export async function saveReport(
  results: GroupResult[],
  options: { html?: string; open?: boolean },
): Promise<void> {
  // Only its owner can read such a folder. It stays, since the browser may open the file later.
  const file = options.html ?? join(mkdtempSync(join(tmpdir(), 'newgame2-report-')), 'report.html');
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, await reportPage(results, language, load));
  const url = pathToFileURL(resolve(file)).href;
  note(both(`The report: ${url}`, `채점 결과: ${url}`));
  if (!options.open) return;
  const { default: open } = await import('open');
  // With no browser to open, the printed address is all that is needed.
  (await open(url)).on('error', () => {});
}
