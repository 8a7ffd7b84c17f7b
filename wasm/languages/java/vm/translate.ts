/** Translates a method's instructions (JVMS 6.5) to operations (`ops.ts`), in one pass. */

import type { Body, Handler, Instruction } from './bytecode.js';
import type { Constant } from './constant-pool.js';
import type { Kind } from './descriptors.js';
import { type Expression, moves, type Operand, OperandStack } from './operand-stack.js';
import { Op } from './ops.js';
import type { Step } from './steps.js';
import { translatePlain, translateSymbolic } from './straight-line.js';

export interface Translation {
  code: Int32Array;
  links: unknown[];
  handlers: Handler[];
  /** These two have an item for each operation. */
  lines: number[];
  sources: Expression[];
}

/** In the order of `Op.IfEqual` and of `Op.IfEqualLiteral` onwards. */
const conditions = ['eq', 'ne', 'lt', 'ge', 'gt', 'le'];

const constantOps = {
  l: Op.LongConstant,
  f: Op.FloatConstant,
  d: Op.DoubleConstant,
  a: Op.RefConstant,
};

/** Even a frame without locals takes some slots, so that endless recursion soon fills the stack. */
export const operandBaseOf = ({ maxLocals }: Body): number => Math.max(8, maxLocals);

class Translator {
  readonly #stack: OperandStack;
  readonly #links: unknown[] = [];
  /** The operand stack at each offset that is jumped to. */
  readonly #arrivals = new Map<number, Operand[]>();
  /** The index in the code of each offset. */
  readonly #places = new Map<number, number>();
  /** Operations whose `a` is still an offset. */
  readonly #jumps: number[] = [];
  readonly #switches: Map<number, number>[] = [];
  #fallsThrough = true;

  constructor(readonly body: Body) {
    const home = operandBaseOf(body);
    this.#stack = new OperandStack(home);
    for (const { target } of body.handlers)
      this.#arrivals.set(target, [{ kind: 'a', home, slot: home, literal: 0, source: undefined }]);
  }

  run(steps?: Map<number, Step>): Translation {
    const { body } = this;
    const stack = this.#stack;
    const targets = new Set(this.#arrivals.keys());
    for (const instruction of body.instructions.values()) {
      if (instruction.op === 'branch') targets.add(instruction.target);
      if (instruction.op === 'switch')
        for (const target of [instruction.otherwise, ...instruction.targets.values()])
          targets.add(target);
    }

    const lines: number[] = [];
    let line = -1;
    body.instructions.forEach((instruction, offset) => {
      if (targets.has(offset)) this.#join(offset);
      this.#places.set(offset, stack.code.length);
      stack.source = { offset, instruction, operands: [] };
      line = body.lines.get(offset) ?? line;
      if (steps?.has(offset)) stack.emit(Op.Step, 0, 0, this.#link(steps.get(offset)));
      this.#fallsThrough = true;
      this.#translate(instruction);
      while (lines.length < stack.sources.length) lines.push(line);
    });

    const placeOf = (offset: number) => this.#places.get(offset) ?? stack.code.length;
    const code = new Int32Array(stack.code);
    for (const jump of this.#jumps) code[jump + 1] = placeOf(code[jump + 1]!);
    for (const table of this.#switches)
      for (const [key, offset] of table) table.set(key, placeOf(offset));
    const handlers = body.handlers.map(({ start, end, target, catches }) => ({
      start: placeOf(start),
      end: placeOf(end),
      target: placeOf(target),
      catches,
    }));
    return { code, links: this.#links, handlers, lines, sources: stack.sources };
  }

  #link(link: unknown): number {
    return this.#links.push(link) - 1;
  }

  /** Notes that control can go from here to `offset`. */
  #arrive(offset: number): void {
    const entries = this.#stack.settleAll();
    for (const [index, { source }] of (this.#arrivals.get(offset) ?? []).entries())
      if (entries[index]!.source !== source) entries[index]!.source = undefined;
    this.#arrivals.set(offset, entries);
  }

  #join(offset: number): void {
    if (this.#fallsThrough) this.#arrive(offset);
    this.#stack.reset([...(this.#arrivals.get(offset) ?? [])]);
  }

  #jump(op: Op, target: number, b = 0, c = 0): void {
    this.#arrive(target);
    this.#jumps.push(this.#stack.code.length);
    this.#stack.emit(op, target, b, c);
    this.#fallsThrough = op !== Op.Goto && op !== Op.Switch;
  }

  #translate(instruction: Instruction): void {
    const stack = this.#stack;
    switch (instruction.op) {
      case 'plain':
        translatePlain(stack, instruction.mnemonic);
        this.#fallsThrough = instruction.mnemonic !== 'athrow';
        break;
      case 'constant':
        this.#constant(instruction.constant, instruction);
        break;
      case 'load':
        stack.push(instruction.kind, instruction.local);
        break;
      case 'store':
        stack.popInto(instruction.local);
        break;
      case 'iinc':
        stack.release(instruction.local);
        stack.emit(Op.AddLiteral, instruction.local, instruction.local, instruction.by);
        break;
      case 'branch':
        this.#branch(instruction.mnemonic, instruction.target);
        break;
      case 'switch': {
        const key = stack.popSlot();
        const table = new Map(instruction.targets);
        for (const target of table.values()) this.#arrive(target);
        this.#switches.push(table);
        this.#jump(Op.Switch, instruction.otherwise, key, this.#link(table));
        break;
      }
      case 'return':
        this.#return(instruction.kind);
        break;
      default:
        translateSymbolic(stack, instruction, this.#link(instruction));
    }
  }

  #constant(constant: Constant, instruction: Instruction): void {
    const stack = this.#stack;
    if (constant.kind === 'i') stack.pushLiteral(constant.value);
    else if ('as' in constant) stack.produce('a', Op.Link, 0, this.#link(instruction));
    else stack.produce(constant.kind, constantOps[constant.kind], 0, this.#link(constant.value));
  }

  #branch(mnemonic: string, target: number): void {
    const stack = this.#stack;
    if (mnemonic === 'goto') this.#jump(Op.Goto, target);
    else if (mnemonic === 'ifnull') this.#jump(Op.IfNull, target, stack.popSlot());
    else if (mnemonic === 'ifnonnull') this.#jump(Op.IfNotNull, target, stack.popSlot());
    else {
      const condition = conditions.indexOf(mnemonic.slice(-2));
      if (!mnemonic.startsWith('if_')) stack.pushLiteral(0);
      const right = stack.pop();
      const first =
        right.slot === undefined ? Op.IfEqualLiteral : right.kind === 'a' ? Op.IfSame : Op.IfEqual;
      this.#jump(first + condition, target, stack.popSlot(), right.slot ?? right.literal);
    }
  }

  #return(kind: Kind | undefined): void {
    const stack = this.#stack;
    if (kind === 'i') stack.emit(Op.ReturnInt, 0, stack.popSlot());
    else if (kind === 'a') stack.emit(Op.ReturnRef, 0, stack.popSlot());
    else {
      if (kind) stack.emit(moves[kind], 0, stack.popSlot());
      stack.emit(Op.Return);
    }
    this.#fallsThrough = false;
  }
}

export const translate = (body: Body, steps?: Map<number, Step>): Translation =>
  new Translator(body).run(steps);
