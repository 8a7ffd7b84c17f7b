/**
 * The instructions (JVMS 6.5) that take their operands from the stack alone, and that are too rare
 * to earn a place in the interpreter's loop. Each is given absolute slots.
 */

import { arrayFault, nullFault } from './faults.js';
import type { JavaObject, PrimitiveArray } from './model.js';
import { Fault, Thrown } from './signals.js';
import { doubles, floats, ints, longs, refs } from './stack.js';

type Step = (to: number, x: number, y: number) => unknown;

function divisor<Type extends number | bigint>(value: Type): Type {
  if (!value) throw new Fault('java/lang/ArithmeticException', '/ by zero');
  return value;
}

const longShift = (slot: number) => BigInt(ints[slot]! & 63);

const compare = (x: number, y: number, unordered: number) =>
  x < y ? -1 : x > y ? 1 : x === y ? 0 : unordered;

/** Storing it then rounds towards zero, and turns NaN into 0. */
const clampToInt = (x: number) => Math.max(-(2 ** 31), Math.min(x, 2 ** 31 - 1));

function toLong(x: number): bigint {
  if (x >= 2 ** 63) return 2n ** 63n - 1n;
  return BigInt(Math.trunc(Math.max(x, -(2 ** 63))) || 0);
}

/** Rounding to a double and then to a float could round twice, so lost bits leave a trace. */
function toFloat(x: bigint): number {
  const exact = -(2n ** 53n) < x && x < 2n ** 53n;
  return Number(exact || (x & 0x7ffn) === 0n ? x : (x & ~0x7ffn) | 0x800n);
}

function nonNull(slot: number): JavaObject {
  const object = refs[slot];
  if (!object) throw nullFault();
  return object;
}

function elements<Data extends PrimitiveArray>(array: number, index: number): Data {
  const { data } = nonNull(array);
  if (ints[index]! >>> 0 >= data.length) throw arrayFault(ints[index]!, data.length);
  return data as Data;
}

