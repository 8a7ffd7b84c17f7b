/** Puts the machine back as it was, so that each run starts afresh without starting the library. */

import { staticValues, walkHeap } from './heap.js';
import { initialize } from './interpreter.js';
import { loadedClasses } from './loader.js';
import { type Field, type JavaClass, type JavaObject, type Value, zeroOf } from './model.js';
import { clearStack } from './stack.js';

/** No program can reach the compiler's state, and there is much of it. */
const isCompiler = ({ name }: JavaClass) => name.startsWith('com/sun/');

export class Checkpoint {
  readonly #initialized = new Set([...loadedClasses.values()].filter(({ ready }) => ready));
  readonly #statics: [Field, Value][] = [];
  readonly #objects: { object: JavaObject; data: JavaObject['data']; identityHash: number }[] = [];

  /** `roots` are the objects that the host holds. */
  constructor(readonly roots: JavaObject[]) {
    const types = [...this.#initialized].filter((type) => !isCompiler(type));
    for (const { fields } of types)
      for (const field of fields.values())
        if (field.index < 0) this.#statics.push([field, field.value]);

    const mirrors = types.flatMap(({ mirror }) => mirror ?? []);
    walkHeap([...roots, ...mirrors, ...types.flatMap(staticValues)], (object) => {
      this.#objects.push({ object, data: object.data.slice(), identityHash: object.identityHash });
    });
  }

  /**
   * Restores everything, and gives the checkpoint to use next. If the run initialised classes of
   * the library, that one has them initialised, here and so untouched by the program.
   */
  restore(): Checkpoint {
    clearStack();
    for (const [field, value] of this.#statics) field.value = value;
    for (const { object, data, identityHash } of this.#objects) {
      object.identityHash = identityHash;
      const live = object.data;
      if (Array.isArray(live)) for (let i = 0; i < live.length; i++) live[i] = data[i] as Value;
      else live.set(data as never);
    }

    const wanted: JavaClass[] = [];
    for (const type of loadedClasses.values()) {
      if (!(type.ready || type.erroneous) || this.#initialized.has(type)) continue;
      if (type.ready && type.provenance === 'library') wanted.push(type);
      forgetInitialization(type);
    }
    if (wanted.length === 0) return this;
    wanted.forEach(initialize);
    return new Checkpoint(this.roots);
  }
}

function forgetInitialization(type: JavaClass): void {
  type.ready = type.erroneous = false;
  for (const field of type.fields.values()) field.value = zeroOf(field.kind);
  // A `Class` caches its enum's constants.
  if (type.mirror) Object.assign(type.mirror.data, type.mirror.type.blank);
}
