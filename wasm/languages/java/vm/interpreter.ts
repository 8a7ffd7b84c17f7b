/** Calls into Java: drives the loop, initialises classes (JVMS 5.5) and throws (JVMS 2.10). */

import { Access } from './class-file.js';
import { dotted, kindOf, signatureOf, widthOf } from './descriptors.js';
import { arrayFault, castFault, nullFault } from './faults.js';
import { heap, newInstance, reserve } from './heap.js';
import { type CallSite, link } from './linker.js';
import { loadClass } from './loader.js';
import { runOperations } from './loop.js';
import type { Field, JavaClass, JavaObject, Method, Value } from './model.js';
import { optionalString, resolveConstant } from './objects.js';
import { Op, opSize } from './ops.js';
import { prepare } from './prepare.js';
import { Fault, Halt, Thrown } from './signals.js';
import {
  type Frame,
  hostMethod,
  ints,
  readSlot,
  refs,
  spareSlots,
  stackSlots,
  thread,
  writeSlot,
} from './stack.js';

/** The clock and the heap are checked after this many operations. */
const slice = 100_000;
let fuel = slice;

/** A time of `performance.now()`. */
export const clock = { deadline: Number.POSITIVE_INFINITY };

/** Runs a method to its end. Throws `Thrown` if it does not catch an exception. */
export function invoke(method: Method, ...args: Value[]): Value {
  const caller = thread.frame;
  const base = caller.top;
  let slot = base;
  for (const [index, kind] of method.argumentKinds.entries()) {
    writeSlot(kind, slot, args[index] as Value);
    slot += widthOf(kind);
  }
  const host = caller.push(hostMethod, base);
  thread.frame = host.push(method, base);
  host.pc = thread.frame.pc = 0;
  try {
    for (;;) {
      try {
        runUntilLeaving();
        return readSlot(kindOf(signatureOf(method.descriptor).result), base);
      } catch (signal) {
        unwind(exceptionOf(signal), host);
      }
    }
  } finally {
    thread.frame = caller;
  }
}

export function callStatic(className: string, key: string, ...args: Value[]): Value {
  const type = loadClass(className);
  initialize(type);
  return invoke(type.findMethod(key)!, ...args);
}

export const callVirtual = (receiver: JavaObject, key: string, ...args: Value[]): Value =>
  invoke(receiver.type.findMethod(key)!, receiver, ...args);

export function construct(className: string, descriptor = '()V', ...args: Value[]): JavaObject {
  const type = loadClass(className);
  initialize(type);
  const object = newInstance(type);
  invoke(type.methods.get(`<init>${descriptor}`)!, object, ...args);
  return object;
}

function runUntilLeaving(): void {
  for (;;) {
    fuel = runOperations(fuel);
    if (fuel === 0) {
      fuel = slice;
      if (performance.now() > clock.deadline) throw new Halt('timeout');
      reserve(0);
      continue;
    }
    const { frame } = thread;
    if (frame.method === hostMethod) return;
    fuel--;
    overcomeStall(frame);
    frame.pc -= opSize;
  }
}

/** Does what the frame's operation is waiting for, or throws what it raises. */
function overcomeStall({ method, base, pc }: Frame): void {
  const start = pc - opSize;
  const op: Op = method.code[start]!;
  const [a, b, c] = [method.code[start + 1]!, method.code[start + 2]!, method.code[start + 3]!];
  const isCall = op >= Op.InvokeVirtual && op <= Op.InvokeStatic;
  if (op === Op.Translate) prepare(method);
  else if (op === Op.Link) link(method, start);
  else if (op === Op.New) initialize(method.links[c] as JavaClass);
  else if (op >= Op.GetStaticInt && op <= Op.PutStatic)
    initialize((method.links[c] as Field).owner);
  else if (isCall && base > thread.slotLimit) throw new Fault('java/lang/StackOverflowError');
  else if (op === Op.InvokeStatic) initialize((method.links[c] as CallSite).target.owner);
  else if (isCall || !refs[base + b]) throw nullFault();
  else if (op === Op.CheckCast) throw castFault(refs[base + b]!.type, method.links[c] as JavaClass);
  else {
    const [index, { length }] = [ints[base + c]!, refs[base + b]!.data];
    if (index < 0 || index >= length) throw arrayFault(index, length);
    throw new Fault('java/lang/ArrayStoreException', dotted(refs[base + a]!.type.name));
  }
}

/** The Java exception that a signal stands for. Any other signal goes on. */
export function exceptionOf(signal: unknown): JavaObject {
  if (signal instanceof Thrown) return signal.exception;
  if (!(signal instanceof Fault)) throw signal;
  // There must be room to say that there is no room.
  const { limit } = heap;
  heap.limit = Number.POSITIVE_INFINITY;
  thread.slotLimit = stackSlots + spareSlots;
  try {
    return construct(signal.className, '(Ljava/lang/String;)V', optionalString(signal.message));
  } finally {
    heap.limit = limit;
    thread.slotLimit = stackSlots;
  }
}

function isInstance(object: JavaObject, className: string): boolean {
  let type: JavaClass | undefined = object.type;
  while (type && type.name !== className) type = type.superclass;
  return type !== undefined;
}

/** Goes to the nearest handler above `host`, or throws on. */
function unwind(exception: JavaObject, host: Frame): void {
  for (let { frame } = thread; frame !== host; frame = frame.caller!) {
    const { pc, method } = frame;
    const handler = method.handlers.find(
      ({ start, end, catches }) =>
        start < pc && pc <= end && (!catches || isInstance(exception, catches)),
    );
    if (handler) {
      refs[frame.base + method.operandBase] = exception;
      frame.pc = handler.target;
      thread.frame = frame;
      return;
    }
  }
  throw new Thrown(exception);
}

const hasDefaultMethod = ({ methods }: JavaClass) =>
  [...methods.values()].some(({ flags }) => !(flags & (Access.Abstract | Access.Static)));

const superinterfaces = ({ interfaces }: JavaClass): JavaClass[] =>
  interfaces.flatMap((type) => [...superinterfaces(type), type]);

export function initialize(type: JavaClass): void {
  if (type.ready) return;
  if (type.erroneous)
    throw new Fault(
      'java/lang/NoClassDefFoundError',
      `Could not initialize class ${dotted(type.name)}`,
    );
  type.ready = true;
  try {
    for (const field of type.fields.values())
      if (field.constant) field.value = resolveConstant(field.constant);
    if (!(type.flags & Access.Interface)) {
      if (type.superclass) initialize(type.superclass);
      superinterfaces(type).filter(hasDefaultMethod).forEach(initialize);
    }
    const initializer = type.methods.get('<clinit>()V');
    if (initializer) invoke(initializer);
  } catch (signal) {
    type.ready = false;
    type.erroneous = true;
    const cause = exceptionOf(signal);
    if (isInstance(cause, 'java/lang/Error')) throw new Thrown(cause);
    throw new Thrown(
      construct('java/lang/ExceptionInInitializerError', '(Ljava/lang/Throwable;)V', cause),
    );
  }
}
