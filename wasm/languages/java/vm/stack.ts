/**
 * The Java stack (JVMS 2.5.2, 2.6). A frame is a window of slots, with the locals first and the
 * operand stack after them. Each kind of value has its own array of slots, so no number is boxed,
 * and storing a result wraps or rounds it as Java does.
 */

import type { Kind } from './descriptors.js';
import { JavaClass, Method, type Ref, type Value } from './model.js';
import { Op, opSize } from './ops.js';

/** An ordinary method can recurse over 100,000 calls deep. */
export const stackSlots = 1 << 21;
/** Room for the largest frame there can be, and for making a StackOverflowError. */
export const spareSlots = 1 << 17;
const capacity = stackSlots + 2 * spareSlots;

export const ints = new Int32Array(capacity);
export const longs = new BigInt64Array(capacity);
export const floats = new Float32Array(capacity);
export const doubles = new Float64Array(capacity);
export const refs = new Array<Ref>(capacity).fill(null);

export function readSlot(kind: Kind, slot: number): Value {
  if (kind === 'a') return refs[slot] as Ref;
  if (kind === 'i') return ints[slot]!;
  if (kind === 'l') return longs[slot]!;
  return kind === 'd' ? doubles[slot]! : floats[slot]!;
}

export function writeSlot(kind: Kind, slot: number, value: Value): void {
  if (kind === 'a') refs[slot] = value as Ref;
  else if (kind === 'i') ints[slot] = value as number;
  else if (kind === 'l') longs[slot] = value as bigint;
  else if (kind === 'd') doubles[slot] = value as number;
  else floats[slot] = value as number;
}

/** The method of a frame that stands for the host, beneath each method that the host calls. */
export const hostMethod = new Method(
  new JavaClass('', 0, 'hidden', undefined),
  0,
  '',
  '()V',
  () => undefined,
);
hostMethod.code = Int32Array.of(Op.Leave, 0, 0, 0);

/** Frames are linked both ways and used again, so that a call allocates nothing. */
export class Frame {
  method = hostMethod;
  /** Its first slot. */
  base = 0;
  /** The index in `method.code` that follows the operation in progress. */
  pc = 0;
  callee: Frame | undefined;

  constructor(readonly caller: Frame | undefined) {}

  push(method: Method, base: number): Frame {
    this.callee ??= new Frame(this);
    const { callee } = this;
    callee.method = method;
    callee.base = base;
    return callee;
  }

  /** The first slot that it does not use. */
  get top(): number {
    return this.base + this.method.frameSize;
  }

  get line(): number {
    return this.method.lines[this.pc / opSize - 1] ?? -1;
  }
}

const bottom = new Frame(undefined);

/** There is one thread. */
export const thread = { frame: bottom, slotLimit: stackSlots };

/** The innermost first. */
export function* javaFrames(): Generator<Frame> {
  for (let frame = thread.frame; frame.caller; frame = frame.caller)
    if (frame.method.owner.provenance !== 'hidden') yield frame;
}

/** Lets go of the objects that finished frames still point to. */
export function clearStack(): void {
  let top = 0;
  for (let frame = bottom.callee; frame; frame = frame.callee) top = Math.max(top, frame.top);
  refs.fill(null, 0, top);
  bottom.callee = undefined;
}
