/** What is thrown in JavaScript to leave the running operation. None needs a JavaScript stack. */

import type { JavaObject } from './model.js';

/** A Java exception on its way to a handler. */
export class Thrown {
  constructor(readonly exception: JavaObject) {}
}

/** A Java exception that the machine raises. The interpreter makes the object. */
export class Fault {
  constructor(
    readonly className: string,
    readonly message?: string,
  ) {}
}

/** The end of the run, which no Java code can catch. */
export class Halt {
  constructor(
    readonly reason: 'exit' | 'timeout' | 'flood',
    readonly status = 0,
  ) {}
}

/** The program needs a part of Java that this machine lacks. No Java code can catch it. */
export class Unsupported extends Error {
  override readonly name = 'Unsupported';
}
