/** One door to all that the checker asks of the core, which a worker can stand behind unchanged. */

import type * as Bound from '../built/follower.js';
import factory, { type Follower, type MainModule } from '../built/follower.js';
import bytes from '../built/follower-bytes.js';
import type { Game, Rules } from './engine.js';
import { instantiate } from './instantiate.js';
import { loadSearcher, type Searcher } from './searcher.js';

/** Embind types a string field by all that it accepts, but only ever returns a string. */
type Returned<T> = [Uint8Array] extends [T]
  ? string
  : T extends object
    ? { [Key in keyof T]: Returned<T[Key]> }
    : T;

export type Errand = Bound.Errand;
export type ErrandResult = Bound.ErrandResult;
export type Failure = Bound.Failure;
export type Crash = Returned<Bound.Crash>;
export type Fault = Returned<Bound.Finding>;
export type Legend = Returned<Bound.Legend>;
export type Replay = Returned<Bound.Replay>;
export type ReplayMove = Replay['moves'][number];
export type PrintedGame = Returned<Bound.PrintedGame>;

type Method = Exclude<keyof Follower, keyof Bound.ClassHandle>;

/** A follower is known by a number, since a handle cannot leave its worker. */
type Questions = Omit<Searcher, 'Solver' | 'Linker'> & {
  followPrinted(game: Game, output: string): PrintedGame;
  openFollower(source: string, rules: Rules): number;
  closeFollower(id: number): void;
} & {
  [Name in Method]: (
    id: number,
    ...args: Parameters<Follower[Name]>
  ) => Returned<ReturnType<Follower[Name]>>;
};

export type Consult = <Name extends keyof Questions>(
  name: Name,
  ...args: Parameters<Questions[Name]>
) => Promise<ReturnType<Questions[Name]>>;

const followers = new Map<number, Follower>();
let loading: Promise<MainModule> | undefined;

async function answer(name: string, ...args: unknown[]): Promise<unknown> {
  const searcher = await loadSearcher();
  if (name in searcher) return Reflect.get(searcher, name)(...args);

  loading ??= instantiate(factory, bytes);
  const module = await loading;
  if (name in module) return Reflect.get(module, name)(...args);
  if (name === 'openFollower') {
    // Not a count, which a new worker would begin again.
    const id = Math.random();
    followers.set(id, Reflect.construct(module.Follower, args));
    return id;
  }
  const [id, ...rest] = args as [number, ...unknown[]];
  const follower = followers.get(id);
  if (name !== 'closeFollower')
    return Reflect.get(follower as Follower, name).apply(follower, rest);
  // A check that was stopped closes its follower in the worker that replaced its own.
  followers.delete(id);
  return follower?.delete();
}

export const consult = answer as Consult;
