/** Builds a learner's program with the user's own tools. */

import { readFile } from 'node:fs/promises';
import type { Build } from '../runner/program.js';
import { type TerminalBuilder, withLocalStdin } from '../runner/terminal/local-program.js';
import { Scratch, withoutFolder } from '../runner/terminal/scratch.js';
import { textOfFile } from './file-text.js';
import type { Source, Submission } from './language.js';
import { withLocalFiles } from './named-files.js';
import { languageOfFile } from './table.js';

/** Builds a source file in a scratch folder. May throw `MissingTool`. */
export async function buildSource(path: string): Promise<Submission> {
  const language = languageOfFile(path);
  if (!language) throw new Error(`${path} is in no known language`);
  const source = { text: textOfFile(await readFile(path)), language };
  return { ...(await buildInScratch(source)), source };
}

async function buildInScratch({ text, language }: Source): Promise<Build> {
  const { build }: { build: TerminalBuilder } = await import(`./${language.folder}/terminal.ts`);
  const scratch = new Scratch();
  const local = withLocalStdin(withLocalFiles(text));
  const built = await build(local, scratch, language.id).catch(async (error: unknown) => {
    await scratch.close();
    throw error;
  });
  if ('program' in built) return built;
  await scratch.close();
  return 'compileError' in built
    ? { compileError: withoutFolder(built.compileError, scratch.folder) }
    : built;
}
