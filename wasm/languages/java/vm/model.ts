/** Classes, their members and their instances, as they are held at run time (JVMS 2.5, 5.4). */

import type { Body, Handler } from './bytecode.js';
import { Access, type ClassFile } from './class-file.js';
import type { Constant } from './constant-pool.js';
import { type Kind, kindOf, packageOf, signatureOf } from './descriptors.js';
import { Op } from './ops.js';

export type Ref = JavaObject | null;
export type Value = number | bigint | Ref;

export type PrimitiveArray =
  Int8Array | Uint16Array | Int16Array | Int32Array | BigInt64Array | Float32Array | Float64Array;

export class JavaObject<Data = Value[] | PrimitiveArray> {
  /** Zero until it is asked for. */
  identityHash = 0;
  /** The last walk over the heap that came by. */
  mark = 0;

  constructor(
    readonly type: JavaClass,
    /** An array's elements, or an instance's fields by `Field.index`. */
    readonly data: Data,
  ) {}
}

export const zeroOf = (kind: Kind): Value => (kind === 'a' ? null : kind === 'l' ? 0n : 0);

export class Field {
  readonly kind: Kind;
  /** Where an instance holds it. */
  index = -1;
  /** The value of a static field. */
  value: Value;

  constructor(
    readonly owner: JavaClass,
    readonly flags: number,
    readonly name: string,
    readonly descriptor: string,
    readonly constant?: Constant,
  ) {
    this.kind = kindOf(descriptor);
    this.value = zeroOf(this.kind);
  }
}

const untranslated = Int32Array.of(Op.Translate, 0, 0, 0);
const none: never[] = [];

export class Method {
  /** Its operations (`ops.ts`). This and the other properties are set by the first call. */
  code: Int32Array = untranslated;
  links: unknown[] = none;
  /** With indexes of `code` for places. */
  handlers: Handler[] = none;
  /** The source line of each operation, or -1. */
  lines: number[] = none;
  /** The first slot of its operand stack. */
  operandBase = 0;
  frameSize = 0;

  constructor(
    readonly owner: JavaClass,
    readonly flags: number,
    readonly name: string,
    readonly descriptor: string,
    readonly readBody: () => Body | undefined,
  ) {}

  get key(): string {
    return this.name + this.descriptor;
  }

  /** The receiver's comes first. */
  get argumentKinds(): Kind[] {
    const kinds = signatureOf(this.descriptor).parameters.map(kindOf);
    return this.flags & Access.Static ? kinds : ['a', ...kinds];
  }
}

/** `hidden` classes, which implement lambdas and the like, are left out of stack traces. */
export type Provenance = 'library' | 'program' | 'hidden';

export class JavaClass {
  readonly fields = new Map<string, Field>();
  /** By name and descriptor. */
  readonly methods = new Map<string, Method>();
  /** The fields of a new instance. */
  readonly blank: Value[];
  /** With itself, nearest first. */
  readonly supertypes = new Set<JavaClass>([this]);
  readonly #selected = new Map<Method, Method>();
  /** Its initialisation has begun and has not failed (JVMS 5.5). */
  ready = false;
  erroneous = false;
  file: ClassFile | undefined;
  /** The type of an array's elements. */
  component: JavaClass | undefined;
  /** The descriptor of a primitive type. */
  primitive: string | undefined;
  arrayType: JavaClass | undefined;
  mirror: JavaObject | undefined;

  constructor(
    readonly name: string,
    readonly flags: number,
    readonly provenance: Provenance,
    readonly superclass: JavaClass | undefined,
    readonly interfaces: JavaClass[] = [],
  ) {
    // An array that has held null is stored alike whatever it holds, so field access stays fast.
    this.blank = superclass?.blank.slice() ?? [null].slice(1);
    for (const parent of superclass ? [superclass, ...interfaces] : interfaces)
      for (const type of parent.supertypes) this.supertypes.add(type);
  }

  addField(field: Field): void {
    if (!(field.flags & Access.Static)) field.index = this.blank.push(zeroOf(field.kind)) - 1;
    this.fields.set(field.name, field);
  }

  /** The rules of `checkcast` (JVMS 6.5). */
  isSubtypeOf(other: JavaClass): boolean {
    if (this === other || this.supertypes.has(other)) return true;
    return !!this.component && !!other.component && this.component.isSubtypeOf(other.component);
  }

  /** Field resolution (JVMS 5.4.3.2). */
  findField(name: string): Field | undefined {
    let field = this.fields.get(name);
    for (const type of this.interfaces) field ??= type.findField(name);
    return field ?? this.superclass?.findField(name);
  }

  /** Method resolution (JVMS 5.4.3.3, 5.4.3.4). */
  findMethod(key: string): Method | undefined {
    return this.#inClasses(key, () => true) ?? this.#inInterfaces(key);
  }

  /** Method selection (JVMS 5.4.6): what a call of `resolved` runs on an instance of this class. */
  select(resolved: Method): Method {
    let method = this.#selected.get(resolved);
    if (!method) {
      const { key } = resolved;
      method = this.#inClasses(key, (own) => overrides(own, resolved)) ?? this.#inInterfaces(key)!;
      this.#selected.set(resolved, method);
    }
    return method;
  }

  #inClasses(key: string, accept: (method: Method) => boolean): Method | undefined {
    const method = this.methods.get(key);
    if (method && accept(method)) return method;
    return this.superclass ? this.superclass.#inClasses(key, accept) : undefined;
  }

  /** Of the maximally specific methods, the one that is not abstract. */
  #inInterfaces(key: string): Method | undefined {
    const candidates = [...this.supertypes]
      .flatMap((type) => (type.flags & Access.Interface && type.methods.get(key)) || [])
      .filter((method) => !(method.flags & (Access.Private | Access.Static)));
    const specific = candidates.filter((method) =>
      candidates.every((other) => other === method || !other.owner.isSubtypeOf(method.owner)),
    );
    return specific.find((method) => !(method.flags & Access.Abstract)) ?? specific[0];
  }
}

/** JVMS 5.4.5. */
function overrides(method: Method, resolved: Method): boolean {
  if (method === resolved) return true;
  if (method.flags & (Access.Private | Access.Static)) return false;
  if (resolved.flags & (Access.Public | Access.Protected)) return true;
  return packageOf(method.owner.name) === packageOf(resolved.owner.name);
}
