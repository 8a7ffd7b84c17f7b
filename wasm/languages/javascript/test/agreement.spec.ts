import { expect } from '@playwright/test';
import { test, testAgreement, testCompileError, testMisbehaviour } from '../../test/agreement.js';
import { printed } from '../../test/page.js';

const tools = {
  language: 'javascript',
  file: 'Main.cjs',
  compile: 'node --check Main.cjs',
  run: 'node Main.cjs',
};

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
});

testCompileError('javascript', 'let a;\nlet b = ;', /^SyntaxError[\s\S]*solution\.js:2/);

testMisbehaviour(
  'javascript',
  `const mode = require('fs').readFileSync(0, 'utf8'), held = [];
      while (mode === 'timeout');
      if (mode === 'crash') (async () => held[0].length)();
      while (mode === 'flood') console.log('x'.repeat(999));
      while (mode === 'memory') held.push(new Uint8Array(1 << 24));
      console.log(1);`,
  /^TypeError.*(\n.*solution\.js:3:.*)+$/,
);

test('JavaScript in the page sees no network and no storage', async ({ inPage }) => {
  const source = 'console.log(typeof fetch, typeof indexedDB)';
  expect(await inPage('javascript', source)).toMatchObject(printed('undefined undefined'));
});
