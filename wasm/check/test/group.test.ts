import { expect, test } from 'vitest';
import { asCsv, asMarkdown } from '../group.js';
import { summaryOf } from '../summary.js';

const named = (...files) =>
  files.map((file) => ({ file, report: { verdict: 'accepted', cases: 3 } }));

test('a name stays text in a spreadsheet', () => {
  const rows = asCsv(named('=1+1.py', '@a.c', ' -2.js', '김"철,수\n.java'), 'ko').split('\r\n');
  expect(rows.map((row) => row.split(',"맞았습니다"')[0])).toEqual([
    '\uFEFF"파일","결과","줄","이유"',
    `"'=1+1.py"`,
    `"'@a.c"`,
    `"' -2.js"`,
    '"김""철,수 .java"',
    '',
  ]);
});

test('a name stays text, and in its cell, in Markdown', () => {
  expect(asMarkdown(named('a|b\n__c__<i>[d](e).py'), 'en').split('\n')).toEqual([
    '| File | Verdict | Line | Reason |',
    '| --- | --- | --- | --- |',
    '| a\\|b \\_\\_c\\_\\_\\<i\\>\\[d\\](e).py | Accepted |  | All 3 cases passed. |',
    '',
  ]);
});

test.each([
  [
    "solution.c: In function 'main':\nsolution.c:3:1: warning: unused\nsolution.c:38:13: error: expected ';'",
    38,
    "expected ';'",
  ],
  ['Main.java:7: error: cannot find symbol\n  x++;\n1 error', 7, 'cannot find symbol'],
  [
    '  File "solution.py", line 4\n    if x\nSyntaxError: expected \':\'',
    4,
    "SyntaxError: expected ':'",
  ],
  ['solution.cjs:2\nlet let\n\nSyntaxError: no\n    at f (node:vm:9:1)', 2, 'SyntaxError: no'],
  ['ld returned 1', undefined, 'ld returned 1'],
])('a compile error is summed up: %j', (message, line, words) => {
  const summary = summaryOf({ verdict: 'compile-error', message, debris: [] });
  expect([summary.line, summary.reason.en]).toEqual([line, words]);
});
