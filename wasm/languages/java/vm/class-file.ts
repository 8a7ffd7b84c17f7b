/** The class file format (JVMS 4). Only javac writes our files, so they are not verified. */

import { ConstantPool, type MemberName } from './constant-pool.js';
import { Reader } from './reader.js';

export const enum Access {
  Public = 0x1,
  Private = 0x2,
  Protected = 0x4,
  Static = 0x8,
  Final = 0x10,
  Super = 0x20,
  Native = 0x100,
  Interface = 0x200,
  Abstract = 0x400,
  Synthetic = 0x1000,
  Enum = 0x4000,
}

export interface MemberInfo extends MemberName {
  flags: number;
  /** Where its table of attributes starts. */
  attributes: number;
}

export interface InnerClass {
  name: string;
  outer: string | undefined;
  simpleName: string | undefined;
  flags: number;
}

export class ClassFile {
  readonly pool: ConstantPool;
  readonly flags: number;
  readonly superclass: string | undefined;
  readonly interfaces: string[];
  readonly fields: MemberInfo[];
  readonly methods: MemberInfo[];
  readonly #attributes: number;

  constructor(readonly bytes: Uint8Array) {
    const afterVersion = 8;
    const reader = new Reader(bytes, afterVersion);
    this.pool = new ConstantPool(reader);
    this.flags = reader.u2();
    reader.skip(2); // Its own name, which whoever asked for it knows.
    this.superclass = this.#optionalName(reader.u2());
    this.interfaces = reader.table(() => this.pool.name(reader.u2()));
    this.fields = reader.table(() => this.#member(reader));
    this.methods = reader.table(() => this.#member(reader));
    this.#attributes = reader.position;
  }

  #optionalName(index: number): string | undefined {
    return index ? this.pool.name(index) : undefined;
  }

  #member(reader: Reader): MemberInfo {
    const member = {
      flags: reader.u2(),
      name: this.pool.text(reader.u2()),
      descriptor: this.pool.text(reader.u2()),
      attributes: reader.position,
    };
    for (let count = reader.u2(); count > 0; count--) {
      reader.skip(2);
      reader.skip(reader.s4());
    }
    return member;
  }

  /** A reader at the content of an attribute, in the table at `position` or else the class's. */
  attribute(name: string, position = this.#attributes): Reader | undefined {
    const reader = new Reader(this.bytes, position);
    for (let count = reader.u2(); count > 0; count--) {
      const found = this.pool.text(reader.u2()) === name;
      const length = reader.s4();
      if (found) return reader;
      reader.skip(length);
    }
    return undefined;
  }

  /** An attribute that is one table; empty if it is absent. */
  table<Item>(name: string, read: (reader: Reader) => Item, position?: number): Item[] {
    const reader = this.attribute(name, position);
    return reader?.table(() => read(reader)) ?? [];
  }

  get sourceFile(): string | undefined {
    const reader = this.attribute('SourceFile');
    return reader && this.pool.text(reader.u2());
  }

  /** JVMS 4.7.23. Both parts are indexes of the constant pool. */
  get bootstrapMethods(): { handle: number; args: number[] }[] {
    return this.table('BootstrapMethods', (reader) => ({
      handle: reader.u2(),
      args: reader.table(() => reader.u2()),
    }));
  }

  /** JVMS 4.7.6. */
  get innerClasses(): InnerClass[] {
    return this.table('InnerClasses', (reader) => {
      const name = this.pool.name(reader.u2());
      const outer = this.#optionalName(reader.u2());
      const simple = reader.u2();
      const simpleName = simple ? this.pool.text(simple) : undefined;
      return { name, outer, simpleName, flags: reader.u2() };
    });
  }
}
