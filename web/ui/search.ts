import { proxy } from 'comlink';
import type { Ask } from '../../wasm/api/ask.js';
import { Background } from './lazy.js';

export interface Search {
  ask: Ask;
  /** Cancels whatever was asked. */
  stop(): void;
}

/** The SIMD module in a worker of its own, so that stopping one search spares the others. */
export function backgroundSearch(): Search {
  const worker = new Background<(...args: unknown[]) => unknown>('search');
  const ask = (...args: unknown[]): Promise<unknown> =>
    worker.call((remote) =>
      remote(...args.map((arg) => (typeof arg === 'function' ? proxy(arg) : arg))),
    );
  return { ask: ask as Ask, stop: () => worker.stop() };
}
