import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { afterAll, afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { type Build, type Program, runLimits } from '../../runner/program.js';
import { MissingTool } from '../../runner/terminal/family.js';
import { commandProgram } from '../../runner/terminal/local-program.js';
import { buildSource } from '../at-terminal.js';

vi.setConfig({ testTimeout: 30_000 });

const folder = mkdtempSync(join(tmpdir(), 'local-program-test-'));
afterAll(() => rmSync(folder, { recursive: true }));
afterEach(() => vi.unstubAllEnvs());

function buildText(name: string, source: string | Buffer): Promise<Build> {
  writeFileSync(join(folder, name), source);
  return buildSource(join(folder, name));
}

async function programOf(name: string, source: string | Buffer): Promise<Program> {
  const built = await buildText(name, source);
  if ('compileError' in built) throw new Error(built.compileError);
  onTestFinished(() => built.program.close());
  return built.program;
}

function nodeCommand(script: string): Program {
  const program = commandProgram([process.execPath, '-e', script]);
  onTestFinished(() => program.close());
  return program;
}

/** Text with a comment in CP949 where it says `KOREAN`. */
function inCp949(source: string): Buffer {
  return Buffer.from(source.replace('KOREAN', '\xb8\xbb \xc0\xcc\xb5\xbf'), 'latin1');
}

describe('ordinary solutions', () => {
  test.each<[string, string | Buffer]>([
    [
      'newer.cc',
      '#include <cstdio>\nconsteval int two() { return 2; }\nint main() { int a, b; if (scanf("%d %d", &a, &b) == two()) printf("%d", a + b); }',
    ],
    [
      'freopen.c',
      '#include <stdio.h>\nint main() { int a, b; freopen("../input.txt", "r", stdin); scanf("%d %d", &a, &b); printf("%d", a + b); }',
    ],
    [
      'any name.java',
      inCp949(`package boj.gold; // KOREAN
        public class Boj17837 { public static void main(String[] args) throws Exception {
          var in = new java.util.Scanner(new java.io.File("res/sample.txt"));
          System.out.println(in.nextInt() + in.nextInt()); } }`),
    ],
    [
      'cp949.py',
      inCp949('# coding: cp949\n# KOREAN\nprint(sum(map(int, open(0).read().split())))'),
    ],
    [
      'leftover.py',
      '\uFEFFimport sys\nsys.stdin = open("입력.txt")\nif __name__ == "__main__":\n  print(sum(map(int, input().split())))\n  exit()\nprint(0)',
    ],
    [
      'beside.js',
      'const [a, b] = require("fs").readFileSync(__dirname + "/in.txt", "utf8").split(" "); console.log(+a + +b);',
    ],
  ])('%s reads its own case while others run', async (name, source) => {
    const program = await programOf(name, source);
    const runs = await Promise.all([1, 2, 3].map((n) => program.run(`${n} 10\n`)));
    expect(runs.map(({ ending, stdout }) => [ending, stdout.trim()])).toEqual([
      ['exit', '11'],
      ['exit', '12'],
      ['exit', '13'],
    ]);
  });
});

describe('failures', () => {
  test.each([
    ['a.cpp', 'int main() {\n  oops;\n}', /solution\.cpp:2:.*oops(?![\s\S]*-Wno-)/],
    ['a.java', 'class Main {\n  oops\n}', /Main\.java:2:/],
    ['a.py', 'a = 1\nif a\n', /^ {2}File "solution\.py", line 2[\s\S]*SyntaxError/],
    ['a.js', 'let a;\nlet a;', /^solution\.js:2[\s\S]*SyntaxError/],
  ])('%s does not compile', async (name, source, message) => {
    expect(await buildText(name, source)).toMatchObject({
      compileError: expect.stringMatching(message),
    });
  });

  test("a traceback has only the learner's frames", async () => {
    const run = await (await programOf('crash.py', 'print(1)\n[][0]\n')).run('');
    expect(run).toMatchObject({ ending: 'crash', stdout: expect.stringMatching(/^1\s+$/) });
    expect(run.stderr.match(/File .*/g)).toEqual(['File "solution.py", line 2, in <module>']);
  });

  test('a flood is cut at the limit, but standard error is free', async () => {
    const flood = await (await programOf('flood.py', 'while True: print("x" * 99)')).run('');
    expect([flood.ending, flood.stdout.length]).toEqual(['flood', runLimits.outputBytes]);
    const chatter = await nodeCommand('console.error("x".repeat(5e6))').run('');
    expect(chatter.ending).toBe('exit');
  });

  test('an unknown extension and missing tools are named', async () => {
    await expect(buildText('a.rs', '')).rejects.toThrow('no known language');
    vi.stubEnv('PATH', folder);
    await expect(buildText('a.cpp', '')).rejects.toEqual(new MissingTool('g++'));
    const program = commandProgram(['pypy3']);
    await expect(program.run('')).rejects.toEqual(new MissingTool('pypy3'));
    await program.close();
  });
});

describe('a warm runtime', () => {
  const source = `import os, time
mode = input()
print(os.getpid(), end="")
if mode == "die": os.kill(os.getpid(), 9)
if mode == "sleep": time.sleep(0.5)
while mode == "loop": pass`;

  test('is kept between cases, replaced when it ends, and bypassed by a plain run', async () => {
    const program = await programOf('warm.py', source);
    const runs = [];
    for (const mode of ['a', 'b', 'die', 'loop', 'c']) runs.push(await program.run(mode));
    runs.push(await program.run('d', { plain: true }));
    const pids = [...new Set(runs.map(({ stdout }) => stdout))];
    expect(runs.map(({ ending, stdout }) => `${ending} ${pids.indexOf(stdout)}`)).toEqual([
      'exit 0',
      'exit 0',
      'crash 0',
      'timeout 1',
      'exit 2',
      'exit 3',
    ]);
    expect(pids).not.toContain('');
  });

  test.each([false, true])('counts no sleep as processor time (plain: %s)', async (plain) => {
    const program = await programOf('warm.py', source);
    expect((await program.run('sleep', { plain })).milliseconds).toBeLessThan(500);
  });
});

test('a command runs in the current folder, with no shell', async () => {
  const program = commandProgram([
    process.execPath,
    '-p',
    'process.cwd() + process.argv[1]',
    '$A *',
  ]);
  onTestFinished(() => program.close());
  expect((await program.run('')).stdout.trim()).toBe(`${process.cwd()}$A *`);
});

describe.skipIf(process.platform === 'win32')('with process groups', () => {
  const pidFile = join(folder, 'grandchild');
  const startGrandchild = `
    require('child_process').spawn('sh', ['-c', 'echo $$ "$PWD" > ${pidFile}; exec sleep 60'], { stdio: 'inherit' });`;

  async function startedGrandchild(): Promise<{ pid: number; cwd: string }> {
    const [, pid, cwd = ''] = await vi.waitUntil(
      () => existsSync(pidFile) && /(\d+) (.+)/.exec(readFileSync(pidFile, 'utf8')),
      10_000,
    );
    rmSync(pidFile);
    return { pid: Number(pid), cwd };
  }

  /** A zombie counts as gone: in a container there may be nothing to reap it. */
  async function expectGone(pid: number): Promise<void> {
    const state = () => spawnSync('ps', ['-o', 'stat=', '-p', `${pid}`]).stdout.toString();
    await expect.poll(state, { timeout: 10_000 }).toMatch(/^\s*(Z|$)/);
  }

  test('a signal is named', async () => {
    const run = await nodeCommand('process.kill(process.pid, "SIGKILL")').run('');
    expect(run).toMatchObject({ ending: 'crash', stdout: '', stderr: 'SIGKILL' });
  });

  test('runaway memory is stopped', async () => {
    const script = 'globalThis.held = Buffer.alloc(600 << 20, 1); setInterval(() => {}, 1000)';
    expect((await nodeCommand(script).run('')).ending).toBe('memory');
  });

  test.each([
    [
      'exit',
      `while (!require('fs').existsSync('${pidFile}') || !require('fs').statSync('${pidFile}').size); process.exit()`,
    ],
    ['timeout', 'setInterval(() => {}, 1000)'],
  ])('no grandchild outlives an ending by %s', async (ending, rest) => {
    expect((await nodeCommand(startGrandchild + rest).run('')).ending).toBe(ending);
    await expectGone((await startedGrandchild()).pid);
  });

  test('closing stops the runs and removes the folder', async () => {
    const program = await programOf('parent.js', startGrandchild);
    const rejected = expect(program.run('', { plain: true })).rejects.toThrow();
    const { pid, cwd } = await startedGrandchild();
    await program.close();
    await rejected;
    await expect(program.run('')).rejects.toThrow();
    expect(existsSync(cwd)).toBe(false);
    await expectGone(pid);
  });

  test.each(['SIGINT', 'SIGTERM', 'SIGKILL'] as const)(
    '%s to the checker stops them too',
    async (signal) => {
      const [solution, checker] = [join(folder, 'parent.js'), join(folder, 'checker.mjs')];
      writeFileSync(solution, `${startGrandchild} for (;;);`);
      await build({
        stdin: {
          contents: `import { buildSource } from '../at-terminal.js';
          buildSource(process.argv[2]).then(({ program }) => program.run(''));`,
          resolveDir: fileURLToPath(new URL('.', import.meta.url)),
        },
        bundle: true,
        platform: 'node',
        format: 'esm',
        banner: {
          js: "const require = process.getBuiltinModule('module').createRequire(import.meta.url);",
        },
        outfile: checker,
      });
      const child = spawn(process.execPath, [checker, solution], {
        env: { ...process.env, TMPDIR: folder },
      });
      const { pid, cwd } = await startedGrandchild();
      child.kill(signal);
      expect(await once(child, 'exit')).toEqual([null, signal]);
      expect(existsSync(cwd)).toBe(signal === 'SIGKILL');
      await expectGone(pid);
    },
  );
});
