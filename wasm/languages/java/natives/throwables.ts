/** Stack traces, and the messages of NullPointerException. */

import { Access } from '../vm/class-file.js';
import { dotted } from '../vm/descriptors.js';
import { construct } from '../vm/interpreter.js';
import type { JavaObject, Method } from '../vm/model.js';
import { defineNatives } from '../vm/native-table.js';
import { nullMessage } from '../vm/null-message.js';
import { javaString, optionalString, refArray, setFields } from '../vm/objects.js';
import { javaFrames } from '../vm/stack.js';

export interface Place {
  method: Method;
  pc: number;
  line: number;
}

/** HotSpot's limit. */
const maxDepth = 1024;
const nativeLine = -2;

const backtraces = new WeakMap<JavaObject, Place[]>();

/** Where a throwable was made, the innermost frame first. */
export const backtraceOf = (throwable: JavaObject): Place[] => backtraces.get(throwable) ?? [];

defineNatives('java/lang/Throwable', {
  'fillInStackTrace(I)Ljava/lang/Throwable;'(self: JavaObject) {
    const places: Place[] = [];
    for (const { method, pc, line } of javaFrames()) {
      const makesIt =
        /^(<init>|fillInStackTrace)$/.test(method.name) && self.type.isSubtypeOf(method.owner);
      if (makesIt && places.length === 0) continue;
      if (places.push({ method, pc, line }) === maxDepth) break;
    }
    backtraces.set(self, places);
    return setFields(self, { backtrace: self, depth: places.length });
  },
});

function traceElement({ method: { owner, name, flags }, line }: Place): JavaObject {
  const element = construct(
    'java/lang/StackTraceElement',
    '(Ljava/lang/String;Ljava/lang/String;Ljava/lang/String;I)V',
    javaString(dotted(owner.name)),
    javaString(name),
    javaString(owner.file?.sourceFile ?? `${owner.name.replace(/.*\/|\$.*/g, '')}.java`),
    flags & Access.Native ? nativeLine : line,
  );
  return setFields(element, {
    moduleName: owner.provenance === 'library' ? javaString('java.base') : null,
  });
}

defineNatives('java/lang/StackTraceElement', {
  'of(Ljava/lang/Throwable;I)[Ljava/lang/StackTraceElement;': (throwable: JavaObject) =>
    refArray('java/lang/StackTraceElement', backtraceOf(throwable).map(traceElement)),
});

defineNatives('java/lang/NullPointerException', {
  getExtendedNPEMessage(self: JavaObject) {
    const [place] = backtraceOf(self);
    return optionalString(place && nullMessage(place.method, place.pc));
  },
});
