import type { Remote } from 'comlink';
import type { Runtime, Service } from './protocol.js';
import { RuntimeUnavailable } from './runtime-unavailable.js';
import { Thread } from './thread.js';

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

  async use<Result>(
    signal: AbortSignal,
    job: (thread: Thread<Api>) => Promise<Result>,
  ): Promise<Result> {
    signal.throwIfAborted();
    this.#idle = this.#idle.filter((thread) => thread.alive);
    const thread = this.#idle.pop() ?? (await this.#start(signal));
    try {
      return await job(thread);
    } finally {
      this.#idle.push(thread);
    }
  }

  async #start(signal: AbortSignal): Promise<Thread<Api>> {
    let thread: Thread<Api>;
    try {
      thread = new Thread(this.#script);
    } catch (cause) {
      throw new RuntimeUnavailable('worker', { cause });
    }
    const start = (api: Remote<Api>) => (api as Remote<Service>).start(this.#runtime);
    await thread.call(start, signal, startMilliseconds);
    if (!thread.alive) throw new RuntimeUnavailable('worker');
    return thread;
  }
}
