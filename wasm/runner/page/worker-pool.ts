import type { Remote } from 'comlink';
import type { Runtime, Service } from './protocol.js';
import { RuntimeUnavailable } from './runtime-unavailable.js';
import { Thread, WorkerDied } from './thread.js';

/** A runtime that cannot start may wait for ever instead of saying so. */
const startMilliseconds = 60_000;

/** Keeps started workers between uses, and replaces those that end. */
export class WorkerPool<Api extends Service> {
  readonly #script: URL;
  readonly #runtime: Runtime;
  #idle: Thread<Api>[] = [];

  constructor(script: URL, runtime: Runtime) {
    this.#script = script;
    this.#runtime = runtime;
  }

  /** Rejects with `RuntimeUnavailable`, or with the signal's reason. */
  async use<Result>(
    signal: AbortSignal,
    job: (thread: Thread<Api>) => Promise<Result>,
  ): Promise<Result> {
    signal.throwIfAborted();
    this.#idle = this.#idle.filter((thread) => thread.alive);
    try {
      const thread = this.#idle.pop() ?? (await this.#start(signal));
      return await job(thread).finally(() => this.#idle.push(thread));
    } catch (cause) {
      signal.throwIfAborted();
      throw new RuntimeUnavailable('worker', { cause });
    }
  }

  async #start(signal: AbortSignal): Promise<Thread<Api>> {
    const thread = new Thread<Api>(new Worker(this.#script, { type: 'module' }));
    const start = (api: Remote<Api>) => (api as Remote<Service>).start(this.#runtime);
    await thread.callWithin(startMilliseconds, start, signal);
    if (!thread.alive) throw new WorkerDied('It did not start in time');
    return thread;
  }
}
