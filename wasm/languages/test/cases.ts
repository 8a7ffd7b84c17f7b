/** Takes a build through a test's cases, in the page or at the terminal. */

import type { Build, RunOptions, TracedRun, TracePlan } from '../../runner/program.js';

export type Case = string | { input: string; options?: RunOptions; plan?: TracePlan };

export interface Outcome {
  runs?: TracedRun[];
  compileError?: string;
  unsupported?: string;
  unavailable?: string;
}

export type Check = (language: string, source: string, cases?: Case[]) => Promise<Outcome>;

/** A case with a plan is traced. Standard output is trimmed, and cut at 1000 characters. */
export async function outcomeOf(built: Build, cases: Case[] = ['']): Promise<Outcome> {
  if (!('program' in built)) return built;
  const { program } = built;
  const runs = [];
  for (const each of cases) {
    const { input, options, plan } = typeof each === 'string' ? { input: each } : each;
    const run = await (plan ? program.trace(input, plan) : program.run(input, options));
    runs.push(run && { ...run, stdout: run.stdout.slice(0, 1000).trim() });
  }
  await program.close();
  return { runs };
}
