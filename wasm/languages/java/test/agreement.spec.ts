import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import puppeteer from 'puppeteer-core';
import { which } from '../../../scripts/shell.mjs';
import { test, testAgreement, testCompileError, testMisbehaviour } from '../../test/agreement.js';
import { checkOn } from '../../test/page.js';

const quick = '-XX:TieredStopAtLevel=1';
const tools = {
  language: 'java',
  file: 'Main.java',
  compile: `javac -J${quick} -encoding UTF-8 Main.java`,
  run: `java ${quick} -Xss64m -DONLINE_JUDGE=1 Main`,
};

/** The body starts on line 2, and has `sum(stream)` to call. */
const inMain = (body, members = '', name = 'Main') =>
  `import java.io.*; import java.util.*; public class ${name} { public static void main(String[] args) throws Exception {
${body}
} static int sum(InputStream in) { Scanner s = new Scanner(in); return s.nextInt() + s.nextInt(); } ${members} }`;

testAgreement(tools, {
  'state left behind, and closed streams': inMain(
    `total += sum(System.in) + Integer.getInteger("left", 0); System.setProperty("left", "9");
     System.out.println(total); System.out.close(); System.in.close();`,
    'static int total;',
  ),
  'System.exit, which skips finally and unflushed output': {
    does: 'status 3: 7',
    source: inMain(`System.out.print(7); new PrintWriter(System.out).print(8);
      try { System.exit(3); } catch (Throwable e) { System.out.print(9); } finally { System.out.print(0); }`),
  },
  'file descriptors, a guarded input file, and a cast that trips javac up': inMain(
    `Object text = (CharSequence & Serializable) "";
     boolean judge = System.getProperty("ONLINE_JUDGE") != null;
     InputStream in = judge ? new FileInputStream(FileDescriptor.in) : new FileInputStream("input.txt");
     new PrintStream(new FileOutputStream(FileDescriptor.out)).println(sum(in));`,
  ),
  'a leftover input file, and a thread for deep recursion': {
    leftover: 'res/입력.txt',
    source: inMain(
      `System.setIn(new FileInputStream("res/입력.txt"));
       new Thread(null, () -> System.out.println(deep(50000)), "", 1 << 26).start();`,
      'static int deep(int n) { return n == 0 ? sum(System.in) : deep(n - 1); }',
    ),
  },
  'a part of the JDK that the page lacks': {
    inPage: 'unsupported',
    source: inMain('System.out.println(java.time.Duration.ofDays(sum(System.in)).toDays());'),
  },
});

test('Java runs and is traced alike in both, with a package and a class named in Hangul', async ({
  inPage,
  atTerminal,
}) => {
  const source = `package 백준.gold; ${inMain('int 합 = sum(System.in);\nSystem.out.println(합);', '', '새로운게임2')}`;
  const plan = { steps: 99, from: 0, visits: 0, site: 300, siteVisits: 9, names: ['합'], width: 4 };
  for (const check of [inPage, atTerminal])
    expect(await check('java', source, ['1 2', { input: '3 4', plan }])).toMatchObject({
      runs: [{ stdout: '3' }, { stdout: '7', trace: '200\n400\n401\n300\n@1\n합=7\n' }],
    });
});

testCompileError('java', inMain('int a = ;'), /^Main.java:2: error: illegal start of expression/);

testMisbehaviour(
  'java',
  inMain(`String mode = new Scanner(System.in).next(); List<long[]> held = new ArrayList<>();
if (mode.equals("timeout")) for (System.out.print("looping");;);
if (mode.equals("crash")) held.get(0);
while (mode.equals("flood")) System.out.println("x".repeat(9999));
while (mode.equals("memory")) held.add(new long[1 << 22]);
System.out.println(1);`),
  /^Exception in thread "main" java.lang.IndexOutOfBoundsException[\s\S]*at Main.main\(Main.java:4\)\n$/,
  'looping',
);

test('Java runs in Firefox as in Chromium', async ({ site, inPage }) => {
  const executablePath = process.env.FIREFOX ?? which('firefox-esr') ?? which('firefox');
  test.skip(!executablePath && !process.env.CI, 'Firefox is not installed');
  test.setTimeout(120_000);
  const source = readFileSync(new URL('programs/Library.java', import.meta.url), 'utf8');
  const cases = ['4 5000000000 rest\n1.5 말\n'];
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath });
  try {
    const page = await browser.newPage();
    await page.goto(site.url);
    const [{ stdout }] = (await inPage('java', source, cases)).runs;
    expect(await checkOn(page, 'java', source, cases)).toMatchObject({
      runs: [{ status: 3, stdout }],
    });
  } finally {
    await browser.close();
  }
});
