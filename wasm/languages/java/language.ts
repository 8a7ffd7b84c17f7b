import type { ProgrammingLanguage, RuntimeSource } from '../language.js';
import { javaObstacles } from './names.js';

/** `pack/make.mjs` writes these. */
export const runtime: RuntimeSource = {
  entry: 'newgame2/package.json',
  downloads: ['build/java/openjdk.jar'],
  notices: ['build/java/LICENSE.txt'],
};

export const java: ProgrammingLanguage = {
  id: 'java',
  name: 'Java',
  folder: 'java',
  extensions: ['.java'],
  sign: /\bstatic\s+(public\s+)?void\s+main\b/,
  debugLine:
    'System.out.println("@ " + turn + " " + i + " " + r + " " + c + " " + d + " " + stack[r][c]);',
  page: { compiler: 'java', runner: 'java', runtime, slowdown: 20 },
  obstacles: javaObstacles,
};
