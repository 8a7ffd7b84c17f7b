/** Writes files into a folder that may also hold the user's. */

import { createHash } from 'node:crypto';
import { existsSync, lstatSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { both } from '../messages/text.js';
import { Refusal } from './terminal.js';

type Content = string | Uint8Array;

const digest = (content: Content): string => createHash('sha256').update(content).digest('hex');

/**
 * A list beside the files records what was written. A file is ours only while it is still exactly
 * that, and if any other is in the way, nothing is written.
 */
export function writeOwnFiles(folder: string, listName: string, files: Map<string, Content>): void {
  const list = join(folder, listName);
  const lines = existsSync(list) ? readFileSync(list, 'utf8').split('\n') : [];
  const written = new Set(lines);
  const entry = (path: string, content: Content): string => `${digest(content)}  ${path}`;
  const entries = [...files].map(([path, content]) => entry(path, content));
  const ours = new Set([...written, ...entries]);

  const stat = (path: string) => lstatSync(join(folder, path), { throwIfNoEntry: false });
  const isOurs = (path: string): boolean =>
    !!stat(path)?.isFile() && ours.has(entry(path, readFileSync(join(folder, path))));

  const foreign = [...files.keys()].find((path) => stat(path) && !isOurs(path));
  if (foreign) {
    const path = join(folder, foreign);
    throw new Refusal(
      both(
        `${path} is not newgame2's own, so nothing was written. Move it, or choose another folder.`,
        `${path} 파일은 newgame2가 만든 것이 아니어서 아무것도 쓰지 않았습니다. 파일을 옮기거나 다른 폴더를 지정하세요.`,
      ),
    );
  }

  const outdated = lines
    .map((line) => line.slice(line.indexOf('  ') + 2))
    .filter((path) => path && !path.includes('..') && !files.has(path));
  for (const path of outdated.filter(isOurs)) rmSync(join(folder, path));
  for (const [path, content] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  writeFileSync(list, `${entries.join('\n')}\n`);
}
