/** The objects that the machine itself must understand: strings, classes and named fields. */

import type { Constant } from './constant-pool.js';
import { newArray, newInstance } from './heap.js';
import { loadClass } from './loader.js';
import { type JavaClass, JavaObject, type Ref, type Value } from './model.js';

export const getField = (object: JavaObject, name: string): Value =>
  (object.data as Value[])[object.type.findField(name)!.index] as Value;

export function setFields(object: JavaObject, values: Record<string, Value>): JavaObject {
  for (const [name, value] of Object.entries(values))
    (object.data as Value[])[object.type.findField(name)!.index] = value;
  return object;
}

export function setStatic(className: string, name: string, value: Value): void {
  loadClass(className).findField(name)!.value = value;
}

export const refArray = (componentName: string, elements: Ref[]): JavaObject => {
  const array = newArray(loadClass(`[L${componentName};`), elements.length);
  Object.assign(array.data, elements);
  return array;
};

/** A `byte[]` that shares its memory with `bytes`. */
export const byteArray = (bytes: ArrayBufferView): JavaObject =>
  new JavaObject(loadClass('[B'), new Int8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength));

export function bytesOf(array: JavaObject): Uint8Array {
  const { buffer, byteOffset, byteLength } = array.data as Int8Array;
  return new Uint8Array(buffer, byteOffset, byteLength);
}

/** A string holds Latin-1 if it can, and otherwise UTF-16, here little-endian. */
export function javaString(text: string): JavaObject {
  const coder = /[^\0-\xff]/.test(text) ? 1 : 0;
  const value = newArray(loadClass('[B'), text.length << coder);
  const bytes = value.data as Int8Array;
  for (let i = 0; i < text.length; i++) {
    bytes[i << coder] = text.charCodeAt(i);
    if (coder) bytes[2 * i + 1] = text.charCodeAt(i) >> 8;
  }
  return setFields(newInstance(loadClass('java/lang/String')), { value, coder });
}

export const optionalString = (text: string | undefined): Ref =>
  text === undefined ? null : javaString(text);

export function textOf(string: JavaObject): string {
  const bytes = (getField(string, 'value') as JavaObject).data as Int8Array;
  const coder = getField(string, 'coder') as number;
  let text = '';
  for (let i = 0; i < bytes.length; i += 1 << coder)
    text += String.fromCharCode((bytes[i]! & 0xff) | (coder && bytes[i + 1]! << 8));
  return text;
}

const interned = new Map<string, JavaObject>();

export function intern(text: string, string?: JavaObject): JavaObject {
  if (!interned.has(text)) interned.set(text, string ?? javaString(text));
  return interned.get(text)!;
}

const mirrored = new WeakMap<JavaObject, JavaClass>();

/** The `java.lang.Class` of a type. */
export function mirrorOf(type: JavaClass): JavaObject {
  if (!type.mirror) {
    const componentType = type.component ? mirrorOf(type.component) : null;
    type.mirror = setFields(newInstance(loadClass('java/lang/Class')), { componentType });
    mirrored.set(type.mirror, type);
  }
  return type.mirror;
}

export const typeOf = (mirror: JavaObject): JavaClass => mirrored.get(mirror)!;

/** JVMS 5.1. */
export function resolveConstant(constant: Constant): Value {
  if (!('as' in constant)) return constant.value;
  return constant.as === 'class' ? mirrorOf(loadClass(constant.value)) : intern(constant.value);
}
