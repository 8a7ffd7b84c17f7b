/** Threads take turns: one that is started runs to its end before `start` returns. */

import { newInstance } from '../vm/heap.js';
import { callVirtual, construct, exceptionOf, initialize, invoke } from '../vm/interpreter.js';
import { loadClass } from '../vm/loader.js';
import type { JavaObject } from '../vm/model.js';
import { defineNatives, nothing } from '../vm/native-table.js';
import { getField, javaString, setFields } from '../vm/objects.js';

let current: JavaObject;

export function makeMainThread(): JavaObject {
  const type = loadClass('java/lang/Thread');
  initialize(type);
  // Its constructor copies from the current thread, which is itself.
  current = setFields(newInstance(type), { priority: 5 });
  const init = type.methods.get('<init>(Ljava/lang/ThreadGroup;Ljava/lang/String;)V')!;
  invoke(init, current, construct('java/lang/ThreadGroup'), javaString('main'));
  return current;
}

/** Gives the exception that ended `work`, if any, once the thread's handler has printed it. */
export function runAs(thread: JavaObject, work: () => void): JavaObject | undefined {
  const previous = current;
  current = thread;
  try {
    work();
    return undefined;
  } catch (signal) {
    const exception = exceptionOf(signal);
    callVirtual(thread, 'dispatchUncaughtException(Ljava/lang/Throwable;)V', exception);
    return exception;
  } finally {
    current = previous;
  }
}

defineNatives('java/lang/Thread', {
  currentThread: () => current,
  start0: (self: JavaObject) => runAs(self, () => callVirtual(self, 'run()V')),
  isAlive: (self: JavaObject) => self === current,
  holdsLock: () => true,
  setPriority0: nothing,
  setNativeName: nothing,
  yield: nothing,
  'sleep(J)V': nothing,
});

// Nothing is ever taken from a weak reference, so no thread has to wait for that.
defineNatives('java/lang/ref/Reference', {
  '<clinit>': nothing,
  refersTo0: (self: JavaObject, object: unknown) => getField(self, 'referent') === object,
  clear0: (self: JavaObject) => setFields(self, { referent: null }),
});
