import type { ProgrammingLanguage } from '../language.js';

const cHeader = String.raw`^\s*#\s*include\s*<stdio\.h>`;
/** Many write C++ with C's headers alone. Its `bool`, references and bare struct names tell. */
const signsOfCpp = [
  String.raw`^\s*#\s*include\s*<(\w+|bits/.*)>|^\s*using\s+namespace\b`,
  String.raw`${cHeader}(?<!stdbool[^]*)(?![^]*(stdbool|define\s+(bool|true)|typedef.*bool))[^]*\b(bool|true)\b`,
  String.raw`${cHeader}[^]*\bint\s*&\s*\w`,
  String.raw`${cHeader}[^]*^struct\s+(?<name>\w+)\s*\{(?![^]*typedef)[^]*^\s*\k<name>\s`,
];

export const cpp: ProgrammingLanguage = {
  id: 'cpp',
  name: 'C++',
  folder: 'cpp',
  extensions: ['.cpp', '.cc', '.cxx'],
  sign: new RegExp(signsOfCpp.join('|'), 'm'),
  debugLine:
    'printf("@ %d %d %d %d %d", turn, i, r, c, d); for (int p : stack[r][c]) printf(" %d", p); puts("");',
  page: {
    compiler: 'clang',
    runner: 'wasi',
    runtime: {
      entry: '@yowasp/clang',
      optionalPackage: '@yowasp/clang',
      downloads: [
        'bundle.js',
        'llvm.core.wasm',
        'llvm.core2.wasm',
        'llvm.core3.wasm',
        'llvm.core4.wasm',
        'llvm-resources.tar',
      ],
      notices: ['../README.md', '../package.json'],
    },
  },
};

export const c: ProgrammingLanguage = {
  ...cpp,
  id: 'c',
  name: 'C',
  extensions: ['.c'],
  sign: /^\s*#\s*include\s*[<"]/m,
  debugLine:
    'printf("@ %d %d %d %d %d", turn, i, r, c, d); for (int h = 0; h < height[r][c]; h++) printf(" %d", stack[r][c][h]); puts("");',
};
