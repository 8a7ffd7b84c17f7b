/** Biome holds the imports of wasm/ and web/ to one direction. This does the same for core/. */

import { expect, test } from 'vitest';
import { includesOf } from '../lint-cpp.mjs';
import { filesIn } from '../shell.mjs';

const bottomUp = ['game', 'text', 'search', 'suite', 'diagnose', 'follow', 'test'];

function rowOf(file: string): number {
  const [top, folder] = file.split('/');
  expect(top, file).toBe('core');
  expect(bottomUp, file).toContain(folder);
  return bottomUp.indexOf(folder);
}

test('a folder of the core includes only from itself and those below it', () => {
  const includes = filesIn('core', /\.(cpp|h)$/).flatMap((file) =>
    includesOf(file).map((header) => ({ file, header })),
  );
  expect(includes.length).toBeGreaterThan(100);
  expect(includes.filter(({ file, header }) => rowOf(header) > rowOf(file))).toEqual([]);
});
