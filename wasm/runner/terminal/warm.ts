/**
 * A runtime that is started once and then runs case after case, each from fresh state.
 *
 * It starts in the solution's working folder, with three variables in its environment:
 * `NEWGAME2_INPUT` and `NEWGAME2_TRACE`, which are paths, and `NEWGAME2_MARK`. Each line on its
 * standard input asks for one case, whose input is in the first of those files:
 *
 *     run
 *     trace STEPS FROM VISITS SITE SITE_VISITS WIDTH NAME…
 *
 * What the solution prints goes to the runtime's own standard output and error, and a trace to
 * the second file, which it creates. The runtime then writes `MARK STATUS MILLISECONDS` and a newline to standard
 * output, and `MARK` and a newline to standard error. The status is the solution's, or minus the
 * number of a signal that killed it; the time is the processor's.
 *
 * It may die or exit instead, which is then how the case ended. At a limit it is killed.
 */

import { randomUUID } from 'node:crypto';
import { planWords, type Run, runLimits, type TracePlan } from '../program.js';
import { Transcript } from '../transcript.js';
import type { Exit, Family } from './family.js';
import { watchLimits } from './limits.js';
import { runOf } from './process.js';

export class WarmRuntime {
  readonly #family: Family;
  readonly #stdout: MarkedStream;
  readonly #stderr: MarkedStream;
  #transcript = new Transcript();
  #usedMilliseconds = 0;
  #isAlive = true;
  #onExit: (exit: Promise<Exit>) => void = () => {};

  constructor(start: (env: NodeJS.ProcessEnv) => Family, files: { input: string; trace: string }) {
    const mark = randomUUID();
    this.#family = start({
      NEWGAME2_INPUT: files.input,
      NEWGAME2_TRACE: files.trace,
      NEWGAME2_MARK: mark,
    });
    this.#stdout = new MarkedStream(mark, (bytes) => {
      this.#transcript.writeStdout(bytes);
      if (this.#transcript.ended) this.#kill();
    });
    this.#stderr = new MarkedStream(mark, (bytes) => this.#transcript.writeStderr(bytes));
    this.#family.stdout?.on('data', (bytes: Buffer) => this.#stdout.write(bytes));
    this.#family.stderr?.on('data', (bytes: Buffer) => this.#stderr.write(bytes));
    const retire = (): void => {
      this.#isAlive = false;
      this.#onExit(this.#family.exited);
    };
    this.#family.exited.then(retire, retire);
  }

  get isAlive(): boolean {
    return this.#isAlive;
  }

  /** One at a time, and only while it is alive. */
  async run(plan?: TracePlan): Promise<Run> {
    const start = performance.now();
    const transcript = new Transcript();
    this.#transcript = transcript;
    const stopWatching = watchLimits(this.#family.id, runLimits, (ending) => {
      this.#flush();
      transcript.end(ending);
      this.#kill();
    });
    const died = new Promise<Exit>((resolve) => {
      this.#onExit = resolve;
    }).then(({ status, milliseconds }): Exit => {
      this.#flush();
      const used = milliseconds && Math.max(milliseconds - this.#usedMilliseconds, 0);
      return { status, milliseconds: used ?? performance.now() - start };
    });
    const replied = Promise.all([this.#stdout.reply(), this.#stderr.reply()]).then(([reply]) => {
      const [status = 1, milliseconds = 0] = reply.trim().split(' ').map(Number);
      this.#usedMilliseconds += milliseconds;
      return { status, milliseconds };
    });
    this.#family.stdin?.write(plan ? `trace ${planWords(plan)}\n` : 'run\n');

    const run = runOf(transcript, await Promise.race([replied, died]).finally(stopWatching));
    if (run.ending === 'memory') this.#kill();
    return run;
  }

  #flush(): void {
    this.#stdout.flush();
    this.#stderr.flush();
  }

  #kill(): void {
    this.#isAlive = false;
    this.#family.kill();
  }
}

/** Parts what a solution prints from the reply that follows the mark. */
class MarkedStream {
  readonly #mark: string;
  readonly #pass: (bytes: Buffer) => void;
  /** What may be the start of a mark, or of its line. */
  #held = Buffer.alloc(0);
  #onReply: (reply: string) => void = () => {};

  constructor(mark: string, pass: (bytes: Buffer) => void) {
    this.#mark = mark;
    this.#pass = pass;
  }

  reply(): Promise<string> {
    return new Promise((resolve) => {
      this.#onReply = resolve;
    });
  }

  write(more: Buffer): void {
    const bytes = Buffer.concat([this.#held, more]);
    const markAt = bytes.indexOf(this.#mark);
    const printed = markAt >= 0 ? markAt : Math.max(bytes.length - this.#mark.length, 0);
    this.#pass(bytes.subarray(0, printed));
    this.#held = bytes.subarray(printed);
    if (markAt >= 0 && this.#held.includes('\n')) {
      this.#onReply(this.#held.toString('latin1', this.#mark.length));
      this.#held = Buffer.alloc(0);
    }
  }

  flush(): void {
    if (!this.#held.includes(this.#mark)) this.#pass(this.#held);
    this.#held = Buffer.alloc(0);
  }
}
