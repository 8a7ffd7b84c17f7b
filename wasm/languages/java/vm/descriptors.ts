/** Descriptors of fields and methods (JVMS 4.3). */

/** The computational types (JVMS 2.11.1), by the letter that starts their instructions. */
export type Kind = 'i' | 'l' | 'f' | 'd' | 'a';

export interface Primitive {
  name: string;
  kind: Kind;
  box: string;
}

export const primitives: Record<string, Primitive> = {
  Z: { name: 'boolean', kind: 'i', box: 'java/lang/Boolean' },
  B: { name: 'byte', kind: 'i', box: 'java/lang/Byte' },
  C: { name: 'char', kind: 'i', box: 'java/lang/Character' },
  S: { name: 'short', kind: 'i', box: 'java/lang/Short' },
  I: { name: 'int', kind: 'i', box: 'java/lang/Integer' },
  J: { name: 'long', kind: 'l', box: 'java/lang/Long' },
  F: { name: 'float', kind: 'f', box: 'java/lang/Float' },
  D: { name: 'double', kind: 'd', box: 'java/lang/Double' },
  V: { name: 'void', kind: 'a', box: 'java/lang/Void' },
};

export const kindOf = (descriptor: string): Kind => primitives[descriptor]?.kind ?? 'a';

/** How many slots of a frame a value takes. */
export const widthOf = (kind: Kind): number => (kind === 'l' || kind === 'd' ? 2 : 1);

export interface Signature {
  parameters: readonly string[];
  result: string;
}

const signatures = new Map<string, Signature>();

export function signatureOf(descriptor: string): Signature {
  let signature = signatures.get(descriptor);
  if (!signature) {
    const parameters = descriptor.match(/\[*(?:L[^;]+;|[BCDFIJSZV])/g)!;
    signature = { result: parameters.pop()!, parameters };
    signatures.set(descriptor, signature);
  }
  return signature;
}

/** A reference type as the constant pool names it: `java/lang/String`, or `[I` for an array. */
export const classNameOf = (descriptor: string): string =>
  descriptor[0] === 'L' ? descriptor.slice(1, -1) : descriptor;

export const descriptorOf = (className: string): string =>
  className[0] === '[' ? className : `L${className};`;

export const dotted = (className: string): string => className.replaceAll('/', '.');

export const packageOf = (className: string): string =>
  className.slice(0, Math.max(0, className.lastIndexOf('/')));

/** A type as source code spells it: `int[]`. */
export const sourceNameOf = (descriptor: string): string =>
  descriptor[0] === '['
    ? `${sourceNameOf(descriptor.slice(1))}[]`
    : (primitives[descriptor]?.name ?? dotted(classNameOf(descriptor)));
