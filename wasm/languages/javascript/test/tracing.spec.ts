import { testTraces } from '../../test/tracing.js';

/** One snapshot, at the first statement of a line. */
const at = (line: number) => ({ site: 100 * line, siteVisits: 2 });

testTraces('javascript', {
  'each statement, and each test of a loop': {
    source: `'use strict'
      outer: for (let i = 0; i < 2; i++)
        if (i === 0) continue outer
        else if (i === 1) [0].map((x) => x)
      switch (1) { case 1: do break; while (0) }
      let n = 1; while (n) n--`,
    trace: '200 201 300 301 201 300 400 401 201 500 501 600 601 602 601',
  },
  'what the plan asks for': {
    source: 'const same = [1], other = 0;\nfor (const i of [0, 1, 2]) {\n  other;\n}',
    plan: { from: 1, visits: 1, site: 300, siteVisits: 2, names: ['same', 'i'] },
    trace: '100 200 @1 same=[1] 300 @1 same i=0 300 @1 same i=1 !{"kind":"stopped"}',
  },
  'locals, fields and globals, but no function, module or unset variable': {
    source: `const fs = require('fs'), lines = require('readline').createInterface(process.stdin); loose = 1; let unset;
      class Piece { row = 2; move({ by }) {
        return by; } }
      new Piece().move({ by: 3 });
      const later = 4;`,
    plan: at(3),
    trace: '100 101 102 200 400 300 @2 loose=1 by=3 this.row=2 500',
  },
  containers: {
    source: `const a = [[1, 2, 3, 4, 5], [true, 'x', null, 0.5]], b = new Map([['k', new Set([1])]]), c = new Int8Array(2), d = [[[[[[[1]]]]]]];
      a;`,
    plan: at(2),
    trace:
      '100 200 @1 a=[[1,2,3,4],[true,"x",null,null]] b={"#map":[["k",[1]]]} c=[0,0] d=[[[[[[null]]]]]]',
  },
  'objects that refer to each other': {
    source: 'const a = {}, b = [{ down: a }]; a.up = b[0];\na;',
    plan: at(2),
    trace:
      '100 101 200 @1 a={"#":1,"up":{"#":2,"down":{"#":1}}} b=[{"#":2,"down":{"#":1,"up":{"#":2}}}]',
  },
  'a module': {
    source: "import fs from 'fs';\nexport const a = [[5]];\nconsole.log(await a[0][0]);",
    plan: at(3),
    trace: '300 @1 a=[[5]]',
    stdout: '5',
  },
  'an endless loop that catches everything': {
    source: 'console.log(1);\nwhile (true)\n  try { 0; } catch {}',
    plan: { steps: 3 },
    trace: '100 200 300 !{"kind":"stopped"}',
    stdout: '1',
  },
  'a bad index': {
    source: 'const grid = [[[]]], r = 0;\nconst f = (c) =>\n  grid[r][c + 1].length;\nf(0);',
    ending: { line: 3, kind: 'index', name: 'grid[r]', index: 1, size: 1 },
  },
  'a bad index that is taken apart': {
    source: 'const steps = [[0, 1]];\nconst [dr, dc] = steps[4];',
    ending: { line: 2, kind: 'index', name: 'steps', index: 4, size: 1 },
  },
  null: { source: 'const a = null;\n(async () => a.b)();', ending: { line: 2, kind: 'null' } },
  'another crash': {
    source: '\nthrow new Error("no");',
    ending: { line: 2, kind: 'other', message: 'Error: no' },
  },
});
