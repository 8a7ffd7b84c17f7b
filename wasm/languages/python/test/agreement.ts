import { expect } from '@playwright/test';
import { test, testAgreement, testCompileError, testMisbehaviour } from '../../test/agreement.js';
import { printed } from '../../test/page.js';

const tools = {
  language: 'python',
  file: 'Main.py',
  compile: 'python3 -m py_compile Main.py',
  run: 'python3 Main.py',
};

const add = 'print(int(input()) + int(input()))';
const descend =
  'total = int(input()) + int(input())\ndef down(n): return down(n - 1) if n else total';

testAgreement(tools, {
  'input and exit': '\uFEFFprint(int(input()) + int(input()))\nexit()\nprint(0)',
  'open(0)': 'file = open(0)\nprint(sum(map(int, file)))',
  'sys.stdin.buffer': 'import sys\nsys.stdout.write(str(sum(map(int, sys.stdin.buffer))))',
  'os.read': 'import os\nprint(sum(map(int, os.read(0, os.fstat(0).st_size).split())))',
  '/dev/stdin': 'print(sum(map(int, open("/dev/stdin"))), file=open(1, "w"))',
  'input.txt': {
    leftover: '../input.txt',
    source:
      'import sys\nsys.stdin = open("../input.txt")\ninput = sys.stdin.readline\nif __name__ == "__main__": print(int(input()) + int(input()))',
  },
  'state left behind':
    'import builtins, sys\nbuiltins.total = getattr(builtins, "total", 0) + sum(map(int, sys.stdin))\nprint(total)\nsys.stdout.close()',
  'the deepest recursion that CPython allows': `${descend}\nprint(down(998))`,
  'one call too deep': { source: `${descend}\nprint(down(999))`, does: 'crash' },
  'a raised recursion limit': `import sys\nassert sys.getrecursionlimit() == 1000\nsys.setrecursionlimit(20000)\n${descend}\nprint(down(19998))`,
  'endless recursion under a raised limit': {
    source: 'import sys\nsys.setrecursionlimit(20000)\ndef f(): f()\nf()',
    does: 'crash',
  },
  'main in a thread': `import sys, threading\nsys.setrecursionlimit(10**6)\nthreading.stack_size(1 << 26)\n${descend}\nthreading.Thread(target=lambda: print(down(5000))).start()`,
  'output at exit':
    'import atexit, io, sys\nsys.stdout = io.StringIO()\natexit.register(lambda: sys.__stdout__.write(sys.stdout.getvalue()))\nprint(int(input()) + int(input()))',
  'a buffered stream of its own':
    'import io, sys\nsys.stdout = io.TextIOWrapper(io.BufferedWriter(io.FileIO(1, "w")))\nprint(int(input()) + int(input()))',
  pathlib: {
    leftover: 'in.txt',
    source: 'import pathlib\nprint(sum(map(int, pathlib.Path("in.txt").read_text().split())))',
  },
  'an output file': `print(0, file=open("output.txt", "w"))\n${add}`,
  'a pause': `import os\n${add}\nos.system("pause 2>/dev/null")`,
  'a chosen status': { source: 'print(7)\nexit(-1)', does: 'status 255: 7' },
  'an unguarded input.txt': { source: `open("input.txt")\n${add}`, does: 'crash' },
  'a guarded input.txt': `import os\nif os.path.exists("input.txt"): open("input.txt")\n${add}`,
  'a package that no judge has': { source: `import not_installed\n${add}`, does: 'crash' },
  'a module that Pyodide lacks': { source: `import grp\n${add}`, inPage: 'unsupported' },
  'a no-break space': { source: `if 1:\n\u00a0${add}`, does: 'compile-error' },
});

testCompileError('python', 'a = 1\nif a\n', /^ {2}File "solution.py", line 2[\s\S]*SyntaxError/);

testMisbehaviour(
  'python',
  `mode, held = input(), []
while mode == "timeout": print(end=mode * (not held)); held = [0]
if mode == "crash": held[0]
while mode == "flood": print("x" * 999)
while mode == "memory": held.append(bytes(1 << 24))
print(1)`,
  /^Traceback.*\n {2}File "solution.py", line 3.*\n.*held\[0\]\n.*\nIndexError.*\n$/,
  'timeout',
);

test('Python in the page sees no network and no storage', async ({ inPage }) => {
  const source = 'import js\nprint(hasattr(js, "fetch"), hasattr(js, "indexedDB"))';
  expect(await inPage('python', source)).toMatchObject(printed('False False'));
});
