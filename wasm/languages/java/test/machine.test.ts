import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { onRealJdk, startMachine } from './machine.js';
import { randomProgram } from './random-program.js';

const machine = startMachine();
const programs = new URL('programs/', import.meta.url);
const inMain = (body, rest = '') =>
  `import java.util.*;\npublic class Main {\npublic static void main(String[] args) throws Exception {\n${body}\n}\n${rest}}`;

async function expectAsOnJvm(source, ...inputs) {
  const runOnJvm = await onRealJdk(source);
  expect(runOnJvm).toBeTypeOf('function');
  const program = machine.compile(source);
  for (const input of inputs) {
    const expected = runOnJvm(input);
    // Twice, since the second run starts from a checkpoint that the first has moved.
    expect(machine.run(program, input)).toMatchObject(expected);
    expect(machine.run(program, input)).toMatchObject(expected);
  }
}

describe('beside the real JDK', () => {
  test.each(readdirSync(programs))('%s', (name) => {
    const input = '4 5000000000 rest\n1.5 말\n';
    return expectAsOnJvm(readFileSync(new URL(name, programs), 'utf8'), input);
  });

  test('a random program', () =>
    expectAsOnJvm(randomProgram(Number(process.env.SEED ?? 17837), 40), ''));

  test('the short and the wide forms of instructions', () => {
    const times = (count, text) =>
      Array.from({ length: count }, (_, index) => text(index)).join('');
    const inEachSlot = (text) =>
      ['int', 'long', 'float', 'double', 'Object']
        .map((type) => times(4, (slot) => text(type, slot)))
        .join('');
    const methods = inEachSlot((type, slot) => {
      const padding = times(slot, (index) => `int pad${index} = 0;`);
      return `static ${type} ${type}${slot}() { ${padding} ${type} local = ${slot + 5}; return local; }`;
    });
    // javac copies `finally` to each way out, which makes a loop too long for a short jump.
    const body = `${inEachSlot((type, slot) => `System.out.println(${type}${slot}());`)}
      ${times(140, (index) => `long v${index} = ${index};`)}
      int i = 1; Object o = i;
      while (i < 1e3) try { ${times(40, () => 'if (i < 0) break;')} }
        finally { i += 300; long[] many = { ${times(120, () => 'v139,')} }; }
      System.out.println(v139 + " " + i + (o != args));`;
    return expectAsOnJvm(inMain(body, methods), '');
  });

  test.each(['Lists', 'Linked'])('the solution %s', (name) =>
    expectAsOnJvm(
      readFileSync(`wasm/check/test/solutions/${name}.java`, 'utf8'),
      '4 4\n0 0 2 0\n0 0 1 0\n0 0 1 2\n0 2 0 0\n2 1 1\n3 2 3\n2 2 1\n4 1 2\n',
      '4 4\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n1 1 1\n1 2 1\n1 3 1\n1 4 1\n',
      '4 4\n0 0\n',
    ),
  );

  test.each([
    ['syntax', 'int 말 = 1\nfor (;;'],
    ['types', 'int a = "";\nList<int> b = missing;\nnew ArrayList<String>().add(1);\nMath.abs();'],
    ['flow', 'int a; a++;\nreturn; a--;'],
  ])('errors of %s', async (_, body) => {
    expect(machine.compile(inMain(body))).toEqual({ compileError: await onRealJdk(inMain(body)) });
  });
});

describe('a run', () => {
  test('leaves nothing for the next, in its classes or in the library', () => {
    const program = machine.compile(
      inMain(
        `System.out.println(++runs + " " + System.getProperty("left") + Locale.getDefault() + new Thread().getName()
           + Way.valueOf("UP").turns++ + new Object().hashCode() + System.in.read());
         System.setProperty("left", "over"); Locale.setDefault(Locale.KOREA); System.in.close(); System.out.close();`,
        'static int runs; enum Way { UP; int turns; }',
      ),
    );
    const [first, second] = [machine.run(program, 'a'), machine.run(program, 'a')];
    expect(first.stdout).toMatch(/^1 nullenThread-00\d+97\n$/);
    expect(second.stdout).toBe(first.stdout);
  });

  test('may allocate far more than the memory limit, if it lets go', () => {
    const program = machine.compile(
      inMain('for (int i = 0; i < 40; i++) { long[] held = new long[1 << 23]; }'),
    );
    expect(machine.run(program, '').ending).toBe('exit');
  });

  test('reads no file but the input', () => {
    const program = machine.compile(inMain('new java.io.FileReader("package.json");'));
    expect(machine.run(program, '').stderr).toContain('FileNotFoundException: package.json');
  });
});

describe('what the runner lacks is never blamed on the program', () => {
  test('a class that is used', () => {
    expect(machine.compile(inMain('java.time.LocalDate.now();'))).toEqual({
      unsupported: 'java.time.LocalDate',
    });
  });

  test.each([
    ['java.time.LocalDate', 'LocalDate day = oops();', 'cannot find symbol'],
    ['java.awt.*', 'List<Integer> pile;', 'reference to List is ambiguous'],
  ])('but importing %s hides no error', (name, body, message) => {
    const built = machine.compile(`import ${name};${inMain(body)}`);
    expect(built).toEqual({ compileError: expect.stringContaining(message) });
  });

  test.each([
    'Runtime.getRuntime().exec("ls");',
    'Main.class.getMethods();',
    'args.wait();',
    '"".getBytes("EUC-KR");',
  ])('%s', (call) => {
    const program = machine.compile(inMain(`try { ${call} } catch (Throwable e) {}`));
    expect(machine.run(program, '')).toMatchObject({
      ending: 'unsupported',
      stderr: expect.stringMatching(/^(java|sun)\./),
    });
  });
});
