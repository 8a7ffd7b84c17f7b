/** One run of a process, from its start to its end. */

import type { Run } from '../program.js';
import { Transcript } from '../transcript.js';
import { type Exit, type Family, signalName } from './family.js';
import { type Limits, watchLimits } from './limits.js';

export async function runToEnd(family: Family, limits: Limits): Promise<Run> {
  const start = performance.now();
  const transcript = new Transcript();
  family.stdout?.on('data', (bytes: Buffer) => {
    transcript.writeStdout(bytes);
    if (transcript.ended) family.kill();
  });
  family.stderr?.on('data', (bytes: Buffer) => transcript.writeStderr(bytes));
  const stopWatching = watchLimits(family.id, limits, (ending) => {
    transcript.end(ending);
    family.kill();
  });
  const { status, milliseconds } = await family.exited.finally(stopWatching);
  return runOf(transcript, { status, milliseconds: milliseconds ?? performance.now() - start });
}

export function runOf(transcript: Transcript, { status, milliseconds }: Exit): Run {
  const run = status < 0 ? transcript.end('crash', signalName(-status)) : transcript.exit(status);
  return { ...run, milliseconds };
}
