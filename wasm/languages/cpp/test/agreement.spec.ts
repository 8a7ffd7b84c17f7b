import { testAgreement, testCompileError, testMisbehaviour } from '../../test/agreement.js';

const tools = {
  language: 'cpp',
  file: 'Main.cc',
  compile: 'g++ -std=gnu++17 -DONLINE_JUDGE Main.cc -o Main',
  run: './Main',
};

testAgreement(tools, {
  'bits/stdc++.h and state left behind': `\uFEFF#include <bits/stdc++.h>
      int total; int main() { for (int n; std::cin >> n;) total += n; std::cout << total; exit(0); }`,
  'freopen and a global named stack': {
    leftover: 'input.txt',
    source: `#include <cstdio>\n#include <vector>
      using namespace std; vector<int> stack(2);
      int main() { freopen("input.txt", "r", stdin); scanf("%d %d", &stack[0], &stack[1]);
        int sum[] = {stack[0] + stack[1] + stack.size() - 2}; printf("%d", *sum); }`,
  },
});

testCompileError('cpp', 'int main() {\n  oops;\n}', /^solution\.cpp:2:.*oops/);

testMisbehaviour(
  'cpp',
  `#include <cassert>\n#include <cstdio>
      char *volatile held; int main() { volatile char mode = getchar(); assert(mode != 'c');
        while (mode == 't');
        while (mode == 'f') printf("%999d", 1);
        while (mode == 'm') held = new char[1 << 24];
        puts("1"); }`,
  /Assertion failed.*solution\.cpp.*3/,
);
