/** Methods of the library that the host supplies: native ones, and a few that it replaces. */

import { kindOf, signatureOf, widthOf } from './descriptors.js';
import { nullFault } from './faults.js';
import type { Method, Value } from './model.js';
import { readSlot, writeSlot } from './stack.js';

/** Takes the receiver, if any, and then the arguments. A boolean result may be a boolean. */
export type Native = (...args: never[]) => unknown;

const natives = new Map<string, Record<string, Native>>();

/** A key is a method's name, with its descriptor if only one overload is meant. */
export function defineNatives(className: string, methods: Record<string, Native>): void {
  natives.set(className, Object.assign(natives.get(className) ?? Object.create(null), methods));
}

export const nothing = (): null => null;

export function findNative({ owner, name, key }: Method): Native | undefined {
  const methods = natives.get(owner.name);
  return (
    methods?.[key] ??
    methods?.[name] ??
    (/^(registerNatives|initIDs)$/.test(name) ? nothing : undefined)
  );
}

/** For an argument that Java code may have passed as null. */
export function required<Type>(value: Type | null): Type {
  if (value === null) throw nullFault();
  return value;
}

/** The link of `Op.Native`. */
export class NativeCall {
  readonly #kinds;
  readonly #result;

  constructor(
    method: Method,
    readonly native: Native,
  ) {
    this.#kinds = method.argumentKinds;
    const { result } = signatureOf(method.descriptor);
    this.#result = result === 'V' ? undefined : kindOf(result);
  }

  /** Takes the arguments from the frame at `base`, and leaves the result there. */
  run(base: number): void {
    const args: Value[] = [];
    let slot = base;
    for (const kind of this.#kinds) {
      args.push(readSlot(kind, slot));
      slot += widthOf(kind);
    }
    const result = this.native(...(args as never[]));
    if (this.#result) writeSlot(this.#result, base, result as Value);
  }
}
