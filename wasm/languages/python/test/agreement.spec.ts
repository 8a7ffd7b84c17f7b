import { expect } from '@playwright/test';
import { test, testAgreement, testCompileError, testMisbehaviour } from '../../test/agreement.js';
import { printed } from '../../test/page.js';

const tools = {
  language: 'python',
  file: 'Main.py',
  compile: 'python3 -m py_compile Main.py',
  run: 'python3 Main.py',
};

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
});

testCompileError('python', 'a = 1\nif a\n', /^ {2}File "solution.py", line 2[\s\S]*SyntaxError/);

testMisbehaviour(
  'python',
  `mode, held = input(), []
while mode == "timeout": pass
if mode == "crash": held[0]
while mode == "flood": print("x" * 999)
while mode == "memory": held.append(bytes(1 << 24))
print(1)`,
  /^Traceback.*\n {2}File "solution.py", line 3.*\n.*held\[0\]\n.*\nIndexError.*\n$/,
);

test('Python in the page sees no network and no storage', async ({ inPage }) => {
  const source = 'import js\nprint(hasattr(js, "fetch"), hasattr(js, "indexedDB"))';
  expect(await inPage('python', source)).toMatchObject(printed('False False'));
});
