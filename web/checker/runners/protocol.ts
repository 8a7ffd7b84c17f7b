/** What the page asks of its workers. */

import type { Run } from '../../../wasm/check/program.js';

/** A language's files, which the page has downloaded from the folder at `url`. */
export interface Runtime {
  url: string;
  files: Map<string, Blob>;
}

export interface Service {
  start(runtime: Runtime): Promise<void>;
}

/** An interpreter's code is the source itself. */
export type Code = string | WebAssembly.Module;

export interface Compiler<Output extends Code = Code> extends Service {
  compile(source: string): Promise<{ code: Output } | { compileError: string }>;
}

export interface Runner<Input extends Code = Code> extends Service {
  /** A worker that is `spent` must not be used again. */
  run(code: Input, input: string): Promise<{ run: Run; spent?: boolean }>;
}
