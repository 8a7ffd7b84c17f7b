import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, type Page, test } from '@playwright/test';
import { build } from 'esbuild';
import sirv from 'sirv';
import { runtimeFiles, runtimeManifest } from '../../cli/runtimes.js';
import type { Run } from '../../runner/program.js';
import type * as Runners from '../in-page.js';

declare const runners: typeof Runners;

/** Sent as a header, which binds the workers too. */
const policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

const root = mkdtempSync(join(tmpdir(), 'runners-test-'));
const requests: string[] = [];
const broken = new Map<string, number>();
let server: Server;
let siteUrl: string;
/** Shared, so that each runtime loads once. */
let page: Page;

async function writeSite(site: string): Promise<void> {
  const absWorkingDir = fileURLToPath(new URL('..', import.meta.url));
  const common = { absWorkingDir, bundle: true, minify: true, target: 'es2022' };
  const contents = "export * from './in-page.js'; export * from './table.js';";
  const stdin = { contents, resolveDir: absWorkingDir };
  await build({ ...common, stdin, globalName: 'runners', outfile: join(site, 'index.js') });
  const outdir = join(site, 'runners');
  await build({
    ...common,
    entryPoints: ['./**/*.worker.ts'],
    entryNames: '[name]',
    format: 'esm',
    outdir,
  });
  for (const [path, file] of runtimeFiles()) {
    mkdirSync(dirname(join(site, path)), { recursive: true });
    symlinkSync(file, join(site, path));
  }
  writeFileSync(join(site, 'runtimes/manifest.json'), runtimeManifest());
  writeFileSync(join(site, 'index.html'), '<!doctype html><script src="index.js"></script>');
}

test.describe.configure({ mode: 'default', timeout: 90_000 });

