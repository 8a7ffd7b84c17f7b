import { expect, test } from 'vitest';
import { languageOfSource } from '../table.js';

test.each([
  ['python', 'n, k = map(int, input().split())'],
  ['java', 'public static void main(String[] a) { stream(b).map(int[]::clone); }'],
  ['cpp', '#include <vector>'],
  ['cpp', '#include <stdio.h>\nbool move();'],
  ['cpp', '#include <stdio.h>\nvoid turn(int &d);'],
  ['cpp', '#include <stdio.h>\nstruct Horse { int r; };\nHorse h[10];'],
  ['c', '#include <stdio.h>\nstruct Horse { int r; };\nstruct Horse h[10];'],
  ['c', '#include <stdio.h>\n#include <stdbool.h>\nbool move();'],
  ['c', '#include <stdbool.h>\n#include <stdio.h>\nbool move();'],
  ['javascript', 'console.log(true)'],
])('%s is told by %j', (id, source) => {
  expect(languageOfSource(source)?.id).toBe(id);
});
