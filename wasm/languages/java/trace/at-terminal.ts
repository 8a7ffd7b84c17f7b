/** The command's end of `java.thread.ts`. All programs share the thread, which starts when needed. */

import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Program, TracedRun } from '../../../runner/program.js';
import type { TraceRequest } from '../java.thread.js';
import { runtime } from '../language.js';

let thread: Worker | undefined;
let queue: Promise<unknown> = Promise.resolve();

/** Gives nothing if the pack has not been made. */
function post(request: TraceRequest): Worker | undefined {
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
  thread?.postMessage(request);
  return thread;
}

async function ask(request: TraceRequest): Promise<TracedRun | undefined> {
  const asked = post(request);
  if (!asked) return undefined;
  asked.ref();
  const [run] = await once(asked, 'message');
  asked.unref();
  return run;
}

/** The interpreter takes seconds to compile a source, so it starts at once. */
export function tracerInThread(source: string): Program['trace'] {
  post({ source });
  return (input, plan) => {
    const reply = queue.then(() => ask({ source, tracedCase: { input, plan } }));
    queue = reply.catch(() => {});
    return reply;
  };
}
