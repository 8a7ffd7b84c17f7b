/** Writes values as docs/tracing.md says. */
export function valueWriter(width: number) {
  const maxDepth = 6;
  const numbers = new Map<object, number>();
  const openObjects = new Set<object>();
  // Most arrays are as they were, or like another, and `JSON.stringify` tells that at native speed.
  const known = Array.from({ length: maxDepth }, () => new Map<string, string>());

  const isList = (value: object): value is Iterable<unknown> =>
    value instanceof Set || (ArrayBuffer.isView(value) && 'length' in value);

  function isData(value: unknown): boolean {
    if (typeof value !== 'object') return typeof value !== 'function' && value !== undefined;
    return value === null || Reflect.get(value, Symbol.toStringTag) !== 'Module';
  }

  function text(value: unknown, depth = 0): string {
    if (typeof value === 'number') return Number.isSafeInteger(value) ? `${value}` : 'null';
    if (typeof value === 'string' || typeof value === 'boolean') return JSON.stringify(value);
    if (typeof value === 'bigint') return text(Number(value));
    if (typeof value !== 'object' || value === null || depth >= maxDepth) return 'null';
    if (Array.isArray(value)) return value.length === 0 ? '[]' : array(value, depth);
    if (isList(value)) return items([...value], depth);
    if (value instanceof Map) {
      const pairs = [...value].map((pair) => `[${pair.map((part) => text(part, depth + 1))}]`);
      return `{"#map":[${pairs}]}`;
    }
    return Object.prototype.toString.call(value) === '[object Object]'
      ? object(value, depth)
      : 'null';
  }

  function array(values: unknown[], depth: number): string {
    const key = plainKey(values);
    if (key === undefined) return items(values, depth);
    const written = known[depth]?.get(key) ?? items(values, depth);
    known[depth]?.set(key, written);
    return written;
  }

  /** Nothing if the array holds an object, whose identity JSON would lose. */
  function plainKey(values: unknown[]): string | undefined {
    try {
      const key = JSON.stringify(values.length > width ? values.slice(0, width) : values);
      return key.includes('{') ? undefined : key;
    } catch {
      return undefined; // It has a cycle or a BigInt.
    }
  }

  function items(values: unknown[], depth: number): string {
    const texts: string[] = [];
    const count = Math.min(values.length, width);
    for (let index = 0; index < count; index++) texts[index] = text(values[index], depth + 1);
    return `[${texts.join()}]`;
  }

  function object(value: object, depth: number): string {
    if (!numbers.has(value)) numbers.set(value, numbers.size + 1);
    let written = `{"#":${numbers.get(value)}`;
    if (!openObjects.has(value)) {
      openObjects.add(value);
      for (const [name, field] of Object.entries(value)) {
        if (isData(field)) written += `,${JSON.stringify(name)}:${text(field, depth + 1)}`;
      }
      openObjects.delete(value);
    }
    return `${written}}`;
  }

  return { isData, text };
}
