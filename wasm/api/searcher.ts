/** The large module, which needs WASM SIMD. Only the streams, `solveBoards` and `validateOrder` check their arguments. */

import factory, { type MainModule } from '../built/searcher.js';
import bytes from '../built/searcher-bytes.js';
import { instantiate } from './instantiate.js';

export type {
  Change,
  Generated,
  Marking,
  Observation,
  Order,
  Prediction,
  Shape,
  WrongClaim,
} from '../built/searcher.js';
export type Searcher = MainModule;

let loading: Promise<Searcher> | undefined;

/** Rejects with a `WebAssembly.CompileError` where there is no SIMD. */
export function loadSearcher(): Promise<Searcher> {
  loading ??= instantiate(factory, bytes);
  return loading;
}

type Questions = Omit<Searcher, 'Solver' | 'Linker'>;

/** Calls one of the module's functions by name, so that a worker can stand in for it. */
export type Ask = <Name extends keyof Questions>(
  name: Name,
  ...args: Parameters<Questions[Name]>
) => Promise<ReturnType<Questions[Name]>>;

export const ask: Ask = async (name, ...args) =>
  Reflect.apply((await loadSearcher())[name], undefined, args);
