/**
 * What bytecode is translated to. An operation is four integers: an `Op` and its operands `a`, `b`
 * and `c`. Operands name slots of the frame, so `iload; iload; iadd; istore` is one operation.
 *
 * As a rule `a` takes the result or holds a jump's target, and `b` and `c` are the inputs. An input
 * that is no integer, such as a field, is in the method's `links` at index `c`.
 */
export const enum Op {
  /** The whole of a method that has not run yet. */
  Translate,
  /** An operation whose symbolic reference has not been resolved yet. */
  Link,
  /** Ends the loop, since a method that the host called has returned. */
  Leave,
  Native,
  /** Tells the tracer that a statement starts. */
  Step,

  MoveInt,
  MoveLong,
  MoveFloat,
  MoveDouble,
  MoveRef,
  /** `c` is the value itself, as in every operation whose name ends in `Literal`. */
  IntLiteral,
  LongConstant,
  RefConstant,
  FloatConstant,
  DoubleConstant,

  Add,
  AddLiteral,
  Subtract,
  Multiply,
  And,

  Goto,
  Switch,
  IfEqual,
  IfNotEqual,
  IfLess,
  IfNotLess,
  IfGreater,
  IfNotGreater,
  IfEqualLiteral,
  IfNotEqualLiteral,
  IfLessLiteral,
  IfNotLessLiteral,
  IfGreaterLiteral,
  IfNotGreaterLiteral,
  IfSame,
  IfNotSame,
  IfNull,
  IfNotNull,

  /** The array is in `b` and the index in `c`. A store takes its value from `a`. */
  LoadInt,
  LoadByte,
  LoadChar,
  LoadRef,
  StoreInt,
  StoreByte,
  StoreChar,
  StoreRef,
  ArrayLength,

  /** The object is in `b`. For integers and references, `c` is the field's own index. */
  GetInt,
  GetRef,
  GetField,
  PutInt,
  PutRef,
  PutField,
  GetStaticInt,
  GetStaticRef,
  GetStatic,
  PutStatic,

  /** The arguments start at `a`, where the callee's frame starts and its result is left. */
  InvokeVirtual,
  InvokeSpecial,
  InvokeStatic,
  Return,
  ReturnInt,
  ReturnRef,

  New,
  /** The `b` lengths start at `a`. */
  NewArray,
  CheckCast,
  InstanceOf,

  /** This and all above it: an index, from here, in the table of `rare-ops.ts`. */
  Rare,
}

export const opSize = 4;
