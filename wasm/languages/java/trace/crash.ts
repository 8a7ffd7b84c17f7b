/** The record that ends the trace of a program that throws. */

import { backtraceOf } from '../natives/throwables.js';
import { callVirtual } from '../vm/interpreter.js';
import { loadClass } from '../vm/loader.js';
import type { JavaObject, Ref } from '../vm/model.js';
import { subjectOf } from '../vm/null-message.js';
import { getField, textOf } from '../vm/objects.js';

export interface Crash {
  line: number | undefined;
  kind: 'index' | 'empty' | 'null' | 'recursion' | 'other';
  name?: string;
  index?: number;
  size?: number;
  message?: string;
}

/** How arrays, lists and strings each say it. */
const indexAndSize = /index:? (-?\d+)\D+(\d+)$|(-?\d+) >= (\d+)$|range: (-?\d+)$/i;

export function crashOf(exception: JavaObject): Crash {
  const is = (name: string) => exception.type.isSubtypeOf(loadClass(name));
  if (is('java/lang/ExceptionInInitializerError'))
    return crashOf(getField(exception, 'cause') as JavaObject);

  const places = backtraceOf(exception);
  const own = places.findIndex(({ method }) => method.owner.provenance === 'program');
  const place = places[own];
  const line = place?.line;
  // A static method has no subject, and a null inside the library is not the subject.
  const name =
    place && subjectOf(place.method, place.pc)?.replace(/^[\w.$]*?\b[A-Z][\w$]*\.(?=\w)/, '');
  const callee = places[own - 1]?.method.owner;

  if (is('java/lang/StackOverflowError')) return { line, kind: 'recursion' };
  if (is('java/lang/NullPointerException') && !callee) return { line, kind: 'null', name };
  if (is('java/lang/IndexOutOfBoundsException')) {
    const message = getField(exception, 'detailMessage') as Ref;
    const numbers = (message && indexAndSize.exec(textOf(message))?.slice(1)) || [];
    const [index, size] = numbers.filter(Boolean).map(Number);
    return { line, kind: 'index', name, index, size };
  }
  const fromCollection = callee?.isSubtypeOf(loadClass('java/util/Collection'));
  if (
    is('java/util/EmptyStackException') ||
    (is('java/util/NoSuchElementException') && fromCollection)
  )
    return { line, kind: 'empty', name };
  const [message] = textOf(
    callVirtual(exception, 'toString()Ljava/lang/String;') as JavaObject,
  ).split('\n');
  return { line, kind: 'other', message };
}
