import { type Remote, wrap } from 'comlink';

/** A worker could not be loaded, or threw where no call could answer for it. */
export class WorkerDied extends Error {}

/** One worker, whose calls settle even if it dies or never answers. */
export class Thread<Api> {
  readonly #worker: Worker;
  readonly #api: Remote<Api>;
  readonly #life = new AbortController();

  constructor(worker: Worker) {
    this.#worker = worker;
    this.#api = wrap<Api>(worker);
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      this.terminate(new WorkerDied(event.message));
    });
  }

  get alive(): boolean {
    return !this.#life.signal.aborted;
  }

  /** An abort or a failure ends the worker, and so every call in flight. */
  async call<Result>(
    job: (api: Remote<Api>) => Promise<Result>,
    signal: AbortSignal,
  ): Promise<Result> {
    const life = this.#life.signal;
    const settled = new AbortController();
    if (signal.aborted) this.terminate(signal.reason);
    life.throwIfAborted();
    return new Promise<Result>((resolve, reject) => {
      const untilSettled = { signal: settled.signal };
      life.addEventListener('abort', () => reject(life.reason), untilSettled);
      signal.addEventListener('abort', () => this.terminate(signal.reason), untilSettled);
      job(this.#api).then(resolve, (error: unknown) => this.terminate(error));
    }).finally(() => settled.abort());
  }

  /** Like `call`, but if time runs out it ends the worker and gives nothing. */
  callWithin<Result>(
    milliseconds: number,
    job: (api: Remote<Api>) => Promise<Result>,
    signal: AbortSignal,
  ): Promise<Result | undefined> {
    return new Promise((resolve, reject) => {
      const deadline = setTimeout(() => {
        resolve(undefined);
        this.terminate();
      }, milliseconds);
      this.call(job, signal)
        .then(resolve, reject)
        .finally(() => clearTimeout(deadline));
    });
  }

  /** Hears the worker's own messages, which are no part of any call, until `signal` aborts. */
  listen(listener: (event: MessageEvent) => void, signal: AbortSignal): void {
    this.#worker.addEventListener('message', listener, { signal });
  }

  terminate(reason?: unknown): void {
    this.#worker.terminate();
    this.#life.abort(reason);
  }
}
