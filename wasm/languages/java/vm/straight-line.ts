/** Translates the instructions that neither jump nor touch a local. */

import type { Instruction } from './bytecode.js';
import { type Kind, kindOf, signatureOf } from './descriptors.js';
import type { OperandStack } from './operand-stack.js';
import { Op } from './ops.js';
import { rareOps } from './rare-ops.js';

/** Instructions without operands of their own, with the kinds that they pop and push. */
const plainOps = new Map<string, [op: Op, shape: string]>([
  ['iadd', [Op.Add, 'ii>i']],
  ['isub', [Op.Subtract, 'ii>i']],
  ['imul', [Op.Multiply, 'ii>i']],
  ['iand', [Op.And, 'ii>i']],
  ['iaload', [Op.LoadInt, 'ai>i']],
  ['baload', [Op.LoadByte, 'ai>i']],
  ['caload', [Op.LoadChar, 'ai>i']],
  ['aaload', [Op.LoadRef, 'ai>a']],
  ['iastore', [Op.StoreInt, 'aii>']],
  ['bastore', [Op.StoreByte, 'aii>']],
  ['castore', [Op.StoreChar, 'aii>']],
  ['aastore', [Op.StoreRef, 'aia>']],
  ['arraylength', [Op.ArrayLength, 'a>i']],
]);
for (const [index, { mnemonic, shape }] of rareOps.entries())
  plainOps.set(mnemonic, [Op.Rare + index, shape]);

const shuffles: Record<string, (stack: OperandStack) => void> = {
  nop: () => {},
  pop: (stack) => stack.popWidth(1),
  pop2: (stack) => stack.popWidth(2),
  dup: (stack) => stack.duplicate(1, 0),
  dup_x1: (stack) => stack.duplicate(1, 1),
  dup_x2: (stack) => stack.duplicate(1, 2),
  dup2: (stack) => stack.duplicate(2, 0),
  dup2_x1: (stack) => stack.duplicate(2, 1),
  dup2_x2: (stack) => stack.duplicate(2, 2),
  swap(stack) {
    stack.duplicate(1, 1);
    stack.popWidth(1);
  },
};

function compute(stack: OperandStack, op: Op, shape: string): void {
  const inputs = shape.indexOf('>');
  const result = shape[inputs + 1] as Kind | undefined;
  const stored = inputs === 3 ? stack.popSlot() : 0;
  const second = inputs >= 2 ? stack.pop() : undefined;
  const first = stack.popSlot();
  if (second && second.slot === undefined && (op === Op.Add || op === Op.Subtract))
    stack.produce('i', Op.AddLiteral, first, op === Op.Add ? second.literal : -second.literal);
  else if (result) stack.produce(result, op, first, second && stack.slotOf(second));
  else stack.emit(op, stored, first, second && stack.slotOf(second));
}

export function translatePlain(stack: OperandStack, mnemonic: string): void {
  const plain = plainOps.get(mnemonic);
  if (plain) compute(stack, ...plain);
  else shuffles[mnemonic]!(stack);
}

/** Instructions that name a class or a member. `linker.ts` picks their operation. */
export function translateSymbolic(
  stack: OperandStack,
  instruction: Instruction,
  link: number,
): void {
  switch (instruction.op) {
    case 'getstatic':
      stack.produce(kindOf(instruction.member.descriptor), Op.Link, 0, link);
      break;
    case 'getfield':
      stack.produce(kindOf(instruction.member.descriptor), Op.Link, stack.popSlot(), link);
      break;
    case 'putstatic':
      stack.emit(Op.Link, stack.popSlot(), 0, link);
      break;
    case 'putfield':
      stack.emit(Op.Link, stack.popSlot(), stack.popSlot(), link);
      break;
    case 'new':
      stack.produce('a', Op.Link, 0, link);
      break;
    case 'instanceof':
      stack.produce('i', Op.Link, stack.popSlot(), link);
      break;
    case 'checkcast': {
      const operand = stack.pop();
      stack.emit(Op.Link, 0, stack.slotOf(operand), link);
      stack.pushCopy(operand);
      break;
    }
    case 'newarray':
      stack.emit(Op.Link, stack.popInPlace(instruction.dimensions), instruction.dimensions, link);
      stack.push('a');
      break;
    case 'invokevirtual':
    case 'invokespecial':
    case 'invokestatic':
    case 'invokedynamic': {
      const { parameters, result } = signatureOf(instruction.member.descriptor);
      const hasReceiver = instruction.op === 'invokevirtual' || instruction.op === 'invokespecial';
      stack.emit(Op.Link, stack.popInPlace(parameters.length + Number(hasReceiver)), 0, link);
      if (result !== 'V') stack.push(kindOf(result));
    }
  }
}
