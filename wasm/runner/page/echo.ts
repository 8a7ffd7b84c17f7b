/** A worker that runs out of time is killed, so it tells the page what it prints as it goes. */

import type { Run } from '../program.js';
import { Transcript } from '../transcript.js';
import type { Thread } from './thread.js';

interface Echo {
  printed: Uint8Array;
}

/** Enough to show what an endless loop was doing, and too few to swamp the page. */
const echoedWrites = 2000;

export class EchoedTranscript extends Transcript {
  #writes = 0;

  override writeStdout(bytes: Uint8Array): void {
    if (!this.ended && this.#writes++ < echoedWrites) {
      // A view would take its whole buffer along.
      postMessage({ printed: bytes.slice() } satisfies Echo);
    }
    super.writeStdout(bytes);
  }
}

/** Runs `call`, which gives nothing if time runs out. The run then has what the worker echoed. */
export async function withEcho<Result>(
  thread: Pick<Thread<unknown>, 'listen'>,
  call: () => Promise<Result | undefined>,
): Promise<Result | { run: Run; spent: true }> {
  const transcript = new Transcript();
  const settled = new AbortController();
  thread.listen(({ data }: MessageEvent<Partial<Echo>>) => {
    if (data.printed) transcript.writeStdout(data.printed);
  }, settled.signal);
  const result = await call().finally(() => settled.abort());
  return result ?? { run: transcript.end('timeout'), spent: true };
}
