import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { consult } from '../api/consult.js';
import type { Rules } from '../api/engine.js';
import { testFiles } from '../check/test-files.js';
import type { ProgrammingLanguage } from '../languages/language.js';
import { languages } from '../languages/table.js';
import { both } from '../messages/text.js';
import { writeOwnFiles } from './own-files.js';
import { installedRuntime, packedRuntimes } from './runtimes.js';
import { note, Refusal, siteFolder } from './terminal.js';

export async function writeTests(
  folder: string,
  { rules = 17837, seed }: { rules?: Rules; seed?: number },
): Promise<void> {
  const boards = await (seed === undefined
    ? consult('suite', rules)
    : consult('makeSuite', rules, seed));
  writeOwnFiles(folder, '.newgame2-tests', await testFiles(consult, boards, rules));
  const [tests, cph] = [join(folder, 'test'), join(folder, 'cph.json')];
  note(
    both(
      `Wrote ${boards.length} cases to ${tests} and ${cph}.`,
      `테스트 ${boards.length}개를 ${tests}, ${cph}에 저장했습니다.`,
    ),
  );
}

interface SiteOptions {
  runtimes: boolean;
  /** Their ids. */
  languages?: string[];
}

export async function writeSite(folder: string, options: SiteOptions): Promise<void> {
  const chosen = options.languages?.map(installedLanguage) ?? languages;
  const files = await packedRuntimes(options.runtimes ? chosen : []);
  const site = fileURLToPath(siteFolder);
  for (const path of readdirSync(site, { recursive: true, encoding: 'utf8' })) {
    if (statSync(join(site, path)).isFile())
      files.set(path.replaceAll('\\', '/'), readFileSync(join(site, path)));
  }
  writeOwnFiles(folder, '.newgame2-site', files);
  const megabytes = Math.ceil(
    [...files.values()].reduce((sum, { length }) => sum + length, 0) / 1e6,
  );
  note(
    both(
      `Wrote the site to ${folder} (${megabytes} MB).`,
      `${folder}에 사이트를 저장했습니다 (${megabytes} MB).`,
    ),
  );
}

function installedLanguage(id: string): ProgrammingLanguage {
  const installed = languages.filter(installedRuntime);
  const language = installed.find((candidate) => candidate.id === id);
  if (language) return language;
  const ids = installed.map((candidate) => candidate.id).join(', ');
  throw new Refusal(
    both(
      `no runtime for “${id}” is installed. These are: ${ids}`,
      `“${id}” 실행 환경이 설치되어 있지 않습니다. 설치된 언어: ${ids}`,
    ),
  );
}
