/** The constant pool (JVMS 4.4). An entry is decoded when it is first asked for. */

import { Reader } from './reader.js';

const enum Tag {
  Utf8 = 1,
  Integer = 3,
  Float = 4,
  Long = 5,
  Double = 6,
  Class = 7,
  String = 8,
  MethodHandle = 15,
  MethodType = 16,
}

export interface MemberName {
  name: string;
  descriptor: string;
}

export interface MemberRef extends MemberName {
  owner: string;
}

export type Constant =
  | { kind: 'i' | 'f' | 'd'; value: number }
  | { kind: 'l'; value: bigint }
  | { kind: 'a'; value: null }
  | { kind: 'a'; value: string; as: 'string' | 'class' };

export interface MethodHandle extends MemberRef {
  /** The `reference_kind` of JVMS 5.4.3.5. */
  behaviour: number;
}

export class ConstantPool {
  readonly #bytes: Uint8Array;
  readonly #positions: number[] = [0];
  readonly #texts: (string | undefined)[];

  /** Leaves `reader` after the pool. */
  constructor(reader: Reader) {
    const count = reader.u2();
    this.#bytes = reader.bytes;
    this.#texts = new Array(count);
    while (this.#positions.length < count) {
      this.#positions.push(reader.position);
      const tag = reader.u1();
      if (tag === Tag.Long || tag === Tag.Double) this.#positions.push(0);
      reader.skip(tag === Tag.Utf8 ? reader.u2() : sizeOf(tag));
    }
  }

  #entry(index: number): Reader {
    return new Reader(this.#bytes, this.#positions[index]! + 1);
  }

  text(index: number): string {
    this.#texts[index] ??= modifiedUtf8(this.#entry(index));
    return this.#texts[index];
  }

  /** The text that a Class, String or MethodType entry points to. */
  name(index: number): string {
    return this.text(this.#entry(index).u2());
  }

  #nameAndType(index: number): MemberName {
    const entry = this.#entry(index);
    return { name: this.text(entry.u2()), descriptor: this.text(entry.u2()) };
  }

  member(index: number): MemberRef {
    const entry = this.#entry(index);
    const owner = this.name(entry.u2());
    const { name, descriptor } = this.#nameAndType(entry.u2());
    return { owner, name, descriptor };
  }

  methodHandle(index: number): MethodHandle {
    const entry = this.#entry(index);
    return { behaviour: entry.u1(), ...this.member(entry.u2()) };
  }

  invokeDynamic(index: number): MemberName & { bootstrap: number } {
    const entry = this.#entry(index);
    return { bootstrap: entry.u2(), ...this.#nameAndType(entry.u2()) };
  }

  integer(index: number): number {
    return this.#entry(index).s4();
  }

  constant(index: number): Constant {
    const position = this.#positions[index]!;
    const view = () => new DataView(this.#bytes.buffer, this.#bytes.byteOffset + position + 1);
    switch (this.#bytes[position]) {
      case Tag.Integer:
        return { kind: 'i', value: this.integer(index) };
      case Tag.Float:
        return { kind: 'f', value: view().getFloat32(0) };
      case Tag.Long:
        return { kind: 'l', value: view().getBigInt64(0) };
      case Tag.Double:
        return { kind: 'd', value: view().getFloat64(0) };
      case Tag.Class:
        return { kind: 'a', value: this.name(index), as: 'class' };
      default:
        return { kind: 'a', value: this.name(index), as: 'string' };
    }
  }
}

function sizeOf(tag: Tag): number {
  if (tag === Tag.Long || tag === Tag.Double) return 8;
  if (tag === Tag.Class || tag === Tag.String || tag === Tag.MethodType) return 2;
  return tag === Tag.MethodHandle ? 3 : 4;
}

/** JVMS 4.4.7: not quite UTF-8, since it encodes zero and each surrogate by themselves. */
function modifiedUtf8(reader: Reader): string {
  const end = reader.u2() + reader.position;
  const tail = () => reader.u1() & 0x3f;
  const units: number[] = [];
  while (reader.position < end) {
    const lead = reader.u1();
    if (lead < 0x80) units.push(lead);
    else if (lead < 0xe0) units.push(((lead & 0x1f) << 6) | tail());
    else units.push(((lead & 0x0f) << 12) | (tail() << 6) | tail());
  }
  return String.fromCharCode(...units);
}
