/** The command's end of `java.thread.ts`. All programs share the thread. */

import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Program, TracedRun } from '../../../runner/program.js';
import type { CompiledProgram } from '../compiler.js';
import type { TraceRequest } from '../java.thread.js';
import { runtime } from '../language.js';

let thread: Worker | undefined;
let queue: Promise<unknown> = Promise.resolve();

/** Gives nothing if the pack has not been made. */
function startedThread(): Worker | undefined {
  const root = dirname(createRequire(import.meta.url).resolve(runtime.entry));
  const pack = join(root, ...runtime.downloads);
  if (!thread && existsSync(pack)) {
    thread = new Worker(join(root, 'dist/lib/java.thread.js'), { workerData: pack });
    thread.on('error', () => {
      thread = undefined;
    });
    // It keeps the command alive only while a reply is awaited.
    thread.unref();
  }
  return thread;
}

async function ask(request: TraceRequest): Promise<TracedRun | undefined> {
  const asked = startedThread();
  if (!asked) return undefined;
  asked.ref();
  asked.postMessage(request);
  const [run] = await once(asked, 'message');
  asked.unref();
  return run;
}

/** The thread starts at once, so that it is ready when the suite has been run. */
export function tracerInThread(program: CompiledProgram): Program['trace'] {
  startedThread();
  return (input, plan) => {
    const reply = queue.then(() => ask({ program, input, plan }));
    queue = reply.catch(() => {});
    return reply;
  };
}
