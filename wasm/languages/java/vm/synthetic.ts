/** Writes the instructions of methods that exist in no class file. */

import type { Body, Instruction, Invocation } from './bytecode.js';
import { Access } from './class-file.js';
import { kindOf, primitives, widthOf } from './descriptors.js';
import { loadClass } from './loader.js';
import { JavaClass, Method } from './model.js';

export function hiddenClass(name: string, interfaces: JavaClass[] = []): JavaClass {
  const flags = Access.Final | Access.Synthetic;
  const type = new JavaClass(name, flags, 'hidden', loadClass('java/lang/Object'), interfaces);
  type.ready = true;
  return type;
}

/** A branch's target is an index of `instructions`. */
export function addMethod(
  owner: JavaClass,
  flags: number,
  name: string,
  descriptor: string,
  instructions: Instruction[],
): Method {
  const readBody = (): Body => ({
    maxStack: 2 * instructions.length,
    maxLocals: 2 * method.argumentKinds.length,
    instructions: new Map(instructions.entries()),
    handlers: [],
    lines: new Map(),
    variables: [],
    ranges: [],
  });
  const method: Method = new Method(owner, flags, name, descriptor, readBody);
  owner.methods.set(method.key, method);
  return method;
}

export const plain = (mnemonic: string): Instruction => ({ op: 'plain', mnemonic });

export const call = (
  op: Invocation,
  owner: string,
  name: string,
  descriptor: string,
): Instruction => ({
  op,
  member: { owner, name, descriptor },
});

export const returning = (descriptor: string): Instruction => ({
  op: 'return',
  kind: descriptor === 'V' ? undefined : kindOf(descriptor),
});

/** The instruction that loads each parameter, when the first is in the local `first`. */
export function loads(parameters: readonly string[], first = 0): Instruction[] {
  let next = first;
  return parameters.map(kindOf).map((kind) => {
    const local = next;
    next += widthOf(kind);
    return { op: 'load', kind, local };
  });
}

/** Boxes the value on the stack, unless it is a reference. */
export function boxing(descriptor: string): Instruction[] {
  const box = primitives[descriptor]?.box;
  return box ? [call('invokestatic', box, 'valueOf', `(${descriptor})L${box};`)] : [];
}
