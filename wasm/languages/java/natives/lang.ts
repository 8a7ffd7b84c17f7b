/** `java.lang`, but for classes, threads and throwables. */

import { dotted, sourceNameOf } from '../vm/descriptors.js';
import { heap, shallowCopy } from '../vm/heap.js';
import { loadClass } from '../vm/loader.js';
import type { JavaObject, Ref, Value } from '../vm/model.js';
import { defineNatives, nothing, required } from '../vm/native-table.js';
import { intern, mirrorOf, setStatic, textOf } from '../vm/objects.js';
import { Fault, Halt } from '../vm/signals.js';

const firstHash = 0x2545f491;
let lastHash = firstHash;

/** So that a run's hash tables are in the same order whatever ran before it. */
export function restartHashes(): void {
  lastHash = firstHash;
}

function identityHash(object: Ref): number {
  if (!object) return 0;
  while (object.identityHash === 0) {
    lastHash = (Math.imul(lastHash, 1664525) + 1013904223) | 0;
    object.identityHash = lastHash >>> 2;
  }
  return object.identityHash;
}

defineNatives('java/lang/Object', {
  getClass: (self: JavaObject) => mirrorOf(self.type),
  hashCode: identityHash,
  notify: nothing,
  notifyAll: nothing,
  clone(self: JavaObject) {
    if (self.type.isSubtypeOf(loadClass('java/lang/Cloneable'))) return shallowCopy(self);
    throw new Fault('java/lang/CloneNotSupportedException', dotted(self.type.name));
  },
});

const arrayName = ({ type }: JavaObject) =>
  type.component?.primitive ? sourceNameOf(type.component.primitive) : 'object array';

function checkRange(role: string, array: JavaObject, start: number, count: number): void {
  const { length } = array.data;
  if (start >= 0 && count >= 0 && start + count <= length) return;
  const bounds = `out of bounds for ${arrayName(array)}[${length}]`;
  let problem = `last ${role} index ${start + count} ${bounds}`;
  if (count < 0) problem = `length ${count} is negative`;
  if (start < 0) problem = `${role} index ${start} ${bounds}`;
  throw new Fault('java/lang/ArrayIndexOutOfBoundsException', `arraycopy: ${problem}`);
}

/** Below this, making a view of a typed array costs more than the copy. */
const bulkLength = 48;

function arraycopy(from: Ref, start: number, to: Ref, target: number, count: number): void {
  const [source, destination] = [required(from), required(to)];
  const [given, wanted] = [source.type.component, destination.type.component];
  const mismatch = () => {
    const types = `can not copy ${arrayName(source)}[] into ${arrayName(destination)}[]`;
    return new Fault('java/lang/ArrayStoreException', `arraycopy: type mismatch: ${types}`);
  };
  if (!given || !wanted || given.primitive !== wanted.primitive) throw mismatch();
  checkRange('source', source, start, count);
  checkRange('destination', destination, target, count);

  if (given.primitive && count > bulkLength) {
    const view = (source.data as Int8Array).subarray(start, start + count);
    (destination.data as Int8Array).set(view, target);
    return;
  }
  const [values, slots] = [source.data as Value[], destination.data as Value[]];
  if (values === slots && start < target) {
    for (let i = count - 1; i >= 0; i--) slots[target + i] = values[start + i] as Value;
    return;
  }
  const safe = given.isSubtypeOf(wanted);
  for (let i = 0; i < count; i++) {
    const value = values[start + i] as Ref;
    if (!safe && value && !value.type.isSubtypeOf(wanted)) throw mismatch();
    slots[target + i] = value;
  }
}

defineNatives('java/lang/System', {
  arraycopy,
  identityHashCode: identityHash,
  currentTimeMillis: () => BigInt(Date.now()),
  nanoTime: () => BigInt(Math.round(performance.now() * 1e6)),
  setIn0: (stream: Ref) => setStatic('java/lang/System', 'in', stream),
  setOut0: (stream: Ref) => setStatic('java/lang/System', 'out', stream),
  setErr0: (stream: Ref) => setStatic('java/lang/System', 'err', stream),
  'getenv(Ljava/lang/String;)Ljava/lang/String;': nothing,
});

function exit(_: JavaObject, status: number): never {
  throw new Halt('exit', status);
}

defineNatives('java/lang/Runtime', {
  exit,
  halt: exit,
  gc: nothing,
  availableProcessors: () => 1,
  maxMemory: () => BigInt(heap.limit),
  totalMemory: () => BigInt(heap.limit),
  freeMemory: () => BigInt(Math.floor(heap.limit - heap.bytes)),
});

defineNatives('java/lang/String', { intern: (self: JavaObject) => intern(textOf(self), self) });
defineNatives('java/lang/StringUTF16', { isBigEndian: () => false });

const bits = new DataView(new ArrayBuffer(8));

defineNatives('java/lang/Float', {
  floatToRawIntBits(value: number) {
    bits.setFloat32(0, value);
    return bits.getInt32(0);
  },
  intBitsToFloat(value: number) {
    bits.setInt32(0, value);
    return bits.getFloat32(0);
  },
});

defineNatives('java/lang/Double', {
  doubleToRawLongBits(value: number) {
    bits.setFloat64(0, value);
    return bits.getBigInt64(0);
  },
  longBitsToDouble(value: bigint) {
    bits.setBigInt64(0, value);
    return bits.getFloat64(0);
  },
});

const { sin, cos, tan, asin, acos, atan, atan2, sinh, cosh, tanh } = Math;
const { sqrt, log, log10, log1p, expm1 } = Math;
defineNatives('java/lang/StrictMath', { sin, cos, tan, asin, acos, atan, atan2, sinh, cosh, tanh });
defineNatives('java/lang/StrictMath', { sqrt, log, log10, log1p, expm1 });
