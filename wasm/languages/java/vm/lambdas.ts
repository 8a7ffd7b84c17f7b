/** Lambdas and method references, as `java.lang.invoke.LambdaMetafactory` specifies them. */

import type { Instruction, Invocation } from './bytecode.js';
import { Access } from './class-file.js';
import type { ConstantPool, MemberName } from './constant-pool.js';
import { classNameOf, descriptorOf, kindOf, primitives, signatureOf } from './descriptors.js';
import { newInstance } from './heap.js';
import { loadClass } from './loader.js';
import { Field, type JavaClass, JavaObject, type Method, type Value } from './model.js';
import type { Native } from './native-table.js';
import { addMethod, boxing, call, hiddenClass, loads, plain, returning } from './synthetic.js';

/** By `reference_kind` (JVMS 5.4.3.5). */
const invocations: Record<number, Invocation> = {
  5: 'invokevirtual',
  6: 'invokestatic',
  7: 'invokespecial',
  8: 'invokespecial',
  9: 'invokevirtual',
};

/** Converts the value on the stack by casting, boxing, unboxing or widening. */
function converting(from: string, to: string): Instruction[] {
  if (from === to || to === 'V') return [];
  if (!primitives[to])
    return from in primitives ? boxing(from) : [{ op: 'checkcast', type: classNameOf(to) }];
  if (primitives[from])
    return kindOf(from) === kindOf(to) ? [] : [plain(`${kindOf(from)}2${kindOf(to)}`)];
  const unboxed =
    Object.keys(primitives).find((key) => primitives[key]!.box === classNameOf(from)) ?? to;
  const { box, name } = primitives[unboxed]!;
  return [
    { op: 'checkcast', type: box },
    call('invokevirtual', box, `${name}Value`, `()${unboxed}`),
    ...converting(unboxed, to),
  ];
}

/** What `altMetafactory` takes after the first three arguments. */
function extras(pool: ConstantPool, [flagsIndex, ...rest]: number[]) {
  const flags = flagsIndex === undefined ? 0 : pool.integer(flagsIndex);
  const list = (flag: number) =>
    flags & flag
      ? rest.splice(0, pool.integer(rest.shift()!)).map((index) => pool.name(index))
      : [];
  const [serializable, markers, bridges] = [flags & 1, list(2), list(4)];
  return { markers: serializable ? [...markers, 'java/io/Serializable'] : markers, bridges };
}

/** Makes the class of a lambda, and gives what makes an instance from the captured values. */
export function lambdaFactory(caller: Method, site: MemberName, args: number[]): Native {
  const { pool } = caller.owner.file!;
  const [erased, handle, instantiated, ...rest] = args as [number, number, number, ...number[]];
  const { parameters: captured, result: implemented } = signatureOf(site.descriptor);
  const { markers, bridges } = extras(pool, rest);
  const interfaces = [classNameOf(implemented), ...markers].map(loadClass);
  const type: JavaClass = hiddenClass(`${caller.owner.name}$$Lambda`, interfaces);
  for (const [index, descriptor] of captured.entries())
    type.addField(new Field(type, Access.Private, `arg$${index + 1}`, descriptor));

  const target = pool.methodHandle(handle);
  const invocation = invocations[target.behaviour]!;
  const constructs = target.name === '<init>';
  const { parameters, result } = signatureOf(target.descriptor);
  const owner = descriptorOf(target.owner);
  const wanted = constructs || invocation === 'invokestatic' ? parameters : [owner, ...parameters];
  const exact = signatureOf(pool.name(instantiated)).parameters;

  for (const descriptor of [pool.name(erased), ...bridges]) {
    const given = signatureOf(descriptor);
    addMethod(type, Access.Public, site.name, descriptor, [
      ...(constructs ? [{ op: 'new', type: target.owner } as const, plain('dup')] : []),
      ...[...type.fields.values()].flatMap(({ name, descriptor }): Instruction[] => [
        { op: 'load', kind: 'a', local: 0 },
        { op: 'getfield', member: { owner: type.name, name, descriptor } },
      ]),
      ...loads(given.parameters, 1).flatMap((load, index) => [
        load,
        ...converting(given.parameters[index]!, exact[index]!),
        ...converting(exact[index]!, wanted[captured.length + index]!),
      ]),
      call(invocation, target.owner, target.name, target.descriptor),
      ...converting(constructs ? owner : result, given.result),
      returning(given.result),
    ]);
  }

  const only = newInstance(type);
  return captured.length === 0 ? () => only : (...values: Value[]) => new JavaObject(type, values);
}
