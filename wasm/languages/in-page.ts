/** Builds and runs a learner's program in workers. */

import type { Remote } from 'comlink';
import { type DownloadOptions, download } from '../runner/page/download.js';
import { withEcho } from '../runner/page/echo.js';
import type { Compiled, Compiler, Reply, Runner } from '../runner/page/protocol.js';
import { RuntimeUnavailable } from '../runner/page/runtime-unavailable.js';
import { WorkerPool } from '../runner/page/worker-pool.js';
import { type Program, type Run, runLimits } from '../runner/program.js';
import type { ProgrammingLanguage, Submission } from './language.js';
import { withLocalFiles } from './named-files.js';

export { downloadSize } from '../runner/page/download.js';
export { RuntimeUnavailable } from '../runner/page/runtime-unavailable.js';

interface Toolchain {
  compilers: Pick<WorkerPool<Compiler>, 'use'>;
  runners: Pick<WorkerPool<Runner>, 'use'>;
}

const compileMilliseconds = 120_000;

/** A worker that stops itself at the limit keeps its output, so it is given time to. */
const runMilliseconds = runLimits.milliseconds + 1000;

/** Each Python worker takes seconds to start and holds its own interpreter. */
const parallelism = Math.min(navigator.hardwareConcurrency || 1, 2);

const toolchains = new Map<string, Toolchain>();

/**
 * Rejects with `RuntimeUnavailable`, or with the signal's reason. The signal stops the build
 * only: the program is stopped by closing it.
 */
export async function buildInBrowser(
  language: ProgrammingLanguage,
  source: string,
  options: DownloadOptions,
): Promise<Submission> {
  const { signal } = options;
  const toolchain = toolchains.get(language.folder) ?? (await loadToolchain(language, options));
  toolchains.set(language.folder, toolchain);

  const text = withLocalFiles(source.replace(/^\uFEFF/, ''));
  const submitted = { source: { text: source, language } };
  const compiled = await toolchain.compilers.use(signal, (thread) =>
    thread.callWithin(
      compileMilliseconds,
      async (compiler) => compiler.compile(text, language.id),
      signal,
    ),
  );
  if (!compiled) throw new RuntimeUnavailable('worker');
  if (!('code' in compiled)) return { ...compiled, ...submitted };
  const program = programOf(compiled, toolchain);
  return { program: { ...program, slowdown: language.page?.slowdown }, ...submitted };
}

async function loadToolchain(
  { folder, page }: ProgrammingLanguage,
  options: DownloadOptions,
): Promise<Toolchain> {
  if (!page) throw new RuntimeUnavailable('missing');
  const runtime = await download(folder, options);
  const poolOf = (name: string) =>
    new WorkerPool<Compiler & Runner>(new URL(`runners/${name}.worker.js`, options.site), runtime);
  const compilers = poolOf(page.compiler);
  return { compilers, runners: page.runner === page.compiler ? compilers : poolOf(page.runner) };
}

function programOf({ code, traced }: Compiled, { runners }: Toolchain): Program {
  const closing = new AbortController();
  const { signal } = closing;

  const timed = <Result extends Run>(job: (runner: Remote<Runner>) => Promise<Reply<Result>>) =>
    runners.use(signal, async (thread) => {
      const start = performance.now();
      const reply = await withEcho(thread, () => thread.callWithin(runMilliseconds, job, signal));
      if (reply.spent) thread.terminate();
      return { milliseconds: performance.now() - start, ...reply.run };
    });

  return {
    parallelism,
    run: (input, options) => timed((runner) => runner.run(code, input, options)),
    async trace(input, plan) {
      return traced
        ? { trace: '', ...(await timed((runner) => runner.trace(traced, input, plan))) }
        : undefined;
    },
    close: async () => closing.abort(),
  };
}
