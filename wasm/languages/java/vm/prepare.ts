/** Gives a method its operations, on its first call. */

import type { Body } from './bytecode.js';
import { Access } from './class-file.js';
import { dotted } from './descriptors.js';
import type { Method } from './model.js';
import { findNative, type Native, NativeCall } from './native-table.js';
import { Op } from './ops.js';
import { Fault, Unsupported } from './signals.js';
import type { Frame } from './stack.js';
import { type Step, stepsOf } from './steps.js';
import { operandBaseOf, type Translation, translate } from './translate.js';

/** `onStep` must be set, or not, before a program's first run. */
export const tracing: { onStep?: (frame: Frame, step: Step) => void } = {};

const nativeCode = Int32Array.of(Op.Native, 0, 0, 0, Op.Return, 0, 0, 0);

export function prepareNative(method: Method, native: Native): Method {
  method.code = nativeCode;
  method.links = [new NativeCall(method, native)];
  method.frameSize = 2 * method.argumentKinds.length + 2;
  return method;
}

/** What javac adds, such as an enum's `values`, has no statements of the learner's. */
function isWritten({ owner, flags, name }: Method): boolean {
  if (owner.provenance !== 'program' || owner.flags & Access.Synthetic) return false;
  if (owner.flags & Access.Enum && /^(values|valueOf|<clinit>)$/.test(name)) return false;
  return !(flags & Access.Synthetic) || name.startsWith('lambda$');
}

export const translationOf = (method: Method, body: Body): Translation =>
  translate(body, tracing.onStep && isWritten(method) ? stepsOf(body) : undefined);

export function prepare(method: Method): void {
  const inLibrary = method.owner.provenance === 'library';
  const native = inLibrary && findNative(method);
  if (native) return void prepareNative(method, native);

  const body = method.readBody();
  if (!body) {
    const name = `${dotted(method.owner.name)}.${method.name}`;
    throw inLibrary ? new Unsupported(name) : new Fault('java/lang/UnsatisfiedLinkError', name);
  }
  const { code, links, handlers, lines } = translationOf(method, body);
  method.code = code;
  method.links = links;
  method.handlers = handlers;
  method.lines = lines;
  method.operandBase = operandBaseOf(body);
  // `swap` passes through one more slot than javac counts.
  method.frameSize = method.operandBase + body.maxStack + 1;
}
