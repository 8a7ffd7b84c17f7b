/** Seeded programs that mix every numeric type, place and operator, with side effects everywhere. */

const types = ['byte', 'char', 'short', 'int', 'long', 'float', 'double'];
const literals = [
  '0',
  '1',
  '-1',
  '3',
  '33',
  '0x7fffffff',
  '0x80000000',
  '1L << 62',
  '0.1f',
  '-2.5',
  '1e30',
  "'a'",
];

export function randomProgram(seed: number, methodCount: number): string {
  let state = seed;
  function pick<Item>(...items: Item[]): Item {
    state = (state * 48271) % 0x7fffffff;
    return items[state % items.length];
  }
  const one = (...choices: (() => string)[]) => pick(...choices)();

  const place = (depth: number, type = pick(...types)) =>
    one(
      () => `${type}Local`,
      () => `${type}Local`,
      () => `${type}Static`,
      () => `object.${type}Field`,
      () => `${type}Array[(int) ${value(depth - 1)} & 1]`,
    );
  const whole = (depth: number) => `((${pick('int', 'long')}) ${value(depth)})`;
  const test = (depth: number): string =>
    one(
      () => `${value(depth)} ${pick('<', '<=', '==', '!=', '>', '>=')} ${value(depth)}`,
      () =>
        `${value(depth)} ${pick('<', '>=')} ${value(0)} ${pick('&&', '||')} !(${value(0)} > ${value(depth)})`,
    );
  const change = (depth: number, type = pick(...types)) =>
    one(
      () => `${place(depth, type)} = (${type}) ${value(depth)}`,
      () => `${place(depth)} ${pick('+=', '-=', '*=')} ${value(depth)}`,
      () => `${place(depth)}${pick('++', '--')}`,
      () => `${pick('++', '--')}${place(depth)}`,
    );

  function value(depth: number): string {
    if (depth <= 0)
      return `(${one(
        () => pick(...literals),
        () => `${pick(...types)}Local`,
      )})`;
    const next = depth - 1;
    return `(${one(
      () => place(depth),
      () => change(next),
      () => `${value(next)} ${pick(...'+-*+-*/%')} ${value(next)}`,
      () => `${whole(next)} ${pick('<<', '>>', '>>>', '&', '|', '^')} ${whole(next)}`,
      () => `${pick('-', `(${pick(...types)})`)} ${value(next)}`,
      () => `${test(next)} ? ${value(next)} : ${value(next)}`,
      () => `mix(${whole(next)}, (int) ${value(next)}, ${value(next)})`,
    )})`;
  }

  function statement(depth: number): string {
    const inner = () => statement(depth - 1);
    if (depth === 0) return `${change(3)};`;
    return one(
      () => `if (${test(2)}) { ${inner()} } else { ${inner()} }`,
      () =>
        `for (int i${depth} = 0; i${depth} < 3; i${depth}++) { if (${test(1)}) continue; ${inner()} }`,
      () =>
        `switch ((int) ${value(2)} % 3) { case 0: ${inner()} case 1: ${inner()} break; default: ${inner()} }`,
      () =>
        `try { ${inner()} } catch (ArithmeticException e${depth}) { intLocal++; } finally { longLocal--; }`,
    );
  }

  const each = (text: (type: string) => string, glue = ' ') => types.map(text).join(glue);
  const shown = each(
    (type) =>
      `+${type}Local + " " + +${type}Static + " " + +object.${type}Field + " " + +${type}Array[1]`,
    ' + " " + ',
  );
  const methods = Array.from(
    { length: methodCount },
    (_, index) => `
    static void method${index}() {
      ${each((type) => `${type} ${type}Local = ${pick(1, 2, 100)}; ${type}[] ${type}Array = {5, 6}; ${type}Static = 7;`)}
      Main object = new Main();
      try { ${statement(2)} ${statement(2)} } catch (ArithmeticException e) { System.out.println(e); }
      System.out.println(${shown});
    }`,
  );
  return `public class Main {
    ${each((type) => `static ${type} ${type}Static; ${type} ${type}Field = 9;`)}
    static long mix(long a, int b, double c) { return a * 31 + b + (long) c; }
    ${methods.join('')}
    public static void main(String[] args) { ${methods.map((_, index) => `method${index}();`).join(' ')} }
  }`;
}
