/** Finds the solutions that a command line names. */

import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { mostSolutions, tooManyText } from '../check/group.js';
import { languageOfFile, languages } from '../languages/table.js';
import { both } from '../messages/text.js';
import { Refusal } from './terminal.js';

const extensions = languages.flatMap((language) => language.extensions).join(', ');

export const isFolder = (path: string): boolean => statSync(path).isDirectory();

export function solutionFiles(paths: string[]): string[] {
  const files = [...new Set(paths.flatMap(solutionsAt))];
  if (files.length > mostSolutions) throw new Refusal(tooManyText);
  return files;
}

function solutionsAt(path: string): string[] {
  if (isFolder(path)) {
    const files = solutionsUnder(path).sort(new Intl.Collator('en', { numeric: true }).compare);
    if (files.length > 0) return files;
    throw new Refusal(
      both(
        `${path} has no file that ends in ${extensions}`,
        `${path} 폴더에 확장자가 ${extensions}인 파일이 없습니다`,
      ),
    );
  }
  if (languageOfFile(path)) return [path];
  throw new Refusal(
    both(
      `${path}: a source file ends in ${extensions}. For anything else: newgame2 check -- COMMAND`,
      `${path}: 소스 파일의 확장자는 ${extensions} 중 하나입니다. 다른 언어는 “newgame2 check -- 명령”으로 채점하세요`,
    ),
  );
}

function solutionsUnder(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.name.startsWith('.') || entry.name === 'node_modules') return [];
    if (entry.isDirectory()) return solutionsUnder(path);
    return languageOfFile(path) ? [path] : [];
  });
}
