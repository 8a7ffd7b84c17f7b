/** Reads a method's Code attribute (JVMS 4.7.3) into instructions (JVMS 6.5, 7). */

import type { ClassFile, MemberInfo } from './class-file.js';
import type { Constant, MemberName, MemberRef } from './constant-pool.js';
import type { Kind } from './descriptors.js';
import type { Reader } from './reader.js';

export type FieldAccess = 'getstatic' | 'putstatic' | 'getfield' | 'putfield';
export type Invocation = 'invokevirtual' | 'invokespecial' | 'invokestatic';

/** Instructions that differ only in their encoding, such as `iload_0` and `iload`, are one. */
export type Instruction =
  | { op: 'plain'; mnemonic: string }
  | { op: 'constant'; constant: Constant }
  | { op: 'load' | 'store'; kind: Kind; local: number }
  | { op: 'iinc'; local: number; by: number }
  | { op: 'branch'; mnemonic: string; target: number }
  | { op: 'switch'; targets: Map<number, number>; otherwise: number }
  | { op: 'return'; kind: Kind | undefined }
  | { op: FieldAccess; member: MemberRef }
  | { op: Invocation; member: MemberRef }
  | { op: 'invokedynamic'; member: MemberName & { bootstrap: number } }
  | { op: 'new' | 'checkcast' | 'instanceof'; type: string }
  | { op: 'newarray'; type: string; dimensions: number };

export interface Handler {
  start: number;
  end: number;
  target: number;
  /** The name of the class that it catches; nothing for `finally`. */
  catches: string | undefined;
}

export interface LocalVariable extends MemberName {
  start: number;
  end: number;
  slot: number;
}

/** A row of the CharacterRangeTable that `javac -Xjcov` writes. */
export interface SourceRange {
  offset: number;
  /** Its first character's line and column. */
  position: number;
  flags: number;
}

/** Places in a body are offsets in its bytecode. */
export interface Body {
  maxStack: number;
  maxLocals: number;
  instructions: Map<number, Instruction>;
  handlers: Handler[];
  /** The source line that starts at each of some offsets. */
  lines: Map<number, number>;
  variables: LocalVariable[];
  ranges: SourceRange[];
}

/** By opcode. */
const mnemonics = `
  nop aconst_null iconst_m1 iconst_0 iconst_1 iconst_2 iconst_3 iconst_4 iconst_5 lconst_0 lconst_1
  fconst_0 fconst_1 fconst_2 dconst_0 dconst_1 bipush sipush ldc ldc_w ldc2_w
  iload lload fload dload aload iload_0 iload_1 iload_2 iload_3 lload_0 lload_1 lload_2 lload_3
  fload_0 fload_1 fload_2 fload_3 dload_0 dload_1 dload_2 dload_3 aload_0 aload_1 aload_2 aload_3
  iaload laload faload daload aaload baload caload saload istore lstore fstore dstore astore
  istore_0 istore_1 istore_2 istore_3 lstore_0 lstore_1 lstore_2 lstore_3
  fstore_0 fstore_1 fstore_2 fstore_3 dstore_0 dstore_1 dstore_2 dstore_3
  astore_0 astore_1 astore_2 astore_3 iastore lastore fastore dastore aastore bastore castore sastore
  pop pop2 dup dup_x1 dup_x2 dup2 dup2_x1 dup2_x2 swap
  iadd ladd fadd dadd isub lsub fsub dsub imul lmul fmul dmul idiv ldiv fdiv ddiv irem lrem frem drem
  ineg lneg fneg dneg ishl lshl ishr lshr iushr lushr iand land ior lor ixor lxor iinc
  i2l i2f i2d l2i l2f l2d f2i f2l f2d d2i d2l d2f i2b i2c i2s lcmp fcmpl fcmpg dcmpl dcmpg
  ifeq ifne iflt ifge ifgt ifle if_icmpeq if_icmpne if_icmplt if_icmpge if_icmpgt if_icmple
  if_acmpeq if_acmpne goto jsr ret tableswitch lookupswitch
  ireturn lreturn freturn dreturn areturn return getstatic putstatic getfield putfield
  invokevirtual invokespecial invokestatic invokeinterface invokedynamic
  new newarray anewarray arraylength athrow checkcast instanceof monitorenter monitorexit
  wide multianewarray ifnull ifnonnull goto_w jsr_w`
  .trim()
  .split(/\s+/);

/** `reader` is after the opcode, which is at `offset`. */
type Decoder = (reader: Reader, file: ClassFile, offset: number) => Instruction;

const pushing = (constant: Constant): Instruction => ({ op: 'constant', constant });

const alignSwitch = (reader: Reader, offset: number) => reader.skip(3 - (offset % 4));

