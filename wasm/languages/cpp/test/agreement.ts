import { testAgreement, testCompileError, testMisbehaviour } from '../../test/agreement.js';

const gxx = {
  language: 'cpp',
  file: 'Main.cc',
  compile: 'g++ -std=gnu++17 -DONLINE_JUDGE Main.cc -o Main',
  run: './Main',
};

const gcc = {
  language: 'c',
  file: 'Main.c',
  compile: 'gcc -std=gnu11 -O2 -fpermissive -DONLINE_JUDGE Main.c -o Main',
  run: './Main',
};

/** A program that reads `a` and `b`, does `middle`, and prints their sum. */
const adding = (before, middle = '') => `#include <stdio.h>\n${before}
  int main() { int a, b; scanf("%d %d", &a, &b); ${middle} printf("%d", a + b); }`;

testAgreement(gxx, {
  'bits/stdc++.h, __gcd and state left behind': `\uFEFF#include <bits/stdc++.h>
      int total; int main() { for (int n; std::cin >> n;) total += n;
        std::cout << total * std::__gcd(3, 4); exit(0); }`,
  'freopen and a global named stack': {
    leftover: 'input.txt',
    source: `#include <cstdio>\n#include <vector>
      using namespace std; vector<int> stack(2);
      int main() { freopen("input.txt", "r", stdin); scanf("%d %d", &stack[0], &stack[1]);
        int sum[] = {stack[0] + stack[1] + stack.size() - 2}; printf("%d", *sum); }`,
  },
  'globals that only libc++ declares, and habits that only GCC allows': `#include <iostream>
      #include <set>
      using namespace std;
      int visit[2], y1, index, array[2], count, map; struct list { int map; } one; set<int> seen;
      main() { cin >> visit[0] >> y1; int n = y1, grid[n][n] = {0};
        count = seen.count(1) + index + array[1] + map + one.map + grid[n - 1][n - 1];
        cout << visit[0] + y1 + count + abs(0); system("pause"); }`,
  'globals named left and time, with no header that declares them': adding(
    '#include <vector>\nusing namespace std; int left, time; vector<int> right;',
    'right.reserve(1); fill(&left, &left, 0); right[0] = left + time; a += right[0];',
  ),
  'reverse without <algorithm>': {
    source: adding('#include <vector>', 'std::vector<int> v(2); reverse(v.begin(), v.end());'),
    does: 'compile-error',
  },
  'deque without <deque>': {
    source: adding('#include <vector>\nusing namespace std; deque<int> pile;'),
    does: 'compile-error',
  },
  'memset without <cstring>': {
    source: adding('#include <string>', 'int v[2]; memset(v, 0, sizeof v);'),
    does: 'compile-error',
  },
  'a peek off the edge, an address past the end, and a name in Hangul': adding(
    'int 판[2][2]; int sum(int* i, int* end) { return i == end ? 0 : *i + sum(i + 1, end); }',
    'int r = -1; if (판[r][0] == 2 || r < 0) a += sum(&판[1][0], &판[1][2]);',
  ),
  'an index past the end, which passes by luck': {
    source: adding('struct { struct { int r; } H[10]; int spare; } all;', 'all.H[10].r = 1;'),
    inPage: 'crash',
    atTerminal: 'crash',
  },
  'a long function that calls itself for each turn': adding(
    `int cells[2][2]; int play(int turn) {
      ${'if (cells[turn % 2][0] == 1) cells[1][turn % 2]++;'.repeat(80)}
      return turn > 1000 ? 0 : play(turn + 1); }`,
    "int seen['a'] = {}; a += seen['b' - 'a'] + play(1);",
  ),
  'recursion too deep for a browser': {
    source: adding('int play(int n) { return n > 99999 ? 0 : play(n + 1); }', 'play(1);'),
    inPage: 'unsupported',
  },
  exceptions: {
    source: adding('', 'try { throw 1; } catch (int) {}'),
    inPage: 'unsupported',
  },
  'a header that WebAssembly lacks': {
    source: adding('#include <sys/mman.h>'),
    inPage: 'unsupported',
  },
  'a source that cannot be instrumented': adding(
    '#include <limits.h>\n#ifdef INT_MAX\n#define NONE 0\n#endif',
    'a += NONE;',
  ),
});

testAgreement(gcc, {
  'what only C allows': `#include <stdio.h>
      int new[2], index, y1; inline int zero() { return 0; }
      int less(const void* a, const void* b) { return zero(); }
      main() { register int i; int* class = malloc(8); memset(class, 0, 8);
        for (i = 0; i < 2; i++) scanf("%d", &new[i]);
        qsort(class, 2, 4, less); printf("%d", new[0] + new[1] + class[1] + index + y1); }`,
  'what only C++ allows': { source: adding('', 'int& c = a;'), does: 'compile-error' },
  'a chosen status': { source: adding('', 'puts("7"); return 3;'), does: 'status 3: 7' },
});

testCompileError('cpp', 'int main() {\n  oops;\n}', /^solution\.cpp:2:.*oops/);

testMisbehaviour(
  'cpp',
  `#include <cassert>\n#include <cstdio>
      char *volatile held; int main() { volatile char mode = getchar(); assert(mode != 'c');
        if (mode == 't') for (printf("looping");;);
        while (mode == 'f') printf("%999d", 1);
        while (mode == 'm') held = new char[1 << 24];
        puts("1"); }`,
  /Assertion failed.*solution\.cpp.*3/,
  'looping',
);
