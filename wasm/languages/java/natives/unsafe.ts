/** `Unsafe` and `VarHandle`, through which the library reads and swaps fields and elements. */

import { elementBytes, newInstance } from '../vm/heap.js';
import { initialize } from '../vm/interpreter.js';
import { loadClass } from '../vm/loader.js';
import type { JavaObject, Value } from '../vm/model.js';
import { defineNatives, type Native, nothing } from '../vm/native-table.js';
import { getField, textOf, typeOf } from '../vm/objects.js';

const fieldIndex = (mirror: JavaObject, name: JavaObject) =>
  typeOf(mirror).findField(textOf(name))!.index;

/** An offset is a field's index, or the bytes before an element. */
const indexAt = ({ type }: JavaObject, offset: bigint) =>
  Number(offset) / (type.component ? elementBytes(type) : 1);

const get = (object: JavaObject, index: number) => object.data[index] as Value;

function getAndSet(object: JavaObject, index: number, value: Value): Value {
  const old = get(object, index);
  (object.data as Value[])[index] = value;
  return old;
}

function compareAndSet(object: JavaObject, index: number, expected: Value, value: Value): boolean {
  const matches = get(object, index) === expected;
  if (matches) getAndSet(object, index, value);
  return matches;
}

type Accessor = (object: JavaObject, index: number, first: Value, second: Value) => unknown;

const byOffset =
  (access: Accessor): Native =>
  (_: JavaObject, object: JavaObject, offset: bigint, first: Value, second: Value) =>
    access(object, indexAt(object, offset), first, second);

const unsafe = 'jdk/internal/misc/Unsafe';

for (const type of ['Int', 'Long', 'Reference'])
  defineNatives(unsafe, {
    [`get${type}`]: byOffset(get),
    [`get${type}Volatile`]: byOffset(get),
    [`put${type}`]: byOffset(getAndSet),
    [`put${type}Volatile`]: byOffset(getAndSet),
    [`compareAndSet${type}`]: byOffset(compareAndSet),
  });

defineNatives(unsafe, {
  arrayBaseOffset0: () => 0,
  arrayIndexScale0: (_: JavaObject, mirror: JavaObject) => elementBytes(typeOf(mirror)),
  objectFieldOffset0: (_: JavaObject, field: JavaObject) =>
    BigInt(
      fieldIndex(getField(field, 'clazz') as JavaObject, getField(field, 'name') as JavaObject),
    ),
  objectFieldOffset1: (_: JavaObject, mirror: JavaObject, name: JavaObject) =>
    BigInt(fieldIndex(mirror, name)),
  ensureClassInitialized0: (_: JavaObject, mirror: JavaObject) => initialize(typeOf(mirror)),
  loadFence: nothing,
  storeFence: nothing,
  fullFence: nothing,
});

defineNatives('java/util/concurrent/atomic/AtomicLong', { VMSupportsCS8: () => true });

// It would read eight bytes at a time. This answer leaves all the elements to its caller's loop.
defineNatives('jdk/internal/util/ArraysSupport', {
  vectorizedMismatch: (_a: unknown, _i: bigint, _b: unknown, _j: bigint, length: number) => ~length,
});

const varHandle = 'java/lang/invoke/VarHandle';
const lookup = 'java/lang/invoke/MethodHandles$Lookup';

/** The field of each handle. A handle of array elements has none. */
const handledFields = new WeakMap<JavaObject, number>();

const byHandle =
  (access: Accessor): Native =>
  (handle: JavaObject, object: JavaObject, ...rest: [Value, Value]) =>
    access(object, handledFields.get(handle) ?? (rest.shift() as number), ...rest);

defineNatives('java/lang/invoke/MethodHandles', {
  '<clinit>': nothing,
  lookup: () => newInstance(loadClass(lookup)),
  arrayElementVarHandle: () => newInstance(loadClass(varHandle)),
});

defineNatives(lookup, {
  ensureInitialized(_: JavaObject, mirror: JavaObject) {
    initialize(typeOf(mirror));
    return mirror;
  },
  findVarHandle(_: JavaObject, mirror: JavaObject, name: JavaObject) {
    const handle = newInstance(loadClass(varHandle));
    handledFields.set(handle, fieldIndex(mirror, name));
    return handle;
  },
});

defineNatives(varHandle, {
  '<clinit>': nothing,
  get: byHandle(get),
  getAcquire: byHandle(get),
  getVolatile: byHandle(get),
  set: byHandle(getAndSet),
  setRelease: byHandle(getAndSet),
  setVolatile: byHandle(getAndSet),
  getAndSet: byHandle(getAndSet),
  compareAndSet: byHandle(compareAndSet),
  weakCompareAndSet: byHandle(compareAndSet),
});
