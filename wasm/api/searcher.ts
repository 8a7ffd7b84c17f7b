/** The large module, which needs WASM SIMD. Only the streams, `solveBoards` and `validateOrder` check their arguments. */

import factory, { type MainModule } from '../built/searcher.js';
import bytes from '../built/searcher-bytes.js';
import { instantiate } from './instantiate.js';

export type {
  Change,
  Generated,
  Observation,
  Order,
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