test.beforeAll(async ({ browser }) => {
  await writeSite(join(root, 'sub/path'));
  const serve = sirv(root, { dev: true });
  server = createServer((request, response) => {
    const path = request.url?.replace('/sub/path/', '') ?? '';
    requests.push(path);
    response.setHeader('content-security-policy', policy);
    const status = broken.get(path);
    if (status) response.writeHead(status).end();
    else serve(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  siteUrl = `http://127.0.0.1:${(server.address() as AddressInfo).port}/sub/path/`;
  page = await browser.newPage();
  await page.goto(siteUrl);
});

test.afterAll(async () => {
  await page.close();
  server.close();
  rmSync(root, { recursive: true });
});

interface Outcome {
  runs?: Run[];
  compileError?: string;
  unavailable?: string;
}

function check(language: string, source: string, inputs = [''], on = page) {
  return on.evaluate(
    async ({ language, source, inputs }): Promise<Outcome> => {
      const { signal } = new AbortController();
      const options = { site: new URL(location.href), signal, onDownload() {} };
      try {
        const built = await runners.buildInBrowser(
          runners.languageWithId(language),
          source,
          options,
        );
        if ('compileError' in built) return built;
        const runs: Run[] = [];
        for (const input of inputs) runs.push(await built.program.run(input));
        await built.program.close();
        // Long output is slow to leave the page.
        return { runs: runs.map((run) => ({ ...run, stdout: run.stdout.slice(0, 100).trim() })) };
      } catch (error) {
        if (error instanceof runners.RuntimeUnavailable) return { unavailable: error.reason };
        throw error;
      }
    },
    { language, source, inputs },
  );
}

const printed = (...answers: string[]): Outcome => ({
  runs: answers.map((stdout) => ({ ending: 'exit', stdout, stderr: '' })),
});

/** Each adds two numbers, given on two lines. */
const adders: Record<string, Record<string, string>> = {
  python: {
    'input and exit': '\uFEFFprint(int(input()) + int(input()))\nexit()\nprint(0)',
    'open(0)': 'file = open(0)\nprint(sum(map(int, file)))',
    'sys.stdin.buffer': 'import sys\nsys.stdout.write(str(sum(map(int, sys.stdin.buffer))))',
    'os.read': 'import os\nprint(sum(map(int, os.read(0, os.fstat(0).st_size).split())))',
    '/dev/stdin': 'print(sum(map(int, open("/dev/stdin"))), file=open(1, "w"))',
    'input.txt':
      'import sys\nsys.stdin = open("../input.txt")\ninput = sys.stdin.readline\nif __name__ == "__main__": print(int(input()) + int(input()))',
    'state left behind':
      'import builtins, sys\nbuiltins.total = getattr(builtins, "total", 0) + sum(map(int, sys.stdin))\nprint(total)\nsys.stdout.close()',
  },
  javascript: {
    '/dev/stdin and return': `\uFEFFconst path = process.platform === 'linux' ? '/dev/stdin' : 'nothing';
      const [a, b] = require('fs').readFileSync(path).toString().split('\\n');
      console.log(+a + +b); return; console.log(0);`,
    'descriptor 0 and exit': `const [a, b] = structuredClone(require('node:fs').readFileSync(0, 'utf8').split('\\n'));
      try { process.stdout.write(\`\${+a + +b}\`); process.exit(); } finally { console.log(0); }`,
    'input.txt': `const { unused } = require('http');
      const [a, b] = \`\${require('fs').readFileSync(__dirname + '/input.txt')}\`.split('\\n');
      console.log('%d', +a + +b);`,
    'readline and state left behind': `globalThis.total ??= 0;
      require('readline').createInterface({ input: process.stdin })
        .on('line', (line) => { total += +line; }).on('close', () => console.log(total));`,
    'readline with await': `(async () => { let total = 0;
      for await (const line of require('readline').createInterface({})) total += +line;
      console.log(total); process.exit(0); })();`,
    'stdin events': `let text = ''; process.stdin.setEncoding('utf8');
      process.stdin.on('data', (data) => { text += data; });
      process.stdin.on('end', () => console.log(text.split('\\n').reduce((a, b) => a + +b, 0)));`,
  },
  cpp: {
    'bits/stdc++.h and state left behind': `\uFEFF#include <bits/stdc++.h>
      int total; int main() { for (int n; std::cin >> n;) total += n; std::cout << total; exit(0); }`,
    'freopen and a global named stack': `#include <cstdio>\n#include <vector>
      using namespace std; vector<int> stack(2);
      int main() { freopen("input.txt", "r", stdin); scanf("%d %d", &stack[0], &stack[1]);
        int sum[] = {stack[0] + stack[1] + stack.size() - 2}; printf("%d", *sum); }`,
  },
};

/** Each misbehaves as its input says, and otherwise prints 1. The crash is on line 3. */
const misbehavers: Record<string, { source: string; crash: RegExp }> = {
  python: {
    source: `mode, held = input(), []
while mode == "timeout": pass
if mode == "crash": held[0]
while mode == "flood": print("x" * 999)
while mode == "memory": held.append(bytes(1 << 24))
print(1)`,
    crash: /^Traceback.*\n {2}File "solution.py", line 3.*\n.*held\[0\]\n.*\nIndexError.*\n$/,
  },
  javascript: {
    source: `const mode = require('fs').readFileSync(0, 'utf8'), held = [];
      while (mode === 'timeout');
      if (mode === 'crash') (async () => held[0].length)();
      while (mode === 'flood') console.log('x'.repeat(999));
      while (mode === 'memory') held.push(new Uint8Array(1 << 24));
      console.log(1);`,
    crash: /^TypeError.*(\n.*solution\.js:3:.*)+$/,
  },
  cpp: {
    source: `#include <cassert>\n#include <cstdio>
      char *volatile held; int main() { volatile char mode = getchar(); assert(mode != 'c');
        while (mode == 't');
        while (mode == 'f') printf("%999d", 1);
        while (mode == 'm') held = new char[1 << 24];
        puts("1"); }`,
    crash: /Assertion failed.*solution\.cpp.*3/,
  },
};

const miswritten: Record<string, [string, RegExp]> = {
  python: ['a = 1\nif a\n', /^ {2}File "solution.py", line 2[\s\S]*SyntaxError/],
  javascript: ['let a;\nlet b = ;', /^SyntaxError[\s\S]*solution\.js:2/],
  cpp: ['int main() {\n  oops;\n}', /^solution\.cpp:2:.*oops/],
};

for (const language of ['python', 'javascript', 'cpp'] as const) {
  test.describe(language, () => {
    for (const [style, source] of Object.entries(adders[language])) {
      test(`runs a solution with ${style}`, async () => {
        expect(await check(language, source, ['1\n2\n', '30\n4\n'])).toEqual(printed('3', '34'));
      });
    }

    test('reports a compile error, without loading anything again', async () => {
      const [source, message] = miswritten[language];
      expect((await check(language, source)).compileError).toMatch(message);
      requests.length = 0;
      await check(language, source);
      expect(requests).toEqual([]);
    });

    test('stops a program that misbehaves, and then runs the next case', async () => {
      const { source, crash } = misbehavers[language];
      const endings = ['crash', 'flood', 'memory', 'timeout', 'exit'];
      const { runs = [] } = await check(language, source, endings);
      expect(runs.map((run) => run.ending)).toEqual(endings);
      expect(runs[0]?.stderr).toMatch(crash);
      expect(runs[4]?.stdout).toBe('1');
    });
  });
}

test('solutions see no network and no storage', async () => {
  const python = 'import js\nprint(hasattr(js, "fetch"), hasattr(js, "indexedDB"))';
  expect(await check('python', python)).toEqual(printed('False False'));
  const javascript = 'console.log([typeof fetch, typeof indexedDB])';
  expect(await check('javascript', javascript)).toEqual(printed("[ 'undefined', 'undefined' ]"));
});

test('closing rejects a run in flight', async () => {
  const outcome = await page.evaluate(async () => {
    const { signal } = new AbortController();
    const options = { site: new URL(location.href), signal, onDownload() {} };
    const built = await runners.buildInBrowser('javascript', 'for (;;);', options);
    if ('compileError' in built) return built;
    setTimeout(() => built.program.close(), 100);
    return built.program.run('').catch((error: Error) => error.name);
  });
  expect(outcome).toBe('AbortError');
});

test('a download can be stopped, and counts up to the size announced', async ({ page }) => {
  await page.goto(siteUrl);
  const { stopped, size, progress } = await page.evaluate(async () => {
    const site = new URL(location.href);
    const stop = new AbortController();
    const stopped = await runners
      .buildInBrowser('javascript', '', {
        site,
        signal: stop.signal,
        onDownload: () => stop.abort(),
      })
      .catch((error: Error) => error.name);
    const progress: number[][] = [];
    await runners.buildInBrowser('javascript', '', {
      site,
      signal: new AbortController().signal,
      onDownload: (...bytes) => progress.push(bytes),
    });
    return { stopped, size: await runners.downloadSize('javascript', site), progress };
  });
  expect(stopped).toBe('AbortError');
  expect([progress[0], progress.at(-1)]).toEqual([
    [0, size],
    [size, size],
  ]);
});

test('says why a runtime is unavailable, and works on a retry', async ({ page }) => {
  await page.goto(siteUrl);
  for (const [path, status, unavailable] of [
    ['runtimes/manifest.json', 404, 'missing'],
    ['runtimes/manifest.json', 503, 'download'],
    ['runtimes/javascript/quickjs.wasm', 200, 'download'],
    ['runners/javascript.worker.js', 404, 'worker'],
  ] as const) {
    broken.set(path, status);
    expect(await check('javascript', '', [], page)).toEqual({ unavailable });
    broken.clear();
  }
  expect(await check('javascript', 'console.log(1)', [''], page)).toEqual(printed('1'));
});
