/** The page's machine in a thread of Node, where the command traces. It is given the pack's path. */

import { readFileSync } from 'node:fs';
import { parentPort, workerData } from 'node:worker_threads';
import type { TracePlan } from '../../runner/program.js';
import type { CompiledProgram } from './compiler.js';
import { Machine } from './machine.js';

export interface TraceRequest {
  program: CompiledProgram;
  input: string;
  plan: TracePlan;
}

const machine = new Machine(readFileSync(workerData));

parentPort?.on('message', ({ program, input, plan }: TraceRequest) => {
  const run = machine.trace(program, input, plan);
  // The user's JDK may be newer than the pack.
  parentPort?.postMessage(run.ending === 'unsupported' ? undefined : run);
});
