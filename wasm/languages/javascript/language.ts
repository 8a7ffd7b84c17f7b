import type { ProgrammingLanguage } from '../language.js';

export const javascript: ProgrammingLanguage = {
  id: 'javascript',
  name: 'JavaScript',
  folder: 'javascript',
  extensions: ['.js', '.cjs', '.mjs'],
  sign: /\brequire\(|\bconsole\.log\(/,
  debugLine: 'console.log("@", turn, i, r, c, d, ...stack[r][c]);',
  page: {
    compiler: 'javascript',
    runner: 'javascript',
    slowdown: 20,
    runtime: {
      entry: 'quickjs-wasi/quickjs.wasm',
      downloads: ['quickjs.wasm', 'extensions/structured-clone/structured-clone.so'],
      notices: ['LICENSE'],
    },
  },
};
