/** What the checker needs from a learner's program, wherever it runs. */

export const runLimits = {
  milliseconds: 5000,
  outputBytes: 4 << 20,
  memoryBytes: 512 << 20,
} as const;

export interface Run {
  /**
   * `exit` is status 0. `flood` and `memory` are stops at `runLimits`. `unsupported` is no fault
   * of the program: it needs something that the runner lacks, which `stderr` names.
   */
  ending: 'exit' | 'crash' | 'timeout' | 'flood' | 'memory' | 'unsupported';
  stdout: string;
  /** The program's own words: its standard error, traceback, or the signal that killed it. */
  stderr: string;
  /** The status that the program chose to exit with, if that was its only crash. */
  status?: number;
  /** Processor time where the runner can measure it, and otherwise time on the clock. */
  milliseconds?: number;
}

export interface RunOptions {
  /** In a process of its own, as a judge would start it, and not in a runtime kept warm. */
  plain?: boolean;
  /** As at a judge, no `input.txt` exists. Otherwise such a leftover holds the input too. */
  onlyStdin?: boolean;
}

/** What a tracer is to record. docs/tracing.md says how. */
export interface TracePlan {
  /** The program is stopped once it has taken this many steps. */
  steps: number;
  /** Steps before this one, counted from 0, get no snapshot. */
  from: number;
  /** Each site gets a snapshot on so many visits, counted from step `from`. */
  visits: number;
  /** A site that gets a snapshot on every visit, or 0. */
  site: number;
  /** The program is stopped after this many snapshots of `site`. */
  siteVisits: number;
  /** The variables that a snapshot holds. If empty, all that are visible. */
  names: string[];
  /** How many items of each list are written. */
  width: number;
}

/** A plan as one line, for a tracer that reads no JSON. */
export function planWords(plan: TracePlan): string {
  const { steps, from, visits, site, siteVisits, width, names } = plan;
  return [steps, from, visits, site, siteVisits, width, ...names].join(' ');
}

export interface TracedRun extends Run {
  trace: string;
}

export interface Program {
  /** How many calls of `run` or `trace` may be in flight at once. */
  readonly parallelism: number;
  /** Roughly how many times longer a program takes here than at a judge, if that is many. */
  readonly slowdown?: number;
  /** Runs from fresh state. Rejects only if the runner itself fails or is closed. */
  run(input: string, options?: RunOptions): Promise<Run>;
  /** Like `run`, under the language's tracer. Gives nothing if the program cannot be traced. */
  trace?(input: string, plan: TracePlan): Promise<TracedRun | undefined>;
  /** Stops whatever is running and frees everything. */
  close(): Promise<void>;
}

/** `unsupported` names something that a judge would build, but this runner cannot. */
export type BuildFailure = { compileError: string } | { unsupported: string };

export type Build = { program: Program } | BuildFailure;
