/** A cursor over the big-endian items of a class file (JVMS 4). */
export class Reader {
  constructor(
    readonly bytes: Uint8Array,
    public position = 0,
  ) {}

  u1(): number {
    return this.bytes[this.position++]!;
  }

  u2(): number {
    return (this.u1() << 8) | this.u1();
  }

  s1(): number {
    return (this.u1() << 24) >> 24;
  }

  s2(): number {
    return (this.u2() << 16) >> 16;
  }

  s4(): number {
    return (this.u2() << 16) | this.u2();
  }

  skip(length: number): void {
    this.position += length;
  }

  /** A table that starts with its length. */
  table<Item>(read: () => Item, length = this.u2()): Item[] {
    const items: Item[] = [];
    while (items.length < length) items.push(read());
    return items;
  }
}
