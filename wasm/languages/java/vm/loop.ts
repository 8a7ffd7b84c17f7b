/**
 * The interpreter's inner loop. It runs what needs nothing else done first. For the rest (a method
 * to translate, a class to initialise, an exception) it stalls, and `interpreter.ts` takes over.
 * It is one long function because a call for each operation would halve its speed.
 */

import { newArray, newArrays, newInstance } from './heap.js';
import type { CallSite } from './linker.js';
import type { Field, JavaClass, JavaObject, Ref, Value } from './model.js';
import type { NativeCall } from './native-table.js';
import { Op } from './ops.js';
import { tracing } from './prepare.js';
import { rareOps } from './rare-ops.js';
import { doubles, floats, ints, longs, readSlot, refs, thread, writeSlot } from './stack.js';
import type { Step } from './steps.js';

type Holding<Data> = JavaObject<Data> | null;

const rareSteps = rareOps.map(({ step }) => step);

/** Runs at most `fuel` operations, and gives the fuel that is left: some only if it stalled. */
export function runOperations(fuel: number): number {
  let { frame } = thread;
  let { base, pc } = frame;
  let { code, links } = frame.method;

  for (; fuel > 0; fuel--) {
    const op: Op = code[pc]!;
    const a = code[pc + 1]!;
    const b = code[pc + 2]!;
    const c = code[pc + 3]!;
    pc += 4;

    // A case continues when it is done, and breaks to stall.
    switch (op) {
      case Op.Translate:
      case Op.Link:
      case Op.Leave:
        break;
      case Op.Native:
        frame.pc = pc;
        (links[c] as NativeCall).run(base);
        continue;
      case Op.Step:
        frame.pc = pc;
        tracing.onStep!(frame, links[c] as Step);
        continue;

      case Op.MoveInt:
        ints[base + a] = ints[base + b]!;
        continue;
      case Op.MoveLong:
        longs[base + a] = longs[base + b]!;
        continue;
      case Op.MoveFloat:
        floats[base + a] = floats[base + b]!;
        continue;
      case Op.MoveDouble:
        doubles[base + a] = doubles[base + b]!;
        continue;
      case Op.MoveRef:
        refs[base + a] = refs[base + b] as Ref;
        continue;
      case Op.IntLiteral:
        ints[base + a] = c;
        continue;
      case Op.LongConstant:
        longs[base + a] = links[c] as bigint;
        continue;
      case Op.FloatConstant:
        floats[base + a] = links[c] as number;
        continue;
      case Op.DoubleConstant:
        doubles[base + a] = links[c] as number;
        continue;
      case Op.RefConstant:
        refs[base + a] = links[c] as Ref;
        continue;

      case Op.Add:
        ints[base + a] = (ints[base + b]! + ints[base + c]!) | 0;
        continue;
      case Op.AddLiteral:
        ints[base + a] = (ints[base + b]! + c) | 0;
        continue;
      case Op.Subtract:
        ints[base + a] = (ints[base + b]! - ints[base + c]!) | 0;
        continue;
      case Op.Multiply:
        ints[base + a] = Math.imul(ints[base + b]!, ints[base + c]!);
        continue;
      case Op.And:
        ints[base + a] = ints[base + b]! & ints[base + c]!;
        continue;

      case Op.Goto:
        pc = a;
        continue;
      case Op.Switch:
        pc = (links[c] as Map<number, number>).get(ints[base + b]!) ?? a;
        continue;
      case Op.IfEqual:
        if (ints[base + b]! === ints[base + c]!) pc = a;
        continue;
      case Op.IfNotEqual:
        if (ints[base + b]! !== ints[base + c]!) pc = a;
        continue;
      case Op.IfLess:
        if (ints[base + b]! < ints[base + c]!) pc = a;
        continue;
      case Op.IfNotLess:
        if (ints[base + b]! >= ints[base + c]!) pc = a;
        continue;
      case Op.IfGreater:
        if (ints[base + b]! > ints[base + c]!) pc = a;
        continue;
      case Op.IfNotGreater:
        if (ints[base + b]! <= ints[base + c]!) pc = a;
        continue;
      case Op.IfEqualLiteral:
        if (ints[base + b]! === c) pc = a;
        continue;
      case Op.IfNotEqualLiteral:
        if (ints[base + b]! !== c) pc = a;
        continue;
      case Op.IfLessLiteral:
        if (ints[base + b]! < c) pc = a;
        continue;
      case Op.IfNotLessLiteral:
        if (ints[base + b]! >= c) pc = a;
        continue;
      case Op.IfGreaterLiteral:
        if (ints[base + b]! > c) pc = a;
        continue;
      case Op.IfNotGreaterLiteral:
        if (ints[base + b]! <= c) pc = a;
        continue;
      case Op.IfSame:
        if (refs[base + b] === refs[base + c]) pc = a;
        continue;
      case Op.IfNotSame:
        if (refs[base + b] !== refs[base + c]) pc = a;
        continue;
      case Op.IfNull:
        if (refs[base + b] === null) pc = a;
        continue;
      case Op.IfNotNull:
        if (refs[base + b] !== null) pc = a;
        continue;

      // Each type of array has its own cases, so that the engine sees one type in each.
      case Op.LoadInt: {
        const array = refs[base + b] as Holding<Int32Array>;
        const index = ints[base + c]!;
        if (array === null || index < 0 || index >= array.data.length) break;
        ints[base + a] = array.data[index]!;
        continue;
      }
      case Op.LoadByte: {
        const array = refs[base + b] as Holding<Int8Array>;
        const index = ints[base + c]!;
        if (array === null || index < 0 || index >= array.data.length) break;
        ints[base + a] = array.data[index]!;
        continue;
      }
      case Op.LoadChar: {
        const array = refs[base + b] as Holding<Uint16Array>;
        const index = ints[base + c]!;
        if (array === null || index < 0 || index >= array.data.length) break;
        ints[base + a] = array.data[index]!;
        continue;
      }
      case Op.LoadRef: {
        const array = refs[base + b] as Holding<Ref[]>;
        const index = ints[base + c]!;
        if (array === null || index < 0 || index >= array.data.length) break;
        refs[base + a] = array.data[index] as Ref;
        continue;
      }
      case Op.StoreInt: {
        const array = refs[base + b] as Holding<Int32Array>;
        const index = ints[base + c]!;
        if (array === null || index < 0 || index >= array.data.length) break;
        array.data[index] = ints[base + a]!;
        continue;
      }
      case Op.StoreByte: {
        const array = refs[base + b] as Holding<Int8Array>;
        const index = ints[base + c]!;
        if (array === null || index < 0 || index >= array.data.length) break;
        array.data[index] = ints[base + a]!;
        continue;
      }
      case Op.StoreChar: {
        const array = refs[base + b] as Holding<Uint16Array>;
        const index = ints[base + c]!;
        if (array === null || index < 0 || index >= array.data.length) break;
        array.data[index] = ints[base + a]!;
        continue;
      }
      case Op.StoreRef: {
        const array = refs[base + b] as Holding<Ref[]>;
        const index = ints[base + c]!;
        if (array === null || index < 0 || index >= array.data.length) break;
        const value = refs[base + a] as Ref;
        if (value !== null && !value.type.isSubtypeOf(array.type.component!)) break;
        array.data[index] = value;
        continue;
      }
      case Op.ArrayLength: {
        const array = refs[base + b] as Ref;
        if (array === null) break;
        ints[base + a] = array.data.length;
        continue;
      }

      case Op.GetInt: {
        const object = refs[base + b] as Holding<Value[]>;
        if (object === null) break;
        ints[base + a] = object.data[c] as number;
        continue;
      }
      case Op.GetRef: {
        const object = refs[base + b] as Holding<Value[]>;
        if (object === null) break;
        refs[base + a] = object.data[c] as Ref;
        continue;
      }
      case Op.GetField: {
        const object = refs[base + b] as Holding<Value[]>;
        if (object === null) break;
        const field = links[c] as Field;
        writeSlot(field.kind, base + a, object.data[field.index] as Value);
        continue;
      }
      case Op.PutInt: {
        const object = refs[base + b] as Holding<Value[]>;
        if (object === null) break;
        object.data[c] = ints[base + a]!;
        continue;
      }
      case Op.PutRef: {
        const object = refs[base + b] as Holding<Value[]>;
        if (object === null) break;
        object.data[c] = refs[base + a] as Ref;
        continue;
      }
      case Op.PutField: {
        const object = refs[base + b] as Holding<Value[]>;
        if (object === null) break;
        const field = links[c] as Field;
        object.data[field.index] = readSlot(field.kind, base + a);
        continue;
      }
      case Op.GetStaticInt: {
        const field = links[c] as Field;
        if (!field.owner.ready) break;
        ints[base + a] = field.value as number;
        continue;
      }
      case Op.GetStaticRef: {
        const field = links[c] as Field;
        if (!field.owner.ready) break;
        refs[base + a] = field.value as Ref;
        continue;
      }
      case Op.GetStatic: {
        const field = links[c] as Field;
        if (!field.owner.ready) break;
        writeSlot(field.kind, base + a, field.value);
        continue;
      }
      case Op.PutStatic: {
        const field = links[c] as Field;
        if (!field.owner.ready) break;
        field.value = readSlot(field.kind, base + a);
        continue;
      }

      case Op.InvokeVirtual:
      case Op.InvokeSpecial:
      case Op.InvokeStatic: {
        const site = links[c] as CallSite;
        if (op === Op.InvokeStatic) {
          if (!site.target.owner.ready) break;
        } else {
          const receiver = refs[base + a] as Ref;
          if (receiver === null) break;
          if (op === Op.InvokeVirtual && receiver.type !== site.receiverType) {
            site.receiverType = receiver.type;
            site.target = receiver.type.select(site.resolved);
          }
        }
        if (base > thread.slotLimit) break;
        frame.pc = pc;
        base += a;
        frame = thread.frame = frame.push(site.target, base);
        ({ code, links } = site.target);
        pc = 0;
        continue;
      }
      case Op.Return:
      case Op.ReturnInt:
      case Op.ReturnRef:
        if (op === Op.ReturnInt) ints[base] = ints[base + b]!;
        else if (op === Op.ReturnRef) refs[base] = refs[base + b] as Ref;
        frame = thread.frame = frame.caller!;
        ({ base, pc } = frame);
        ({ code, links } = frame.method);
        continue;

      case Op.New: {
        const type = links[c] as JavaClass;
        if (!type.ready) break;
        refs[base + a] = newInstance(type);
        continue;
      }
      case Op.NewArray: {
        const type = links[c] as JavaClass;
        const first = base + a;
        frame.pc = pc;
        refs[first] =
          b === 1 ? newArray(type, ints[first]!) : newArrays(type, ints.subarray(first, first + b));
        continue;
      }
      case Op.CheckCast: {
        const object = refs[base + b] as Ref;
        if (object !== null && !object.type.isSubtypeOf(links[c] as JavaClass)) break;
        continue;
      }
      case Op.InstanceOf: {
        const object = refs[base + b] as Ref;
        ints[base + a] = object?.type.isSubtypeOf(links[c] as JavaClass) ? 1 : 0;
        continue;
      }

      default:
        frame.pc = pc;
        rareSteps[op - Op.Rare]!(base + a, base + b, base + c);
        continue;
    }
    break;
  }
  frame.pc = pc;
  return fuel;
}
