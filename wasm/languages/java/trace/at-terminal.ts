/** The command's end of `java.thread.ts`. All programs share the thread, which starts when needed. */

import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { TracedRun } from '../../../runner/program.js';
import type { TraceRequest } from '../java.thread.js';
import { runtime } from '../language.js';

let thread: Worker | undefined;
let queue: Promise<unknown> = Promise.resolve();

async function ask(request: TraceRequest): Promise<TracedRun | undefined> {
  const root = dirname(createRequire(import.meta.url).resolve(runtime.entry));
  const pack = join(root, ...runtime.downloads);
  if (!existsSync(pack)) return undefined;
  thread ??= new Worker(join(root, 'dist/lib/java.thread.js'), { workerData: pack });
  try {
    thread.ref();
    thread.postMessage(request);
    const [run] = await once(thread, 'message');
    // Idle, it does not keep the command alive.
    thread.unref();
    return run;
  } catch (error) {
    thread = undefined;
    throw error;
  }
}

export function traceInThread(request: TraceRequest): Promise<TracedRun | undefined> {
  const reply = queue.then(() => ask(request));
  queue = reply.catch(() => {});
  return reply;
}
