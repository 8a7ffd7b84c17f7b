import type { Run } from '../../runner/program.js';

/** The runtime exits with this when it stops an endless loop, as the `timeout` command does. */
export const timeoutStatus = 124;

export function withTimeouts<Result extends Run>(run: Result): Result {
  return run.status === timeoutStatus ? { ...run, ending: 'timeout', status: undefined } : run;
}
