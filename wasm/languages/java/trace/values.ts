/** Writes Java values as the JSON of a trace. */

import { Access } from '../vm/class-file.js';
import { primitives } from '../vm/descriptors.js';
import { invoke } from '../vm/interpreter.js';
import { loadClass } from '../vm/loader.js';
import type { Field, JavaClass, JavaObject, Ref, Value } from '../vm/model.js';
import { getField, textOf } from '../vm/objects.js';
import { Thrown } from '../vm/signals.js';

const maxDepth = 6;

/** Classes of the library that programs use as plain structs. */
const libraryStructs = /^java\/(awt\/Point|util\/AbstractMap\$Simple\w*Entry)$/;

/** Classes of the library whose field `value` is all that they are. */
const boxes = new Set([
  ...Object.values(primitives).map(({ box }) => box),
  'java/util/concurrent/atomic/AtomicInteger',
]);

const isStruct = (type: JavaClass) =>
  type.provenance === 'program' || libraryStructs.test(type.name);

/** Those that the source declares, the superclass's first. */
export function instanceFields(type: JavaClass | undefined): Field[] {
  if (!type || !isStruct(type)) return [];
  const own = [...type.fields.values()].filter(
    ({ flags }) => !(flags & (Access.Static | Access.Synthetic)),
  );
  return [...instanceFields(type.superclass), ...own];
}

/** Calls a method without arguments, unless the program has put its own in its place. */
function ask(object: Ref, key: string): Ref {
  const method = object?.type.findMethod(key);
  if (method?.owner.provenance !== 'library') return null;
  try {
    return invoke(method, object) as Ref;
  } catch (signal) {
    // A sublist refuses to be read once its list has changed.
    if (signal instanceof Thrown) return null;
    throw signal;
  }
}

function itemsOf(collection: Ref): Ref[] | undefined {
  // By far the commonest, and far quicker to read than to ask.
  if (collection?.type.name === 'java/util/ArrayList') {
    const { data } = getField(collection, 'elementData') as JavaObject;
    return (data as Ref[]).slice(0, getField(collection, 'size') as number);
  }
  return ask(collection, 'toArray()[Ljava/lang/Object;')?.data as Ref[] | undefined;
}

type Form = (object: JavaObject, depth: number) => string | undefined;

export class ValueWriter {
  readonly #forms = new Map<JavaClass, Form>();
  readonly #ids = new Map<JavaObject, number>();
  readonly #open = new Set<JavaObject>();

  constructor(readonly width: number) {}

  /** Gives nothing for what is not data, such as a stream or a lambda. */
  write(value: Value, descriptor = '', depth = 0): string | undefined {
    if (value === null || depth > maxDepth || descriptor === 'F' || descriptor === 'D')
      return 'null';
    if (typeof value !== 'object') return descriptor === 'Z' ? String(value !== 0) : String(value);
    let form = this.#forms.get(value.type);
    if (!form) {
      form = this.#formOf(value.type);
      this.#forms.set(value.type, form);
    }
    return form(value, depth);
  }

  #part(value: Value, depth: number, descriptor?: string): string {
    return this.write(value, descriptor, depth + 1) ?? 'null';
  }

  #list(items: ArrayLike<Value> | undefined, depth: number, descriptor?: string): string {
    if (!items) return 'null';
    let text = '';
    for (let i = 0; i < Math.min(items.length, this.width); i++)
      text += (i ? ',' : '') + this.#part(items[i] as Value, depth, descriptor);
    return `[${text}]`;
  }

  #formOf(type: JavaClass): Form {
    const is = (name: string) => type.isSubtypeOf(loadClass(name));
    const { component } = type;
    if (component) return ({ data }, depth) => this.#list(data, depth, component.primitive);
    if (boxes.has(type.name))
      return (box) => this.write(getField(box, 'value'), type.findField('value')!.descriptor);
    if (is('java/lang/Enum')) return (constant) => String(getField(constant, 'ordinal'));
    if (type.name === 'java/lang/String') return (string) => JSON.stringify(textOf(string));
    if (is('java/lang/AbstractStringBuilder'))
      return (builder) => this.write(ask(builder, 'toString()Ljava/lang/String;'));
    if (is('java/util/Collection'))
      return (collection, depth) => this.#list(itemsOf(collection), depth);
    if (is('java/util/Map')) return (map, depth) => this.#map(map, depth);
    if (!isStruct(type)) return () => undefined;
    const fields = instanceFields(type);
    return (struct, depth) => this.#struct(struct, fields, depth);
  }

  #map(map: JavaObject, depth: number): string {
    const pairs = itemsOf(ask(map, 'entrySet()Ljava/util/Set;'))?.map((entry) => {
      const part = (getter: string) =>
        this.#part(ask(entry, `${getter}()Ljava/lang/Object;`), depth);
      return `[${part('getKey')},${part('getValue')}]`;
    });
    return pairs ? `{"#map":[${pairs.join(',')}]}` : 'null';
  }

  #struct(struct: JavaObject, fields: Field[], depth: number): string {
    if (!this.#ids.has(struct)) this.#ids.set(struct, this.#ids.size + 1);
    let text = `{"#":${this.#ids.get(struct)}`;
    if (this.#open.has(struct)) return `${text}}`;
    this.#open.add(struct);
    for (const { name, index, descriptor } of fields)
      text += `,"${name}":${this.#part(struct.data[index] as Value, depth, descriptor)}`;
    this.#open.delete(struct);
    return `${text}}`;
  }
}
