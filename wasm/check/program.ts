/** What the checker needs from a learner's program, wherever it runs. */

export const runLimits = {
  milliseconds: 5000,
  outputBytes: 4 << 20,
  memoryBytes: 512 << 20,
} as const;

export interface Run {
  /** `exit` is status 0. `flood` and `memory` are stops at `runLimits`. */
  ending: 'exit' | 'crash' | 'timeout' | 'flood' | 'memory';
  stdout: string;
  /** The program's own words: its standard error, traceback, or the signal that killed it. */
  stderr: string;
}

export interface Program {
  /** How many calls of `run` may be in flight at once. */
  readonly parallelism: number;
  /** Runs from fresh state. Rejects only if the runner itself fails or is closed. */
  run(input: string): Promise<Run>;
  /** Stops whatever is running and frees everything. */
  close(): Promise<void>;
}

export type Build = { program: Program } | { compileError: string };
