/**
 * The operand stack as the translator sees it. Each entry has a slot of its own, its home, but a
 * value that is already somewhere (a local, a literal) is not copied there until it has to be.
 */

import type { Instruction } from './bytecode.js';
import { type Kind, widthOf } from './descriptors.js';
import { Op, opSize } from './ops.js';

/** An instruction, with those that made its operands where that is certain. */
export interface Expression {
  offset: number;
  instruction: Instruction;
  operands: (Expression | undefined)[];
}

export interface Operand {
  kind: Kind;
  home: number;
  /** Where the value is now; nothing if it is `literal`. */
  slot: number | undefined;
  literal: number;
  source: Expression | undefined;
}

export const moves: Record<Kind, Op> = {
  i: Op.MoveInt,
  l: Op.MoveLong,
  f: Op.MoveFloat,
  d: Op.MoveDouble,
  a: Op.MoveRef,
};

export class OperandStack {
  readonly code: number[] = [];
  /** What each operation was translated from. */
  readonly sources: Expression[] = [];
  /** The instruction being translated. */
  source!: Expression;
  #entries: Operand[] = [];
  /** The result of the last operation, while that could as well be written elsewhere. */
  #fresh: Operand | undefined;

  constructor(readonly bottom: number) {}

  emit(op: Op, a = 0, b = 0, c = 0): void {
    this.code.push(op, a, b, c);
    this.sources.push(this.source);
    this.#fresh = undefined;
  }

  /** The home of the next entry. */
  get top(): number {
    const last = this.#entries.at(-1);
    return last ? last.home + widthOf(last.kind) : this.bottom;
  }

  push(kind: Kind, slot = this.top): Operand {
    const operand = { kind, home: this.top, slot, literal: 0, source: this.source };
    this.#entries.push(operand);
    return operand;
  }

  pushLiteral(literal: number): void {
    const operand = this.push('i');
    operand.slot = undefined;
    operand.literal = literal;
  }

  pushCopy({ kind, slot, literal, source }: Operand): void {
    this.#entries.push({ kind, home: this.top, slot, literal, source });
  }

  /** Emits an operation, and pushes its result. */
  produce(kind: Kind, op: Op, b = 0, c = 0): void {
    this.emit(op, this.top, b, c);
    this.#fresh = this.push(kind);
  }

  pop(): Operand {
    const operand = this.#entries.pop()!;
    this.source.operands.unshift(operand.source);
    return operand;
  }

  /** A slot that holds the operand. */
  slotOf(operand: Operand): number {
    return operand.slot ?? this.settle(operand);
  }

  popSlot(): number {
    return this.slotOf(this.pop());
  }

  /** Pops entries into their homes, which lie side by side, and gives the first. */
  popInPlace(count: number): number {
    for (let i = 0; i < count; i++) this.settle(this.pop());
    return this.top;
  }

  /** Pops the entries in the top `width` slots, and gives them in order. */
  popWidth(width: number): Operand[] {
    const start = this.top - width;
    return width ? this.#entries.splice(this.#entries.findIndex(({ home }) => home >= start)) : [];
  }

  copy(operand: Operand, to: number): void {
    if (operand.slot === undefined) this.emit(Op.IntLiteral, to, 0, operand.literal);
    else if (operand.slot !== to) this.emit(moves[operand.kind], to, operand.slot);
  }

  /** Brings a value home. */
  settle(operand: Operand): number {
    this.copy(operand, operand.home);
    operand.slot = operand.home;
    return operand.home;
  }

  /** To be called before a local changes, since entries may stand for its old value. */
  release(local: number): void {
    for (const operand of this.#entries) if (operand.slot === local) this.settle(operand);
  }

  popInto(local: number): void {
    const operand = this.pop();
    this.release(local);
    if (operand === this.#fresh) this.code[this.code.length - opSize + 1] = local;
    else this.copy(operand, local);
    this.#fresh = undefined;
  }

  /** Brings every value home, where other paths expect it, and gives the entries. */
  settleAll(): Operand[] {
    for (const operand of this.#entries) this.settle(operand);
    this.#fresh = undefined;
    return this.#entries.map((operand) => ({ ...operand }));
  }

  reset(entries: Operand[]): void {
    this.#entries = entries;
    this.#fresh = undefined;
  }

  /** The `dup` family: copies the top `width` slots to beneath the `under` slots below them. */
  duplicate(width: number, under: number): void {
    if (under > 0) this.settleAll();
    const copied = this.popWidth(width);
    const all = [...this.popWidth(under), ...copied];
    if (under === 0) {
      for (const operand of [...all, ...copied]) this.pushCopy(operand);
      return;
    }
    for (const operand of [...all].reverse()) this.copy(operand, operand.home + width);
    for (const { kind, home } of copied) this.emit(moves[kind], home - under, home + width);
    for (const { kind, source } of [...copied, ...all]) this.push(kind).source = source;
  }
}