const decoders: Record<string, Decoder> = {
  aconst_null: () => pushing({ kind: 'a', value: null }),
  bipush: (reader) => pushing({ kind: 'i', value: reader.s1() }),
  sipush: (reader) => pushing({ kind: 'i', value: reader.s2() }),
  ldc: (reader, { pool }) => pushing(pool.constant(reader.u1())),
  ldc_w: (reader, { pool }) => pushing(pool.constant(reader.u2())),
  ldc2_w: (reader, { pool }) => pushing(pool.constant(reader.u2())),
  iinc: (reader) => ({ op: 'iinc', local: reader.u1(), by: reader.s1() }),
  wide(reader) {
    const mnemonic = mnemonics[reader.u1()]!;
    const local = reader.u2();
    if (mnemonic === 'iinc') return { op: 'iinc', local, by: reader.s2() };
    return { op: mnemonic.slice(1) as 'load' | 'store', kind: mnemonic[0] as Kind, local };
  },
  goto_w: (reader, _, offset) => ({ op: 'branch', mnemonic: 'goto', target: offset + reader.s4() }),
  tableswitch(reader, _, offset) {
    alignSwitch(reader, offset);
    const [otherwise, low, high] = [offset + reader.s4(), reader.s4(), reader.s4()];
    const targets = new Map<number, number>();
    for (let key = low; key <= high; key++) targets.set(key, offset + reader.s4());
    return { op: 'switch', targets, otherwise };
  },
  lookupswitch(reader, _, offset) {
    alignSwitch(reader, offset);
    const otherwise = offset + reader.s4();
    const pairs = reader.table(() => [reader.s4(), offset + reader.s4()] as const, reader.s4());
    return { op: 'switch', targets: new Map(pairs), otherwise };
  },
  return: () => ({ op: 'return', kind: undefined }),
  invokeinterface(reader, { pool }) {
    const member = pool.member(reader.u2());
    reader.skip(2);
    return { op: 'invokevirtual', member };
  },
  invokedynamic(reader, { pool }) {
    const member = pool.invokeDynamic(reader.u2());
    reader.skip(2);
    return { op: 'invokedynamic', member };
  },
  newarray: (reader) => ({
    op: 'newarray',
    type: `[${'ZCFDBSIJ'[reader.u1() - 4]}`,
    dimensions: 1,
  }),
  anewarray(reader, { pool }) {
    const component = pool.name(reader.u2());
    const type = component[0] === '[' ? `[${component}` : `[L${component};`;
    return { op: 'newarray', type, dimensions: 1 };
  },
  multianewarray(reader, { pool }) {
    return { op: 'newarray', type: pool.name(reader.u2()), dimensions: reader.u1() };
  },
};

/** The decoder of an instruction that belongs to a family. */
function regularDecoder(mnemonic: string): Decoder {
  const fixed = (instruction: Instruction) => () => instruction;
  const [, letter, family, suffix] =
    /^([ilfda])(const|load|store|return)(?:_(\w+))?$/.exec(mnemonic) ?? [];
  const kind = letter as Kind;
  if (family === 'const') {
    const value = suffix === 'm1' ? -1 : Number(suffix);
    return fixed(
      pushing((kind === 'l' ? { kind, value: BigInt(value) } : { kind, value }) as Constant),
    );
  }
  if (family === 'return') return fixed({ op: family, kind });
  if (family === 'load' || family === 'store') {
    if (suffix) return fixed({ op: family, kind, local: Number(suffix) });
    return (reader) => ({ op: family, kind, local: reader.u1() });
  }
  if (/^(if|goto)/.test(mnemonic))
    return (reader, _, offset) => ({ op: 'branch', mnemonic, target: offset + reader.s2() });
  if (/^(get|put|invoke)/.test(mnemonic))
    return (reader, { pool }) => ({ op: mnemonic as Invocation, member: pool.member(reader.u2()) });
  if (mnemonic === 'new' || mnemonic === 'checkcast' || mnemonic === 'instanceof')
    return (reader, { pool }) => ({ op: mnemonic, type: pool.name(reader.u2()) });
  return fixed({ op: 'plain', mnemonic });
}

const decoderByOpcode = mnemonics.map((mnemonic) => decoders[mnemonic] ?? regularDecoder(mnemonic));

/** Nothing for a method that is native or abstract. */
export function readBody(file: ClassFile, method: MemberInfo): Body | undefined {
  const reader = file.attribute('Code', method.attributes);
  if (!reader) return undefined;
  const { pool } = file;
  const maxStack = reader.u2();
  const maxLocals = reader.u2();
  const length = reader.s4();
  const first = reader.position;
  const instructions = new Map<number, Instruction>();
  for (let offset = 0; offset < length; offset = reader.position - first)
    instructions.set(offset, decoderByOpcode[reader.u1()]!(reader, file, offset));

  const handlers = reader.table(() => {
    const [start, end, target, type] = [reader.u2(), reader.u2(), reader.u2(), reader.u2()];
    return { start, end, target, catches: type ? pool.name(type) : undefined };
  });
  const line = (row: Reader) => [row.u2(), row.u2()] as const;
  const variable = (row: Reader): LocalVariable => {
    const start = row.u2();
    const end = start + row.u2();
    return {
      start,
      end,
      name: pool.text(row.u2()),
      descriptor: pool.text(row.u2()),
      slot: row.u2(),
    };
  };
  const range = (row: Reader): SourceRange => {
    const [offset, _lastOffset, position, _lastPosition] = [row.u2(), row.u2(), row.s4(), row.s4()];
    return { offset, position, flags: row.u2() };
  };
  const ranges = file.table('CharacterRangeTable', range, reader.position);
  const lines = new Map(file.table('LineNumberTable', line, reader.position));
  const variables = file.table('LocalVariableTable', variable, reader.position);
  return { maxStack, maxLocals, instructions, handlers, lines, variables, ranges };
}
