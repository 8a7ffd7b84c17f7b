/**
 * `invokedynamic`. javac uses three bootstrap methods. Running the library's own would take most
 * of `java.lang.invoke`, so each call site becomes a call of a method written here.
 */

import type { Instruction } from './bytecode.js';
import { Access } from './class-file.js';
import type { ConstantPool, MemberName, MemberRef } from './constant-pool.js';
import { primitives, signatureOf } from './descriptors.js';
import { lambdaFactory } from './lambdas.js';
import type { JavaClass, Method } from './model.js';
import { prepareNative } from './prepare.js';
import { Unsupported } from './signals.js';
import { addMethod, boxing, call, hiddenClass, loads, plain, returning } from './synthetic.js';

const builder = 'java/lang/StringBuilder';
const object = 'Ljava/lang/Object;';
const string = 'Ljava/lang/String;';

/** Instructions that push a value, and its descriptor. */
type Part = [push: Instruction[], descriptor: string];

const integer = (value: number): Instruction => ({
  op: 'constant',
  constant: { kind: 'i', value },
});

const literal = (value: string): Part => [
  [{ op: 'constant', constant: { kind: 'a', value, as: 'string' } }],
  string,
];

function concatenation(parts: Part[]): Instruction[] {
  const overload = (type: string) => (/^[BS]$/.test(type) ? 'I' : primitives[type] ? type : object);
  return [
    { op: 'new', type: builder },
    plain('dup'),
    call('invokespecial', builder, '<init>', '()V'),
    ...parts.flatMap(([push, type]) => [
      ...push,
      call('invokevirtual', builder, 'append', `(${overload(type)})L${builder};`),
    ]),
    call('invokevirtual', builder, 'toString', `()${string}`),
    returning(string),
  ];
}

/** `StringConcatFactory.makeConcatWithConstants`. */
function stringConcat(
  pool: ConstantPool,
  site: MemberName,
  [recipe, ...constants]: number[],
): Instruction[] {
  const [argumentTag, constantTag] = ['\u0001', '\u0002'];
  const { parameters } = signatureOf(site.descriptor);
  const args = loads(parameters).map((load, index): Part => [[load], parameters[index]!]);
  const pieces = pool.name(recipe!).split(new RegExp(`([${argumentTag}${constantTag}])`));
  return concatenation(
    pieces.filter(Boolean).map((piece) => {
      if (piece === argumentTag) return args.shift()!;
      return literal(piece === constantTag ? pool.name(constants.shift()!) : piece);
    }),
  );
}

/** `ObjectMethods.bootstrap`: a record's `toString`, `hashCode` or `equals`. */
function recordMethod(record: JavaClass, name: string, fields: MemberRef[]): Instruction[] {
  const get = (member: MemberRef, local = 0): Instruction[] => [
    { op: 'load', kind: 'a', local },
    { op: 'getfield', member },
    ...boxing(member.descriptor),
  ];
  const objects = (method: string, type: string) =>
    call('invokestatic', 'java/util/Objects', method, type);

  if (name === 'toString') {
    const inner = record.file!.innerClasses.find((entry) => entry.name === record.name);
    const parts = fields.flatMap((field, index): Part[] => [
      literal(`${index ? ', ' : ''}${field.name}=`),
      [get(field), object],
    ]);
    const simpleName = inner?.simpleName ?? record.name.split('/').pop();
    return concatenation([literal(`${simpleName}[`), ...parts, literal(']')]);
  }
  if (name === 'hashCode') {
    const mix = (field: MemberRef) => [
      integer(31),
      plain('imul'),
      ...get(field),
      objects('hashCode', `(${object})I`),
      plain('iadd'),
    ];
    return [integer(0), ...fields.flatMap(mix), returning('I')];
  }
  const tests: Instruction[][] = [
    [...loads([object], 1), { op: 'instanceof', type: record.name }],
    ...fields.map((field) => [
      ...get(field),
      ...get(field, 1),
      objects('equals', `(${object}${object})Z`),
    ]),
  ];
  const unequal = { op: 'branch', mnemonic: 'ifeq', target: 0 } satisfies Instruction;
  const equal = [...tests.flatMap((test) => [...test, unequal]), integer(1), returning('Z')];
  unequal.target = equal.length;
  return [...equal, integer(0), returning('Z')];
}

/** The static method that a call site in `caller` calls. */
export function bootstrap(caller: Method, site: MemberName & { bootstrap: number }): Method {
  const file = caller.owner.file!;
  const { pool } = file;
  const { handle, args } = file.bootstrapMethods[site.bootstrap]!;
  const define = (instructions: Instruction[]) =>
    addMethod(
      hiddenClass(`${caller.owner.name}$$Site`),
      Access.Static,
      site.name,
      site.descriptor,
      instructions,
    );

  const { owner } = pool.methodHandle(handle);
  switch (owner) {
    case 'java/lang/invoke/LambdaMetafactory':
      return prepareNative(define([]), lambdaFactory(caller, site, args));
    case 'java/lang/invoke/StringConcatFactory':
      return define(stringConcat(pool, site, args));
    case 'java/lang/runtime/ObjectMethods': {
      const fields = args.slice(2).map((index) => pool.methodHandle(index));
      return define(recordMethod(caller.owner, site.name, fields));
    }
    default:
      throw new Unsupported(owner);
  }
}
