import { expect } from '@playwright/test';
import { test } from '../../test/agreement.js';
import { testTraces } from '../../test/tracing.js';

/** One snapshot, at the first statement of a line. */
const at = (line, names = []) => ({ site: 100 * line, siteVisits: 1, names });
const stopped = '!{"kind":"stopped"}';

testTraces('cpp', {
  'loops in macros, bodies without braces, and cases': {
    source: `#define REP(i, n) for (int i = 0; i < n; i++)
      int total, one[] = {1}; int twice(int n) { return 2 * n; }
      int main() { int unset; int total{7};
        REP(i, 2)
          if (i == 5 or not i) continue;
          else switch (i) { case 1: for (int n : one) total = twice(n); }
        do total--;
        while (total > 0);
      }`,
    plan: { site: 700, siteVisits: 9 },
    trace:
      '300 301 400 401 500 501 401 500 600 601 602 200 401 700 @1 total=2 one=[1] 800 700 @1 total=1 one 800',
  },
  'the containers and classes of a solution': {
    source: `#include <deque>\n#include <map>\n#include <stack>\n#include <string>\n#include <tuple>
      #include <vector>
      using namespace std;
      class Piece { int r = 1, c = 2; public: Piece* above = nullptr; };
      Piece pieces[2]; stack<pair<pair<int,int>,char>> pile; map<pair<int, int>, deque<bool>> cells;
      void show(Piece* all, int& n, string text, tuple<int, long> both, vector<int> many) {
        all[n].above->above; }
      int main() { int n = 1; pieces[1].above = &pieces[1]; pile.push({{1, 2}, 'a'}); cells[{1, 2}] = {true};
        show(pieces, n, "a\\"", {3, 4}, vector<int>(9)); }`,
    plan: { ...at(11, ['all', 'n', 'text', 'both', 'many', 'pile', 'cells']), from: 5 },
    trace: [
      '1200 1201 1202 1203 1300 1100 @2',
      'all=[{"#":1,"r":1,"c":2,"above":null},{"#":2,"r":1,"c":2,"above":{"#":2}}]',
      'n=1 text="a\\u0022" both=[3,4] many=[0,0,0,0]',
      'pile=[{"first":{"first":1,"second":2},"second":97}] cells={"#map":[[{"first":1,"second":2},[true]]]}',
      stopped,
    ].join(' '),
  },
  'local structs, arrays of variable length, fields and captures': {
    source: `struct Game { int turn = 3; void play(int n); } game;
      void Game::play(int n) { struct Cell { int top; }; Cell cells[n][n]; cells[0][0].top = 5;
        int** rows = new int*[n]{new int[2]{6, 7}}; auto move = [&](int i) {
          return rows[0][i]; }; move(1); }
      int main() { game.play(1); }`,
    plan: { ...at(4), from: 4, visits: 1 },
    trace: `500 200 201 300 301 @2 turn=3 n=1 cells=[[{"top":5}]] rows=[[6,7]] game={"turn":3} 401 @2 turn n cells rows game 400 @3 turn n rows i=1 game ${stopped}`,
  },
});

testTraces('c', {
  'structs, lists and blocks': {
    source: `#include <stdlib.h>
      typedef struct Node { int id; struct Node* next; } Node, *Link; struct { Link top; } cell[1];
      void show(int grid[][2], Node* pool, Node* wild) {
        grid[0][0] = pool[0].id + pool->id; }
      int main(void) { int grid[1][2] = {{1, 2}}; Node* pool = calloc(2, sizeof(Node));
        pool[0].next = cell[0].top = &pool[1]; show(grid, pool, (Node*)-64); }`,
    plan: at(4),
    trace: [
      '500 501 600 601 400 @2 grid=[[1,2]]',
      'pool=[{"#":1,"id":0,"next":{"#":2,"id":0,"next":null}},{"#":2,"id":0,"next":null}]',
      'wild=null cell=[{"#":3,"top":{"#":2,"id":0,"next":null}}]',
      stopped,
    ].join(' '),
  },
});

test('cpp gives each crash its line', async ({ inPage, atTerminal }) => {
  const source = `#include <cstdio>\n#include <vector>
    struct Piece { int r; } H[10], *none; std::vector<int> pile[2];
    int again(int n) { return again(n) + 1; }
    int forgets(int n) { if (n < 0) return 1; }
    int main() { int mode; scanf("%d", &mode);
      if (mode == 0) for (int i = 1; i <= 10; i++) H[i].r = i;
      if (mode == 1) pile[1][pile[1].size() - 1] = 0;
      if (mode == 2) pile[0].pop_back();
      if (mode == 3) none->r = 1;
      if (mode == 4) again(0);
      if (mode == 5) forgets(0);
      if (mode == 6) printf("%d", mode / H[0].r); }`;
  const endings = [
    { line: 7, kind: 'index', name: 'H', index: 10, size: 10 },
    { line: 8, kind: 'index', name: 'pile[1]', index: -1, size: 0 },
    { line: 9, kind: 'empty', name: 'pile[0]' },
    { line: 10, kind: 'null', name: 'none' },
    { line: 4, kind: 'recursion' },
    { line: 5, kind: 'other', message: 'the function ends without returning a value' },
    { line: 13, kind: 'other', message: 'it divides by zero' },
  ];
  const plan = { steps: 1e7, from: 0, visits: 0, site: 0, siteVisits: 0, names: [], width: 1 };
  const cases = endings.map((_, mode) => ({ input: `${mode}`, plan }));
  for (const check of [inPage, atTerminal]) {
    const { runs } = await check('cpp', source, [...cases, '0']);
    const plain = runs.pop();
    expect(runs.map(({ trace }) => JSON.parse(trace.split('!').at(-1)))).toEqual(endings);
    expect(plain.ending).toBe('crash');
    expect(plain.stderr).toContain('line 7: index 10 is out of range for H, whose size is 10');
  }
});
