/** What the page asks of its workers. */

import type { BuildFailure, Run, RunOptions, TracedRun, TracePlan } from '../program.js';

/** A language's files, which the page has downloaded from the folder at `url`. */
export interface Runtime {
  url: string;
  files: Map<string, Blob>;
}

export interface Service {
  start(runtime: Runtime): Promise<void>;
}

/** Whatever can be posted to a worker: the source itself, a WebAssembly module, class files. */
export type Code = string | object;

export interface Compiled<Output extends Code = Code> {
  code: Output;
  /** The code to hand to `Runner.trace`, unless the source cannot be traced. */
  traced?: Output;
}

export interface Compiler<Output extends Code = Code> extends Service {
  compile(source: string, languageId: string): Promise<Compiled<Output> | BuildFailure>;
}

export interface Reply<Result extends Run> {
  run: Result;
  /** The worker must not be used again. */
  spent?: boolean;
}

export interface Runner<Input extends Code = Code> extends Service {
  run(code: Input, input: string, options?: RunOptions): Promise<Reply<Run>>;
  trace(code: Input, input: string, plan: TracePlan): Promise<Reply<TracedRun>>;
}
