import type { ProgrammingLanguage } from '../language.js';

export const python: ProgrammingLanguage = {
  id: 'python',
  name: 'Python',
  folder: 'python',
  extensions: ['.py'],
  sign: /^\s*def \w+\(.*:\s*(#.*)?$|\bmap\(int\s*,|^import sys\b/m,
  debugLine: 'print("@", turn, i, r, c, d, stack[r][c])',
  page: {
    compiler: 'python',
    runner: 'python',
    slowdown: 3,
    runtime: {
      entry: 'pyodide',
      optionalPackage: 'pyodide',
      downloads: [
        'pyodide.mjs',
        'pyodide.asm.mjs',
        'pyodide.asm.wasm',
        'pyodide-lock.json',
        'python_stdlib.zip',
      ],
      notices: ['README.md', 'package.json'],
    },
  },
};
