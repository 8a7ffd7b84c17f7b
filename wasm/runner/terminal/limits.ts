/** Holds a family of processes to limits of time and memory. */

import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

export interface Limits {
  milliseconds: number;
  memoryBytes?: number;
}

interface Usage {
  bytes: number;
  /** Processor time. Linux counts whole seconds. */
  milliseconds: number;
}

/** Longer than nearly every run, so that watching costs them nothing. */
const pollMilliseconds = 250;

/** How many times its limit a run may take on the clock, while it waits for a busy processor. */
const patience = 4;

/** Calls `stop` when a run that starts now passes a limit. Gives the way to stop watching. */
export function watchLimits(
  group: number | undefined,
  limits: Limits,
  stop: (ending: 'timeout' | 'memory') => void,
): () => void {
  const start = performance.now();
  let first: Usage | undefined;
  let isWatching = true;

  async function poll(): Promise<void> {
    const usage = await usageOf(group);
    if (!isWatching) return;
    first ??= usage;
    const used = usage.milliseconds - first.milliseconds;
    // A run that uses no processor at all is asleep, and waiting will not help it.
    const isHeldUp = used > 0 && used < limits.milliseconds - 1000;
    const allowed = limits.milliseconds * (isHeldUp ? patience : 1);
    if (usage.bytes > (limits.memoryBytes ?? Number.POSITIVE_INFINITY)) stop('memory');
    else if (performance.now() - start > allowed) stop('timeout');
    else timer.refresh();
  }

  const timer = setTimeout(poll, pollMilliseconds);
  return () => {
    isWatching = false;
    clearTimeout(timer);
  };
}

/** Nothing is used where there is no `ps` to ask. */
async function usageOf(group: number | undefined): Promise<Usage> {
  const usage = { bytes: 0, milliseconds: 0 };
  if (process.platform === 'win32') return usage;
  const listing = promisify(execFile)('ps', ['-A', '-o', 'pgid=', '-o', 'rss=', '-o', 'time=']);
  const { stdout } = await listing.catch(() => ({ stdout: '' }));
  const members = stdout.matchAll(new RegExp(`^ *${group} +(\\d+) +([\\d:.]+)`, 'gm'));
  for (const [, kibibytes, clock = ''] of members) {
    usage.bytes += 1024 * Number(kibibytes);
    usage.milliseconds += 1000 * clock.split(':').reduce((sum, part) => 60 * sum + Number(part), 0);
  }
  return usage;
}
