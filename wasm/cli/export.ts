import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { ask } from '../api/ask.js';
import type { Rules } from '../api/engine.js';
import { testFiles } from '../check/test-files.js';
import { both } from '../messages/text.js';
import { runtimesFolder } from '../runner/page/runtime-manifest.js';
import { writeOwnFiles } from './own-files.js';
import { runtimeFiles, runtimeManifest } from './runtimes.js';
import { note, siteFolder } from './terminal.js';

export async function writeTests(
  folder: string,
  { rules = 17837, seed }: { rules?: Rules; seed?: number },
): Promise<void> {
  const boards = await (seed === undefined ? ask('suite', rules) : ask('makeSuite', rules, seed));
  writeOwnFiles(folder, '.newgame2-tests', await testFiles(ask, boards, rules));
  const [tests, cph] = [join(folder, 'test'), join(folder, 'cph.json')];
  note(
    both(
      `Wrote ${boards.length} cases to ${tests} and ${cph}.`,
      `테스트 ${boards.length}개를 ${tests}, ${cph}에 저장했습니다.`,
    ),
  );
}

export function writeSite(folder: string, { runtimes }: { runtimes: boolean }): void {
  const site = fileURLToPath(siteFolder);
  const files = new Map<string, string | Uint8Array>();
  for (const path of readdirSync(site, { recursive: true, encoding: 'utf8' })) {
    if (statSync(join(site, path)).isFile())
      files.set(path.replaceAll('\\', '/'), readFileSync(join(site, path)));
  }
  if (runtimes) {
    for (const [path, file] of runtimeFiles()) files.set(path, readFileSync(file));
    files.set(`${runtimesFolder}/manifest.json`, runtimeManifest());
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
