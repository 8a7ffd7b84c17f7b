import { type Run, runLimits } from './program.js';

/** A traceback comes last, so it is the end of standard error that is kept. */
const keptErrorLength = 1 << 18;

/** How Python, Java, JavaScript and C++ say that an allocation failed. */
const outOfMemory = /MemoryError|out of memory|bad_alloc/;

/** Collects what one run prints and how it ends. Nothing after the first ending counts. */
export class Transcript {
  readonly #stdoutDecoder = new TextDecoder();
  readonly #stderrDecoder = new TextDecoder();
  #stdout = '';
  #stderr = '';
  #stdoutBytes = 0;
  #run: Run | undefined;

  get ended(): boolean {
    return this.#run !== undefined;
  }

  /** Ends the run as a `flood` at the output limit. */
  writeStdout(bytes: Uint8Array): void {
    if (this.ended) return;
    const room = runLimits.outputBytes - this.#stdoutBytes;
    this.#stdout += this.#stdoutDecoder.decode(bytes.subarray(0, room), { stream: true });
    this.#stdoutBytes += bytes.length;
    if (bytes.length > room) this.end('flood');
  }

  /** Never floods: the judge ignores standard error, so a right solution may fill it. */
  writeStderr(bytes: Uint8Array): void {
    this.#stderr += this.#stderrDecoder.decode(bytes, { stream: true });
    if (this.#stderr.length > 2 * keptErrorLength) {
      this.#stderr = this.#stderr.slice(-keptErrorLength);
    }
  }

  /** A runtime that meets an uncaught error says so and exits with 1. That status is not chosen. */
  exit(status: number): Run {
    const run = this.end(status === 0 ? 'exit' : 'crash');
    const isChosen = status === 1 ? run.stderr === '' : status > 1 && status < 256;
    return run.ending === 'crash' && isChosen ? { ...run, status } : run;
  }

  /** `lastWords` are what the program could not print itself, such as the name of a signal. */
  end(ending: Run['ending'], lastWords = ''): Run {
    const stderr = lastWords ? `${this.#stderr.trimEnd()}\n${lastWords}`.trimStart() : this.#stderr;
    this.#run ??= {
      ending: ending === 'crash' && outOfMemory.test(stderr) ? 'memory' : ending,
      stdout: this.#stdout,
      stderr,
    };
    return this.#run;
  }
}
