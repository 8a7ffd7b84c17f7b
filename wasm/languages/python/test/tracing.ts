import { testTraces } from '../../test/tracing.js';

/** One snapshot, at the first statement of a line. */
const at = (line: number) => ({ site: 100 * line, siteVisits: 2 });

testTraces('python', {
  'each statement, and each test of a loop': {
    source: `"""A docstring."""
for i in range(2):
    if i == 0: continue
    elif i == 1: a = [j for j in range(3)]; b = 0
while i: i -= 1`,
    trace: '200 300 301 200 300 400 401 402 200 500 501 500',
  },
  'what the plan asks for': {
    source: 'same, other = [1], 0\nfor i in range(9):\n    pass',
    plan: { from: 2, visits: 1, site: 300, siteVisits: 2, names: ['same', 'i'] },
    trace: '100 200 300 @1 same=[1] i=0 200 @1 same i 300 @1 same i=1 !{"kind":"stopped"}',
  },
  'locals, outer variables and globals, but no function or module': {
    source: `import sys
top, read = 1, sys.stdin.readline
def outer(held):
    def inner(top):
        pass
    (lambda: inner(3))()
outer(2)`,
    plan: at(5),
    trace: '100 200 300 700 400 600 500 @3 top=3 held=2',
  },
  containers: {
    source: `from collections import *; import enum
a, b, c = [[1, 2, 3, 4, 5], (True, "x", None, 0.5)], [deque([1]), deque()], defaultdict(list, {(0, 1): [2]})
d, e, f = namedtuple("P", "r c")(1, 2), enum.Enum("E", "A B").B, [[[[[[[1]]]]]]]
pass`,
    plan: at(4),
    trace:
      '100 101 200 300 400 @1 a=[[1,2,3,4],[true,"x",null,null]] b=[[1],[]] c={"#map":[[[0,1],[2]]]} d={"r":1,"c":2} e=2 f=[[[[[[null]]]]]]',
  },
  'objects that refer to each other': {
    source: `class Piece: __slots__ = ("up", "down")
class Cell: pass
a, b = Piece(), Cell(); a.up = b; b.down = a; b = [b]
pass`,
    plan: at(4),
    trace:
      '100 101 200 201 300 301 302 303 400 @1 a={"#":1,"up":{"#":2,"down":{"#":1}}} b=[{"#":2,"down":{"#":1,"up":{"#":2}}}]',
  },
  'an endless loop that catches everything': {
    source: 'print(1)\nwhile True:\n    try: pass\n    except: pass',
    plan: { steps: 3 },
    trace: '100 200 300 !{"kind":"stopped"}',
    stdout: '1',
  },
  'a bad index': {
    source: 'def f(r, c):\n    return grid[0][0] + grid[r][c + 1]\ngrid = [[0, 0]]\nf(0, 1)',
    ending: { line: 2, kind: 'index', name: 'grid[r]', index: 2, size: 2 },
  },
  'a bad index in a thread': {
    source: 'import threading\ndef f(): a = [0]; a[-2] = 1\nthreading.Thread(target=f).start()',
    ending: { line: 2, kind: 'index', name: 'a', index: -2, size: 1 },
  },
  'an empty list': {
    source: 'a = []\na.pop()',
    ending: { line: 2, kind: 'empty', name: 'a' },
  },
  'a missing item': {
    source: 'a = []\na.index(1)',
    ending: { line: 2, kind: 'missing', name: 'a' },
  },
  None: { source: 'a = [].reverse()\na[0]', ending: { line: 2, kind: 'null', name: 'a' } },
  'endless recursion': { source: 'def f(): f()\nf()', ending: { line: 1, kind: 'recursion' } },
  'another crash': {
    source: 'raise OSError("no\\nmore")',
    ending: { line: 1, kind: 'other', message: 'OSError: no' },
  },
});
