/** Finds and calls the user's own compilers. */

import type { Run } from '../program.js';
import { MissingTool } from './family.js';
import type { Scratch } from './scratch.js';

const toolLimits = { milliseconds: 120_000 };

/**
 * The first candidate that answers `args`. Being on the path is not enough: Windows and macOS
 * ship stubs that only offer to install the tool.
 */
export async function findTool(
  scratch: Scratch,
  candidates: [string, ...string[]],
  args: string[],
): Promise<Run & { tool: string }> {
  for (const tool of candidates) {
    try {
      const run = await scratch.run([tool, ...args], { cwd: process.cwd(), limits: toolLimits });
      if (run.ending === 'exit') return { ...run, tool };
    } catch (error) {
      if (!(error instanceof MissingTool)) throw error;
    }
  }
  throw new MissingTool(candidates[0]);
}

/** What a compiler says if it fails; never empty. */
export async function errorsOf(
  scratch: Scratch,
  argv: string[],
  env?: NodeJS.ProcessEnv,
): Promise<string | undefined> {
  const run = await scratch.run(argv, { cwd: scratch.folder, env, limits: toolLimits });
  return run.ending === 'exit' ? undefined : run.stderr || run.stdout || run.ending;
}