/** By the kinds that they pop and push, as in `ii>i`. A store takes its value from `to`. */
const steps: Record<string, Record<string, Step>> = {
  'ii>i': {
    idiv: (to, x, y) => (ints[to] = ints[x]! / divisor(ints[y]!)),
    irem: (to, x, y) => (ints[to] = ints[x]! % divisor(ints[y]!)),
    ishl: (to, x, y) => (ints[to] = ints[x]! << ints[y]!),
    ishr: (to, x, y) => (ints[to] = ints[x]! >> ints[y]!),
    iushr: (to, x, y) => (ints[to] = ints[x]! >>> ints[y]!),
    ior: (to, x, y) => (ints[to] = ints[x]! | ints[y]!),
    ixor: (to, x, y) => (ints[to] = ints[x]! ^ ints[y]!),
  },
  'i>i': {
    ineg: (to, x) => (ints[to] = -ints[x]!),
    i2b: (to, x) => (ints[to] = (ints[x]! << 24) >> 24),
    i2c: (to, x) => (ints[to] = ints[x]! & 0xffff),
    i2s: (to, x) => (ints[to] = (ints[x]! << 16) >> 16),
  },
  'll>l': {
    ladd: (to, x, y) => (longs[to] = longs[x]! + longs[y]!),
    lsub: (to, x, y) => (longs[to] = longs[x]! - longs[y]!),
    lmul: (to, x, y) => (longs[to] = longs[x]! * longs[y]!),
    ldiv: (to, x, y) => (longs[to] = longs[x]! / divisor(longs[y]!)),
    lrem: (to, x, y) => (longs[to] = longs[x]! % divisor(longs[y]!)),
    land: (to, x, y) => (longs[to] = longs[x]! & longs[y]!),
    lor: (to, x, y) => (longs[to] = longs[x]! | longs[y]!),
    lxor: (to, x, y) => (longs[to] = longs[x]! ^ longs[y]!),
  },
  'li>l': {
    lshl: (to, x, y) => (longs[to] = longs[x]! << longShift(y)),
    lshr: (to, x, y) => (longs[to] = longs[x]! >> longShift(y)),
    lushr: (to, x, y) => (longs[to] = BigInt.asUintN(64, longs[x]!) >> longShift(y)),
  },
  'ff>f': {
    fadd: (to, x, y) => (floats[to] = floats[x]! + floats[y]!),
    fsub: (to, x, y) => (floats[to] = floats[x]! - floats[y]!),
    fmul: (to, x, y) => (floats[to] = floats[x]! * floats[y]!),
    fdiv: (to, x, y) => (floats[to] = floats[x]! / floats[y]!),
    frem: (to, x, y) => (floats[to] = floats[x]! % floats[y]!),
  },
  'dd>d': {
    dadd: (to, x, y) => (doubles[to] = doubles[x]! + doubles[y]!),
    dsub: (to, x, y) => (doubles[to] = doubles[x]! - doubles[y]!),
    dmul: (to, x, y) => (doubles[to] = doubles[x]! * doubles[y]!),
    ddiv: (to, x, y) => (doubles[to] = doubles[x]! / doubles[y]!),
    drem: (to, x, y) => (doubles[to] = doubles[x]! % doubles[y]!),
  },
  'l>l': { lneg: (to, x) => (longs[to] = -longs[x]!) },
  'f>f': { fneg: (to, x) => (floats[to] = -floats[x]!) },
  'd>d': { dneg: (to, x) => (doubles[to] = -doubles[x]!) },

  'i>l': { i2l: (to, x) => (longs[to] = BigInt(ints[x]!)) },
  'i>f': { i2f: (to, x) => (floats[to] = ints[x]!) },
  'i>d': { i2d: (to, x) => (doubles[to] = ints[x]!) },
  'l>i': { l2i: (to, x) => (ints[to] = Number(BigInt.asIntN(32, longs[x]!))) },
  'l>f': { l2f: (to, x) => (floats[to] = toFloat(longs[x]!)) },
  'l>d': { l2d: (to, x) => (doubles[to] = Number(longs[x]!)) },
  'f>i': { f2i: (to, x) => (ints[to] = clampToInt(floats[x]!)) },
  'f>l': { f2l: (to, x) => (longs[to] = toLong(floats[x]!)) },
  'f>d': { f2d: (to, x) => (doubles[to] = floats[x]!) },
  'd>i': { d2i: (to, x) => (ints[to] = clampToInt(doubles[x]!)) },
  'd>l': { d2l: (to, x) => (longs[to] = toLong(doubles[x]!)) },
  'd>f': { d2f: (to, x) => (floats[to] = doubles[x]!) },

  'll>i': {
    lcmp: (to, x, y) => (ints[to] = longs[x]! < longs[y]! ? -1 : longs[x]! > longs[y]! ? 1 : 0),
  },
  'ff>i': {
    fcmpl: (to, x, y) => (ints[to] = compare(floats[x]!, floats[y]!, -1)),
    fcmpg: (to, x, y) => (ints[to] = compare(floats[x]!, floats[y]!, 1)),
  },
  'dd>i': {
    dcmpl: (to, x, y) => (ints[to] = compare(doubles[x]!, doubles[y]!, -1)),
    dcmpg: (to, x, y) => (ints[to] = compare(doubles[x]!, doubles[y]!, 1)),
  },

  'ai>i': { saload: (to, x, y) => (ints[to] = elements<Int16Array>(x, y)[ints[y]!]!) },
  'ai>l': { laload: (to, x, y) => (longs[to] = elements<BigInt64Array>(x, y)[ints[y]!]!) },
  'ai>f': { faload: (to, x, y) => (floats[to] = elements<Float32Array>(x, y)[ints[y]!]!) },
  'ai>d': { daload: (to, x, y) => (doubles[to] = elements<Float64Array>(x, y)[ints[y]!]!) },
  'aii>': { sastore: (from, x, y) => (elements<Int16Array>(x, y)[ints[y]!] = ints[from]!) },
  'ail>': { lastore: (from, x, y) => (elements<BigInt64Array>(x, y)[ints[y]!] = longs[from]!) },
  'aif>': { fastore: (from, x, y) => (elements<Float32Array>(x, y)[ints[y]!] = floats[from]!) },
  'aid>': { dastore: (from, x, y) => (elements<Float64Array>(x, y)[ints[y]!] = doubles[from]!) },

  'a>': {
    athrow(_, x) {
      throw new Thrown(nonNull(x));
    },
    // With one thread, every monitor is free.
    monitorenter: (_, x) => nonNull(x),
    monitorexit: (_, x) => nonNull(x),
  },
};

export const rareOps = Object.entries(steps).flatMap(([shape, group]) =>
  Object.entries(group).map(([mnemonic, step]) => ({ mnemonic, shape, step })),
);
