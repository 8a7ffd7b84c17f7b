/** Tells a slow program from a busy machine. */

/** A case may take this long. Right solutions take a tenth of it, even in the page. */
export const timeLimitMilliseconds = 2000;

const watchMilliseconds = 150;

/** A longer gap between two readings of the clock means that something else had the processor. */
const longestTickMilliseconds = 2;

/** The share of a processor that a thread gets just now, from 0 to 1. It spins to find out. */
export function processorShare(): number {
  const start = performance.now();
  let last = start;
  let running = 0;
  while (last - start < watchMilliseconds) {
    const now = performance.now();
    if (now - last <= longestTickMilliseconds) running += now - last;
    last = now;
  }
  return running / (last - start);
}
