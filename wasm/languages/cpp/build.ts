/**
 * Builds a solution, in the page and at the terminal alike. One instrumented executable serves
 * both for the verdict and for traces. Where that will not compile, a plainer one is tried, and
 * then the source as it is.
 */

import { dialectsOf } from './dialects.js';
import { expand, type Unit } from './expand.js';
import { instrument } from './instrument/instrument.js';
import { type Adapted, likeGcc } from './like-gcc.js';
import { withOwnNames } from './renaming.js';
import { runtimeHeader } from './runtime/files.js';

export interface Job extends Unit {
  flags: string[];
  /** Whether the code calls the runtime, and so can be traced. */
  instrumented: boolean;
}

export type Compiled<Executable> =
  { executable: Executable; instrumented: boolean } | { compileError: string };

export interface Toolchain<Executable> {
  isC: boolean;
  isClang: boolean;
  preprocess(source: string, flags: string[]): Promise<string | undefined>;
  /** The code is a file called `solution`, and the prelude is read before it. */
  compile(job: Job): Promise<Compiled<Executable>>;
}

export async function buildWith<Executable>(
  toolchain: Toolchain<Executable>,
  text: string,
): Promise<Compiled<Executable>> {
  const { isC, isClang } = toolchain;
  const adapted: Adapted = isClang
    ? likeGcc(text, isC)
    : { source: text, prelude: '', missingHeader: () => undefined };
  const dialects = dialectsOf(isC, isClang);
  const [usual] = dialects;
  const unit = await expand(adapted.source, (source) => toolchain.preprocess(source, usual));
  const missing = unit && adapted.missingHeader(unit.code);
  if (missing) return { compileError: missing };

  async function instrumented(flags: string[], thorough: boolean) {
    if (!unit) return undefined;
    const prelude = `${adapted.prelude}${unit.prelude}#include "${runtimeHeader}"\n`;
    const code = instrument(unit.code, isC, thorough);
    const built = await toolchain.compile({ prelude, code, flags, instrumented: true });
    return 'executable' in built ? built : undefined;
  }

  const best = await instrumented(usual, true);
  if (best) return best;

  const complaints: string[] = [];
  for (const flags of dialects) {
    const { prelude, source: code } = adapted;
    const plain = await toolchain.compile({ prelude, code, flags, instrumented: false });
    if ('executable' in plain) {
      const thorough = flags === usual ? undefined : await instrumented(flags, true);
      return thorough ?? (await instrumented(flags, false)) ?? plain;
    }
    complaints.push(withOwnNames(plain.compileError));
  }
  // The dialect that objects least is the one that was meant.
  return { compileError: complaints.reduce((a, b) => (b.length < a.length ? b : a)) };
}
