/** What a NullPointerException says of the operation that raised it, as JEP 358 has it. */

import type { Body } from './bytecode.js';
import { Access } from './class-file.js';
import type { MemberRef } from './constant-pool.js';
import { dotted, signatureOf, sourceNameOf } from './descriptors.js';
import type { Method } from './model.js';
import type { Expression } from './operand-stack.js';
import { opSize } from './ops.js';
import { translationOf } from './prepare.js';

const elementTypes: Record<string, string> = {
  i: 'int',
  l: 'long',
  f: 'float',
  d: 'double',
  a: 'object',
  b: 'byte/boolean',
  c: 'char',
  s: 'short',
};

const plainActions: Record<string, string> = {
  arraylength: 'read the array length',
  athrow: 'throw exception',
  monitorenter: 'enter synchronized block',
  monitorexit: 'exit synchronized block',
};

const spelledLevels = 5;

const short = (name: string) => name.replace(/^java\.lang\.(?=(Object|String)\b)/, '');

function methodName({ owner, name, descriptor }: MemberRef): string {
  const parameters = signatureOf(descriptor).parameters.map(sourceNameOf);
  // Among parameters, HotSpot also shortens the likes of StringBuilder.
  const list = parameters.map((type) => type.replace(/^java\.lang\.(?=Object|String)/, ''));
  return `${short(dotted(owner))}.${name}(${list.join(', ')})`;
}

function actionOf({ instruction }: Expression): string | undefined {
  if (instruction.op === 'getfield') return `read field "${instruction.member.name}"`;
  if (instruction.op === 'putfield') return `assign field "${instruction.member.name}"`;
  if (instruction.op === 'invokevirtual' || instruction.op === 'invokespecial')
    return instruction.member.name === '<init>'
      ? undefined
      : `invoke "${methodName(instruction.member)}"`;
  if (instruction.op !== 'plain') return undefined;
  const [, letter, verb] = /^(.)a(load|store)$/.exec(instruction.mnemonic) ?? [];
  if (!letter) return plainActions[instruction.mnemonic];
  return `${verb === 'load' ? 'load from' : 'store to'} ${elementTypes[letter]} array`;
}

/** An expression as source code, as far as `depth` levels show it. */
function spell(
  method: Method,
  body: Body,
  source: Expression | undefined,
  depth: number,
): string | undefined {
  if (!source || depth === 0) return undefined;
  const { instruction, offset, operands } = source;
  const operand = (index: number, levels = depth - 1) =>
    spell(method, body, operands[index], levels);
  switch (instruction.op) {
    case 'constant':
      return 'as' in instruction.constant ? undefined : String(instruction.constant.value);
    case 'load': {
      const { local } = instruction;
      const variable = body.variables.find(
        ({ slot, start, end }) => slot === local && start <= offset && offset <= end,
      );
      return (
        variable?.name ??
        (local === 0 && !(method.flags & Access.Static) ? 'this' : `<local${local}>`)
      );
    }
    case 'getstatic':
      return `${short(dotted(instruction.member.owner))}.${instruction.member.name}`;
    case 'getfield':
      return [operand(0), instruction.member.name].filter(Boolean).join('.');
    case 'invokevirtual':
    case 'invokespecial':
    case 'invokestatic':
      return methodName(instruction.member);
    case 'plain':
      if (!/^[ia]aload$/.test(instruction.mnemonic)) return undefined;
      return `${operand(0) ?? '...'}[${operand(1, depth) ?? '...'}]`;
    default:
      return undefined;
  }
}

const expressionAt = (method: Method, body: Body, pc: number) =>
  translationOf(method, body).sources[pc / opSize - 1];

/** The array or object that the operation before `pc` works on, as source code. */
export function subjectOf(method: Method, pc: number): string | undefined {
  const body = method.readBody();
  const failed = body && expressionAt(method, body, pc);
  return failed && actionOf(failed) && spell(method, body, failed.operands[0], spelledLevels);
}

/** `pc` follows the operation. Gives nothing if the exception was made by `new`. */
export function nullMessage(method: Method, pc: number): string | undefined {
  const body = method.readBody();
  const failed = body && expressionAt(method, body, pc);
  const action = failed && actionOf(failed);
  if (!action) return undefined;
  const [source] = failed.operands;
  const culprit = spell(method, body, source, spelledLevels);
  if (!culprit) return `Cannot ${action}`;
  const returned = source?.instruction.op.startsWith('invoke') ? 'the return value of ' : '';
  return `Cannot ${action} because ${returned}"${culprit}" is null`;
}
