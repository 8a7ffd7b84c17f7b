/** Builds and runs a learner's program in workers. */

import { type Build, type Program, runLimits } from '../../../wasm/check/program.js';
import type { Language } from '../../../wasm/check/runtime-manifest.js';
import { type DownloadOptions, download } from './download.js';
import type { Code, Compiler, Runner } from './protocol.js';
import { RuntimeUnavailable } from './runtime-unavailable.js';
import { WorkerPool } from './worker-pool.js';

export { downloadSize } from './download.js';
export { RuntimeUnavailable } from './runtime-unavailable.js';
export type { Language };

interface Toolchain {
  compilers: Pick<WorkerPool<Compiler>, 'use'>;
  runners: Pick<WorkerPool<Runner>, 'use'>;
}

const compileMilliseconds = 120_000;

/** Each Python worker takes seconds to start and holds its own interpreter. */
const parallelism = Math.min(navigator.hardwareConcurrency || 1, 2);

const toolchains = new Map<Language, Toolchain>();

/**
 * Rejects with `RuntimeUnavailable`, or with the signal's reason. The signal stops the build
 * only: the program is stopped by closing it.
 */
export async function buildInBrowser(
  language: Language,
  source: string,
  options: DownloadOptions,
): Promise<Build> {
  const { signal } = options;
  const toolchain = toolchains.get(language) ?? (await loadToolchain(language, options));
  toolchains.set(language, toolchain);

  const text = source.replace(/^\uFEFF/, '');
  const compiled = await toolchain.compilers.use(signal, (thread) =>
    thread.call(async (compiler) => compiler.compile(text), signal, compileMilliseconds),
  );
  if (!compiled) throw new RuntimeUnavailable('worker');
  return 'code' in compiled ? { program: programOf(compiled.code, toolchain) } : compiled;
}

async function loadToolchain(language: Language, options: DownloadOptions): Promise<Toolchain> {
  const runtime = await download(language, options);
  const script = (name: string) => new URL(`runners/${name}.worker.js`, options.site);
  if (language === 'cpp') {
    return {
      compilers: new WorkerPool<Compiler>(script('clang'), runtime),
      runners: new WorkerPool<Runner>(script('wasi'), runtime),
    };
  }
  const interpreters = new WorkerPool<Compiler & Runner>(script(language), runtime);
  return { compilers: interpreters, runners: interpreters };
}

function programOf(code: Code, { runners }: Toolchain): Program {
  const closing = new AbortController();
  const { signal } = closing;
  return {
    parallelism,
    run: (input) =>
      runners.use(signal, async (thread) => {
        const reply = await thread.call(
          (runner) => runner.run(code, input),
          signal,
          runLimits.milliseconds,
        );
        if (reply?.spent) thread.terminate();
        return reply?.run ?? { ending: 'timeout', stdout: '', stderr: '' };
      }),
    close: async () => closing.abort(),
  };
}
