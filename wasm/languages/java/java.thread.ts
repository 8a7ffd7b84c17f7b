/** The page's machine in a thread of Node, where the command traces. It is given the pack's path. */

import { readFileSync } from 'node:fs';
import { parentPort, workerData } from 'node:worker_threads';
import type { TracePlan } from '../../runner/program.js';
import { Machine } from './machine.js';

/** Without a case, the source is only compiled, and there is no reply. */
export interface TraceRequest {
  source: string;
  tracedCase?: { input: string; plan: TracePlan };
}

const machine = new Machine(readFileSync(workerData));
const builds = new Map<string, ReturnType<Machine['compile']>>();

parentPort?.on('message', ({ source, tracedCase }: TraceRequest) => {
  const built = builds.get(source) ?? machine.compile(source);
  builds.set(source, built);
  if (!tracedCase) return;
  const { input, plan } = tracedCase;
  parentPort?.postMessage('classes' in built ? machine.trace(built, input, plan) : undefined);
});
