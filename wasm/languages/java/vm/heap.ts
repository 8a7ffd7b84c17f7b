/** Allocation. JavaScript collects the garbage; this keeps what is alive within a limit. */

import { loadedClasses } from './loader.js';
import { type JavaClass, JavaObject, type PrimitiveArray, type Ref, type Value } from './model.js';
import { Fault } from './signals.js';
import { refs, thread } from './stack.js';

/** Roughly what JavaScript spends, since that is what a tab runs out of. */
const bytesOf = { instance: 96, typedArray: 224, slot: 8 } as const;

export const heap = {
  limit: Number.POSITIVE_INFINITY,
  /** What was alive at the last count, and all that has been allocated since. */
  bytes: 0,
};

export function newInstance(type: JavaClass): JavaObject {
  heap.bytes += bytesOf.instance + bytesOf.slot * type.blank.length;
  return new JavaObject(type, type.blank.slice());
}

const typedArrays: Record<
  string,
  { new (length: number): PrimitiveArray; BYTES_PER_ELEMENT: number }
> = {
  Z: Int8Array,
  B: Int8Array,
  C: Uint16Array,
  S: Int16Array,
  I: Int32Array,
  J: BigInt64Array,
  F: Float32Array,
  D: Float64Array,
};

export function elementBytes({ component }: JavaClass): number {
  const primitive = component?.primitive;
  return primitive ? typedArrays[primitive]!.BYTES_PER_ELEMENT : bytesOf.slot;
}

const sizeOf = (type: JavaClass, length: number) =>
  (type.component?.primitive ? bytesOf.typedArray : bytesOf.instance) + elementBytes(type) * length;

export function newArray(type: JavaClass, length: number): JavaObject {
  if (length < 0) throw new Fault('java/lang/NegativeArraySizeException', String(length));
  reserve(sizeOf(type, length));
  const { primitive } = type.component!;
  const data = primitive ? new typedArrays[primitive]!(length) : new Array<Ref>(length).fill(null);
  return new JavaObject(type, data);
}

/** `multianewarray`. */
export function newArrays(type: JavaClass, lengths: Int32Array): JavaObject {
  const negative = lengths.find((length) => length < 0);
  if (negative) return newArray(type, negative);
  // It is counted whole beforehand, because no frame points to it while it is being built.
  let [count, bytes, level] = [1, 0, type];
  for (const length of lengths) {
    bytes += count * sizeOf(level, length);
    count *= length;
    level = level.component!;
  }
  reserve(bytes);
  heap.bytes -= bytes;
  return nestedArrays(type, lengths, 0);
}

function nestedArrays(type: JavaClass, lengths: Int32Array, depth: number): JavaObject {
  const array = newArray(type, lengths[depth]!);
  const rows = array.data as Ref[];
  if (depth + 1 < lengths.length)
    for (let i = 0; i < rows.length; i++)
      rows[i] = nestedArrays(type.component!, lengths, depth + 1);
  return array;
}

export function shallowCopy({ type, data }: JavaObject): JavaObject {
  reserve(sizeOf(type, data.length));
  return new JavaObject(type, data.slice());
}

/** Counts `bytes` more, or throws OutOfMemoryError. With 0, it checks what was counted before. */
export function reserve(bytes: number): void {
  if (heap.bytes + bytes > heap.limit) {
    let alive = 0;
    const statics = [...loadedClasses.values()].flatMap(staticValues);
    walkHeap([...statics, ...refs.slice(0, thread.frame.top)], ({ type, data }) => {
      alive += sizeOf(type, data.length);
    });
    // Like a real collector, it gives up on a heap that is nearly full rather than count for ever.
    const full = alive + bytes > heap.limit * 0.9;
    heap.bytes = full ? Math.min(alive, heap.limit * 0.9) : alive;
    if (full) throw new Fault('java/lang/OutOfMemoryError', 'Java heap space');
  }
  heap.bytes += bytes;
}

export const staticValues = (type: JavaClass): Value[] =>
  Array.from(type.fields.values(), (field) => field.value);

let walks = 0;

/** Visits each object that can be reached from `roots`, once. */
export function walkHeap(roots: Value[], visit: (object: JavaObject) => void): void {
  const mark = ++walks;
  const pending = [roots];
  for (let values = pending.pop(); values; values = pending.pop()) {
    for (const value of values) {
      if (typeof value !== 'object' || value === null || value.mark === mark) continue;
      value.mark = mark;
      visit(value);
      if (Array.isArray(value.data)) pending.push(value.data);
    }
  }
}
