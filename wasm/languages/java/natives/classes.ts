/** `java.lang.Class`: what the library asks of a type. Reflection on members is not supported. */

import { Access } from '../vm/class-file.js';
import { dotted } from '../vm/descriptors.js';
import { newArray, newInstance } from '../vm/heap.js';
import { callStatic, initialize } from '../vm/interpreter.js';
import { arrayOf, findClass, loadClass, primitiveTypes } from '../vm/loader.js';
import type { JavaObject, Ref } from '../vm/model.js';
import { defineNatives, nothing, required } from '../vm/native-table.js';
import {
  intern,
  mirrorOf,
  optionalString,
  refArray,
  setFields,
  textOf,
  typeOf,
} from '../vm/objects.js';
import { Fault, Unsupported } from '../vm/signals.js';

function nesting(mirror: JavaObject) {
  const { file, name } = typeOf(mirror);
  return file?.innerClasses.find((entry) => entry.name === name);
}

defineNatives('java/lang/Class', {
  isArray: (self: JavaObject) => !!typeOf(self).component,
  isPrimitive: (self: JavaObject) => !!typeOf(self).primitive,
  isInterface: (self: JavaObject) => !!(typeOf(self).flags & Access.Interface),
  isHidden: (self: JavaObject) => typeOf(self).provenance === 'hidden',
  isRecord: (self: JavaObject) => typeOf(self).superclass?.name === 'java/lang/Record',
  isInstance: (self: JavaObject, object: Ref) => !!object?.type.isSubtypeOf(typeOf(self)),
  isAssignableFrom: (self: JavaObject, other: Ref) =>
    typeOf(required(other)).isSubtypeOf(typeOf(self)),
  initClassName: (self: JavaObject) => intern(dotted(typeOf(self).name)),
  getModifiers: (self: JavaObject) => (nesting(self) ?? typeOf(self)).flags & ~Access.Super,
  isTopLevelClass: (self: JavaObject) => !nesting(self),
  getSimpleBinaryName0: (self: JavaObject) => optionalString(nesting(self)?.simpleName),
  getSuperclass(self: JavaObject) {
    const { flags, superclass } = typeOf(self);
    return superclass && !(flags & Access.Interface) ? mirrorOf(superclass) : null;
  },
  'getInterfaces(Z)[Ljava/lang/Class;': (self: JavaObject) =>
    refArray('java/lang/Class', typeOf(self).interfaces.map(mirrorOf)),
  getPrimitiveClass: (name: JavaObject) =>
    mirrorOf([...primitiveTypes.values()].find((type) => type.name === textOf(name))!),
  forName0(name: JavaObject, initializes: number) {
    const type = findClass(textOf(name).replaceAll('.', '/'));
    if (!type && /^(java|jdk|sun)\./.test(textOf(name))) throw new Unsupported(textOf(name));
    if (!type) throw new Fault('java/lang/ClassNotFoundException', textOf(name));
    if (initializes) initialize(type);
    return mirrorOf(type);
  },
  desiredAssertionStatus: () => false,

  // The library would find these by reflection.
  getEnumConstantsShared(self: JavaObject) {
    const { superclass, name } = typeOf(self);
    return superclass?.name === 'java/lang/Enum' ? callStatic(name, `values()[L${name};`) : null;
  },
  isAnnotationPresent: () => false,
  /** Enough of a `Field` for `Unsafe.objectFieldOffset`. */
  getDeclaredField: (clazz: JavaObject, name: JavaObject) =>
    setFields(newInstance(loadClass('java/lang/reflect/Field')), { clazz, name }),
});

// A hash table asks this only to balance a crowded bucket, which works without it too.
defineNatives('java/util/HashMap', { comparableClassFor: nothing });
defineNatives('java/util/concurrent/ConcurrentHashMap', { comparableClassFor: nothing });

defineNatives('java/lang/reflect/Array', {
  newArray: (component: Ref, length: number) =>
    newArray(arrayOf(typeOf(required(component))), length),
  getLength: (array: Ref) => required(array).data.length,
});

// With no security manager and one class loader, it matters to nothing who calls.
defineNatives('jdk/internal/reflect/Reflection', {
  '<clinit>': nothing,
  getCallerClass: () => mirrorOf(loadClass('java/lang/Object')),
});
defineNatives('java/security/AccessController', {
  getContext: nothing,
  ensureMaterializedForStackWalk: nothing,
});
