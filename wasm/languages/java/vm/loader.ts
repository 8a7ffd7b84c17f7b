/** Loading and creation of classes (JVMS 5.3), from the library and from one program. */

import { readBody } from './bytecode.js';
import { Access, ClassFile } from './class-file.js';
import { classNameOf, descriptorOf, dotted, primitives } from './descriptors.js';
import { Field, JavaClass, Method, type Provenance } from './model.js';
import { Unsupported } from './signals.js';

/** Class files by the name of their class, as in `java/util/Map$Entry`. */
export type ClassFiles = ReadonlyMap<string, Uint8Array>;

let library: ClassFiles = new Map();
let program: ClassFiles = new Map();

export const loadedClasses = new Map<string, JavaClass>();

/** Those of them that are the program's. */
export const programClasses: JavaClass[] = [];

export function setLibrary(files: ClassFiles): void {
  library = files;
}

/** Forgets the last program's classes. */
export function setProgram(files: ClassFiles): void {
  program = files;
  for (const { name } of programClasses.splice(0)) loadedClasses.delete(name);
}

export function findClass(name: string): JavaClass | undefined {
  const known = loadedClasses.get(name);
  if (known) return known;
  if (name[0] === '[') {
    const component = name.slice(1);
    const type = primitiveTypes.get(component) ?? findClass(classNameOf(component));
    return type && arrayOf(type);
  }
  const bytes = library.get(name) ?? program.get(name);
  return bytes && derive(name, new ClassFile(bytes), library.has(name) ? 'library' : 'program');
}

/** javac has seen every class that is asked for, so one that is missing was left out of the pack. */
export function loadClass(name: string): JavaClass {
  const type = findClass(name);
  if (!type) throw new Unsupported(dotted(name));
  return type;
}

/** JVMS 5.3.5. */
function derive(name: string, file: ClassFile, provenance: Provenance): JavaClass {
  const superclass = file.superclass === undefined ? undefined : loadClass(file.superclass);
  const interfaces = file.interfaces.map(loadClass);
  const type = new JavaClass(name, file.flags, provenance, superclass, interfaces);
  type.file = file;
  for (const { flags, name, descriptor, attributes } of file.fields) {
    const index = flags & Access.Static && file.attribute('ConstantValue', attributes)?.u2();
    const constant = index ? file.pool.constant(index) : undefined;
    type.addField(new Field(type, flags, name, descriptor, constant));
  }
  for (const info of file.methods) {
    const method = new Method(type, info.flags, info.name, info.descriptor, () =>
      readBody(file, info),
    );
    type.methods.set(method.key, method);
  }
  loadedClasses.set(name, type);
  if (provenance === 'program') programClasses.push(type);
  return type;
}

const builtInFlags = Access.Public | Access.Final | Access.Abstract;

/** By descriptor. */
export const primitiveTypes = new Map(
  Object.entries(primitives).map(([descriptor, { name }]) => {
    const type = new JavaClass(name, builtInFlags, 'library', undefined);
    type.primitive = descriptor;
    return [descriptor, type];
  }),
);

/** JVMS 5.3.3. */
export function arrayOf(component: JavaClass): JavaClass {
  if (!component.arrayType) {
    const name = `[${component.primitive ?? descriptorOf(component.name)}`;
    const interfaces = ['java/lang/Cloneable', 'java/io/Serializable'].map(loadClass);
    const object = loadClass('java/lang/Object');
    component.arrayType = new JavaClass(
      name,
      builtInFlags,
      component.provenance,
      object,
      interfaces,
    );
    component.arrayType.component = component;
  }
  return component.arrayType;
}
