import { expect, test } from 'vitest';
import { startMachine } from './machine.js';

const machine = startMachine();
const plan = { steps: 1000, from: 0, visits: 0, site: 0, siteVisits: 1, names: [], width: 3 };

/** The body starts on line 2. */
function trace(body, changes = {}, members = '') {
  const source = `import java.util.*; class Main { public static void main(String[] args) {\n${body}\n}\n${members} }`;
  const run = machine.trace(machine.compile(source), '', { ...plan, ...changes });
  return { ...run, records: run.trace.trimEnd().split('\n') };
}

test('each statement and each test is a step, even on one line', () => {
  const { records } = trace('for (int i = 0; i < 2; i++) if (i > 0) args = null;\nreturn;');
  expect(records.join(' ')).toBe('200 201 202 204 201 202 203 204 201 300');
});

test('the plan chooses the snapshots, and stops the program', () => {
  const body = 'System.out.print(7);\nint same = 5;\nfor (int i = 0; ; i++)\nargs = null;';
  const run = trace(body, { site: 500, siteVisits: 2, names: ['i', 'same'] });
  expect(run).toMatchObject({ ending: 'exit', stdout: '7' });
  expect(run.records.join(' ')).toBe(
    '200 300 400 500 @1 i=0 same=5 401 500 @1 i=1 same !{"kind":"stopped"}',
  );
  expect(trace(body, { steps: 2, from: 1, visits: 1 }).records.join(' ')).toBe(
    '200 300 @1 args=[] !{"kind":"stopped"}',
  );
});

test('a snapshot has the locals, the fields of this and the statics', () => {
  const members = `static boolean[][] red = {{true}}; static Scanner in = new Scanner(""); enum Way { UP, DOWN }
    static class Piece { int row = 1; char mark = 'a'; Way way = Way.DOWN; Piece next = this; }
    Piece piece = new Piece();
    void move(long turn, double weight) {
      var stacks = List.of(new ArrayDeque<>(List.of(piece)), new LinkedList<>(List.of(1, 2, 3, 4)), new Stack<>());
      var map = new TreeMap<>(Map.of(new StringBuilder("말"), new java.awt.Point(2, 3)));
      return; }`;
  const { records } = trace('new Main().move(9, 0.5);', { site: 1000 }, members);
  const piece = '{"#":1,"row":1,"mark":97,"way":1,"next":{"#":1}}';
  expect(records.slice(records.indexOf('1000') + 1, -1).sort()).toEqual([
    '@2',
    'map={"#map":[["말",{"#":2,"x":2,"y":3}]]}',
    `piece=${piece}`,
    'red=[[true]]',
    `stacks=[[${piece}],[1,2,3],[]]`,
    'turn=9',
    'weight=null',
  ]);
});

test.each([
  ['int r = 0; grid[r][4]++;', { kind: 'index', name: 'grid[r]', index: 4, size: 2 }],
  ['pile.get(-1);', { kind: 'index', name: 'pile', index: -1, size: 0 }],
  ['new LinkedList<>().remove(3);', { kind: 'index', index: 3, size: 0 }],
  ['var queue = new ArrayDeque<>(); queue.pop();', { kind: 'empty', name: 'queue' }],
  ['pile = null; pile.clear();', { kind: 'null', name: 'pile' }],
  ['main(args);', { kind: 'recursion' }],
  ['new Scanner("").nextInt();', { kind: 'other', message: 'java.util.NoSuchElementException' }],
])('the crash of %s', (body, crash) => {
  const members =
    'static int[][] grid = new int[1][2]; static List<Integer> pile = new ArrayList<>();';
  const { ending, records } = trace(body, { steps: 1e7 }, members);
  expect([ending, JSON.parse(records.at(-1).slice(1))]).toEqual(['crash', { line: 2, ...crash }]);
});
