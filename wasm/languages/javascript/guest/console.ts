import type { Context } from './types.js';

export function standInConsole({ host, library }: Context) {
  const log = (...values: unknown[]) => host.writeStdout(`${library.format(...values)}\n`);
  const error = (...values: unknown[]) => host.writeStderr(`${library.format(...values)}\n`);
  const starts = new Map<string, number>();
  const counts = new Map<string, number>();
  function timeLog(label = 'default'): void {
    const start = starts.get(label);
    if (start !== undefined) log(`${label}: ${(performance.now() - start).toFixed(3)}ms`);
  }
  function count(label = 'default'): void {
    counts.set(label, (counts.get(label) ?? 0) + 1);
    log(`${label}: ${counts.get(label)}`);
  }
  return {
    log,
    info: log,
    debug: log,
    dir: log,
    table: log,
    group: (...labels: unknown[]) => labels.length && log(...labels),
    groupEnd() {},
    clear() {},
    error,
    warn: error,
    trace: error,
    assert: (holds: unknown, ...values: unknown[]) => holds || error('Assertion failed', ...values),
    count,
    time: (label = 'default') => void starts.set(label, performance.now()),
    timeLog,
    timeEnd: timeLog,
  };
}
