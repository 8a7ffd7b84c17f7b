/** The exceptions that instructions raise, in HotSpot's words. */

import { dotted } from './descriptors.js';
import type { JavaClass } from './model.js';
import { Fault } from './signals.js';

/** Its message is worked out if it is asked for (`null-message.ts`). */
export const nullFault = (): Fault => new Fault('java/lang/NullPointerException');

export const arrayFault = (index: number, length: number): Fault =>
  new Fault(
    'java/lang/ArrayIndexOutOfBoundsException',
    `Index ${index} out of bounds for length ${length}`,
  );

const homeOf = (type: JavaClass) =>
  type.provenance === 'library'
    ? "module java.base of loader 'bootstrap'"
    : "unnamed module of loader 'app'";

export function castFault(actual: JavaClass, wanted: JavaClass): Fault {
  const [from, to] = [dotted(actual.name), dotted(wanted.name)];
  const homes =
    homeOf(actual) === homeOf(wanted)
      ? `${from} and ${to} are in ${homeOf(actual)}`
      : `${from} is in ${homeOf(actual)}; ${to} is in ${homeOf(wanted)}`;
  const message = `class ${from} cannot be cast to class ${to} (${homes})`;
  return new Fault('java/lang/ClassCastException', message);
}
