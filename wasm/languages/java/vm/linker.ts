/** Resolves an operation's symbolic reference (JVMS 5.4.3) the first time that it runs. */

import { bootstrap } from './bootstraps.js';
import type { FieldAccess, Instruction } from './bytecode.js';
import { Access } from './class-file.js';
import type { MemberRef } from './constant-pool.js';
import { findClass, loadClass } from './loader.js';
import { type Field, type JavaClass, Method } from './model.js';
import { resolveConstant } from './objects.js';
import { Op } from './ops.js';
import { Unsupported } from './signals.js';
import { hiddenClass } from './synthetic.js';

/** The link of a call. A virtual one remembers its last receiver's class, which seldom changes. */
export class CallSite {
  receiverType: JavaClass | undefined;
  target: Method;

  constructor(readonly resolved: Method) {
    this.target = resolved;
  }
}

function fieldOp(access: FieldAccess, { kind }: Field): Op {
  const byKind = (int: Op, ref: Op, other: Op) => (kind === 'i' ? int : kind === 'a' ? ref : other);
  if (access === 'getfield') return byKind(Op.GetInt, Op.GetRef, Op.GetField);
  if (access === 'putfield') return byKind(Op.PutInt, Op.PutRef, Op.PutField);
  return access === 'getstatic'
    ? byKind(Op.GetStaticInt, Op.GetStaticRef, Op.GetStatic)
    : Op.PutStatic;
}

/** A signature polymorphic method (JVMS 2.9.3) takes whatever its caller gives. */
const resolveMethod = (type: JavaClass, { name, descriptor }: MemberRef): Method =>
  type.findMethod(name + descriptor) ??
  new Method(type, Access.Final | Access.Native, name, descriptor, () => undefined);

function resolve(caller: Method, instruction: Instruction): [Op, unknown] {
  // A lambda's class, which reads its own fields, cannot be found by name.
  const classOf = ({ owner }: MemberRef) =>
    owner === caller.owner.name ? caller.owner : loadClass(owner);
  switch (instruction.op) {
    case 'constant':
      return [Op.RefConstant, resolveConstant(instruction.constant)];
    case 'getstatic':
    case 'putstatic':
    case 'getfield':
    case 'putfield': {
      const { name } = instruction.member;
      const field = classOf(instruction.member).findField(name);
      if (!field) throw new Unsupported(name);
      return [fieldOp(instruction.op, field), field];
    }
    case 'invokevirtual':
    case 'invokespecial':
    case 'invokestatic': {
      const method = resolveMethod(classOf(instruction.member), instruction.member);
      const fixed =
        instruction.op === 'invokespecial' || method.flags & (Access.Private | Access.Final);
      const op =
        instruction.op === 'invokestatic'
          ? Op.InvokeStatic
          : fixed
            ? Op.InvokeSpecial
            : Op.InvokeVirtual;
      return [op, new CallSite(method)];
    }
    case 'invokedynamic':
      return [Op.InvokeStatic, new CallSite(bootstrap(caller, instruction.member))];
    case 'new':
      return [Op.New, loadClass(instruction.type)];
    case 'newarray':
      return [Op.NewArray, loadClass(instruction.type)];
    case 'checkcast':
    case 'instanceof': {
      // A class that the pack lacks has no instances.
      const type = findClass(instruction.type) ?? hiddenClass(instruction.type);
      return [instruction.op === 'checkcast' ? Op.CheckCast : Op.InstanceOf, type];
    }
    default:
      throw new Error(`${instruction.op} has nothing to link`);
  }
}

/** Rewrites the `Op.Link` at `pc`. */
export function link(method: Method, pc: number): void {
  const { code, links } = method;
  const index = code[pc + 3]!;
  const [op, resolved] = resolve(method, links[index] as Instruction);
  code[pc] = op;
  links[index] = resolved;
  if (op === Op.GetInt || op === Op.GetRef || op === Op.PutInt || op === Op.PutRef)
    code[pc + 3] = (resolved as Field).index;
}
