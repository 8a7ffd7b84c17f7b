import { proxy } from 'comlink';
import type { Ask } from '../../wasm/api/searcher.js';
import { Background } from './lazy.js';

export interface Search<Door = Ask> {
  ask: Door;
  /** Cancels whatever was asked. */
  stop(): void;
}

/** A function that a worker exposes. Each has its own, so that stopping one spares the others. */
export function backgroundDoor<Door>(name: string): Search<Door> {
  const worker = new Background<(...args: unknown[]) => unknown>(name);
  const ask = (...args: unknown[]): Promise<unknown> =>
    worker.call((remote) =>
      remote(...args.map((arg) => (typeof arg === 'function' ? proxy(arg) : arg))),
    );
  return { ask: ask as Door, stop: () => worker.stop() };
}

export const backgroundSearch = (): Search => backgroundDoor('search');
