import type { ProgrammingLanguage } from '../language.js';

export const java: ProgrammingLanguage = {
  id: 'java',
  name: 'Java',
  folder: 'java',
  extensions: ['.java'],
  sign: /\bstatic\s+(public\s+)?void\s+main\b/,
  debugLine:
    'System.out.println("@ " + turn + " " + i + " " + r + " " + c + " " + d + " " + stack[r][c]);',
};
