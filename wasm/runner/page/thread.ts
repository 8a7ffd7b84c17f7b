import { type Remote, wrap } from 'comlink';
import { RuntimeUnavailable } from './runtime-unavailable.js';

/** One worker, whose calls settle even if it dies or never answers. */
export class Thread<Api> {
  readonly #worker: Worker;
  readonly #api: Remote<Api>;
  readonly #life = new AbortController();

  constructor(script: URL) {
    this.#worker = new Worker(script, { type: 'module' });
    this.#api = wrap<Api>(this.#worker);
    this.#worker.addEventListener('error', (event) => {
      event.preventDefault();
      this.terminate(new RuntimeUnavailable('worker', { cause: event.message }));
    });
  }

  get alive(): boolean {
    return !this.#life.signal.aborted;
  }

  /** Gives nothing if time runs out. That, an abort and a failure each end the worker. */
  async call<Result>(
    job: (api: Remote<Api>) => Promise<Result>,
    signal: AbortSignal,
    milliseconds: number,
  ): Promise<Result | undefined> {
    const life = this.#life.signal;
    const settled = new AbortController();
    let deadline: number | undefined;
    if (signal.aborted) this.terminate(signal.reason);
    life.throwIfAborted();
    try {
      return await new Promise<Result | undefined>((resolve, reject) => {
        const untilSettled = { signal: settled.signal };
        life.addEventListener('abort', () => reject(life.reason), untilSettled);
        signal.addEventListener('abort', () => this.terminate(signal.reason), untilSettled);
        deadline = window.setTimeout(() => {
          resolve(undefined);
          this.terminate();
        }, milliseconds);
        job(this.#api).then(resolve, (cause: unknown) => {
          this.terminate(new RuntimeUnavailable('worker', { cause }));
        });
      });
    } finally {
      settled.abort();
      clearTimeout(deadline);
    }
  }

  terminate(reason?: unknown): void {
    this.#worker.terminate();
    this.#life.abort(reason);
  }
}
