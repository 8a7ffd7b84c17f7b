/** What Node's `console.log` prints for the values that solutions log, on one line. */
export function format(...values: unknown[]): string {
  function inspect(value: unknown, depth = 0): string {
    if (typeof value === 'string') return depth === 0 ? value : `'${value}'`;
    if (typeof value === 'bigint') return `${value}n`;
    if (Object.is(value, -0)) return '-0';
    if (typeof value !== 'object' || value === null || value instanceof Error) return String(value);

    const isList = Symbol.iterator in value;
    if (depth > 2) return isList ? '[Array]' : '[Object]';
    const items = isList
      ? Array.from(value as Iterable<unknown>, (item) => inspect(item, depth + 1))
      : Object.entries(value).map(([key, item]) => `${key}: ${inspect(item, depth + 1)}`);
    const inside = items.length > 0 ? ` ${items.join(', ')} ` : '';
    return isList ? `[${inside}]` : `{${inside}}`;
  }

  const [template, ...rest] = values;
  if (typeof template !== 'string') return values.map((value) => inspect(value)).join(' ');
  const filled = template.replace(/%[sdif]/g, (mark) =>
    rest.length ? inspect(rest.shift()) : mark,
  );
  return [filled, ...rest.map((value) => inspect(value))].join(' ');
}
