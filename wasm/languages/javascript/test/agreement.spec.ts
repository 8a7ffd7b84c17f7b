import { expect } from '@playwright/test';
import { test, testAgreement, testCompileError, testMisbehaviour } from '../../test/agreement.js';
import { checkOn, printed } from '../../test/page.js';

const tools = {
  language: 'javascript',
  file: 'Main.cjs',
  compile: 'node --check Main.cjs',
  run: 'node Main.cjs',
};

const sumOf = (text: string) =>
  `console.log(String(${text}).split('\\n').reduce((sum, line) => sum + +line, 0));`;
const add = sumOf("require('fs').readFileSync(0)");

testAgreement(tools, {
  '/dev/stdin and return': `\uFEFFconst path = process.platform === 'linux' ? '/dev/stdin' : 'nothing';
      const [a, b] = require('fs').readFileSync(path).toString().split('\\n');
      console.log(+a + +b); return; console.log(0);`,
  'descriptor 0 and exit': `const [a, b] = structuredClone(require('node:fs').readFileSync(0, 'utf8').split('\\n'));
      try { process.stdout.write(\`\${+a + +b}\`); process.exit(); } finally { console.log(0); }`,
  'input.txt': {
    leftover: 'input.txt',
    source: `const { unused } = require('http');
      const [a, b] = \`\${require('fs').readFileSync(__dirname + '/input.txt')}\`.split('\\n');
      console.log('%d', +a + +b);`,
  },
  'readline and state left behind': `globalThis.total ??= 0;
      require('readline').createInterface({ input: process.stdin })
        .on('line', (line) => { total += +line; }).on('close', () => console.log(total));`,
  'readline with await': `(async () => { let total = 0;
      for await (const line of require('readline').createInterface({ input: process.stdin })) total += +line;
      console.log(total); process.exit(0); })();`,
  'stdin events': `let text = ''; process.stdin.setEncoding('utf8');
      process.stdin.on('data', (data) => { text += data; });
      process.stdin.on('end', () => console.log(text.split('\\n').reduce((a, b) => a + +b, 0)));`,
  'dev/stdin without its slash': {
    source: sumOf("require('fs').readFileSync('dev/stdin')"),
    leftover: 'dev/stdin',
  },
  assert: `const assert = require('assert'); assert(true); assert.deepStrictEqual([{ a: 1 }], [{ a: 1 }]); ${add}`,
  'a failed assertion': { source: "require('node:assert').strictEqual(1, '1');", does: 'crash' },
  'Buffer and readSync': `const fs = require('fs'), byte = Buffer.alloc(1), parts = [];
    while (fs.readSync(0, byte, 0, 1, null) > 0) parts.push(Buffer.from(byte));
    ${sumOf('Buffer.concat(parts)')}`,
  'console.time and timers': `console.time('all'); const started = performance.now() + process.hrtime()[0];
    const id = setInterval(() => { clearInterval(id); ${add} }, 2);`,
  'no-break spaces': `const\u00a0read\u00a0=\u00a0(file)\u00a0=>\u00a0{\n\u00a0\u00a0return require('fs').readFileSync(file); };
    const same = async\u00a0x\u00a0=>\u00a0x; if ('\u00a0' !== ' ') ${sumOf('read(0)')}`,
  'a method added to Array': `Object.defineProperty(Array.prototype, 'last', { get() {} }); ${add}`,
  'a question that is awaited too late': {
    source: `const lines = require('readline').createInterface({ input: process.stdin });
      const ask = () => new Promise((resolve) => lines.question('', resolve));
      (async () => console.log(+(await ask()) + +(await ask())))();`,
    does: '',
  },
  'an output file': `require('fs').writeFileSync('output.txt', '0'); ${add}`,
  'a chosen status': { source: 'console.log(7); process.exitCode = 3;', does: 'status 3: 7' },
  'an unguarded input.txt': { source: "require('fs').readFileSync('input.txt');", does: 'crash' },
  'a package that no judge has': { source: `require('not-installed'); ${add}`, does: 'crash' },
  'recursion over 1000 turns': `const down = (n) => { if (n) down(n - 1); else ${add} }; down(1000);`,
  'recursion over 5000 moves': {
    source: `const down = (n) => { if (n) down(n - 1); else ${add} }; down(5000);`,
    inPage: 'unsupported',
  },
  'a module that the page lacks': {
    source: `require('crypto').createHash('md5'); ${add}`,
    inPage: 'unsupported',
  },
});

testAgreement(
  { ...tools, file: 'Main.mjs', compile: 'node --check Main.mjs', run: 'node Main.mjs' },
  {
    imports: `${sumOf('fs.readFileSync(stdin.fd)')}\nimport fs from 'fs'\nimport { stdin } from 'node:process'; export {};`,
    'await at the top': `import * as readline from 'readline'; const { default: os } = await import('os');
      let total = 0; for await (const line of readline.createInterface({ input: process.stdin })) total += +line;
      process.stdout.write(total + os.EOL);`,
    'require in a module': { source: `import 'fs'; ${add}`, does: 'crash' },
  },
);

testCompileError(
  'javascript',
  'let a;\nlet b = ;',
  /^solution\.js:2\nlet b = ;\n {8}\^\nSyntaxError/,
);

testMisbehaviour(
  'javascript',
  `const mode = require('fs').readFileSync(0, 'utf8'), held = [];
      if (mode === 'timeout') for (console.log(mode); ; );
      if (mode === 'crash') (async () => held[0].length)();
      while (mode === 'flood') console.log('x'.repeat(999));
      while (mode === 'memory') held.push(new Uint8Array(1 << 24));
      console.log(1);`,
  /^TypeError.*(\n.*solution\.js:3:.*)+$/,
  'timeout',
);

test('JavaScript in the page sees no network and no storage', async ({ inPage }) => {
  const source = 'console.log(typeof fetch, typeof indexedDB)';
  expect(await inPage('javascript', source)).toMatchObject(printed('undefined undefined'));
});

test('an error is told in a browser without Symbol.dispose', async ({ page, site }) => {
  // The real property cannot be deleted, so the worker gets a Symbol that lacks it.
  site.workerPrelude = `{
    const real = Symbol;
    self.Symbol = (name) => real(name);
    for (const key of Object.getOwnPropertyNames(real)) {
      if (!/dispose|^name$|^length$/i.test(key)) Symbol[key] = real[key];
    }
  }`;
  await page.goto(site.url);
  const { runs } = await checkOn(page, 'javascript', 'null.size;').finally(() => {
    site.workerPrelude = '';
  });
  expect(runs?.[0]?.stderr).toMatch(/^TypeError: .*size.*\n.*solution\.js:1/);
});
