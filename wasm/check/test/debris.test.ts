import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { debrisIn, withoutDebris } from '../debris.js';

const folder = new URL('solutions/', import.meta.url);
const solutions = readdirSync(folder).map((name) => [
  name,
  readFileSync(new URL(name, folder), 'utf8'),
]);

const linesOf = (code) => code.trimEnd().split('\n');
const numbered = (start) => (code) =>
  linesOf(code)
    .map((line, index) => start(`${index + 1}`) + line)
    .join('\n');
const column = (code) =>
  linesOf(code)
    .map((_, index) => index + 1)
    .join('\n');
const fenced = (code) => `\`\`\`c++\n${code.trimEnd()}\n\`\`\`\n`;
const noBreak = (code) => code.replaceAll(' ', '\u00a0');

describe.each([
  ['no-break spaces', noBreak, ['odd-spaces']],
  ['zero-width spaces', (code) => code.replaceAll('\n\n', '\n\u200b\n'), ['odd-spaces']],
  ['a fence', fenced, ['fence']],
  ['numbers and a space', numbered((n) => `${n} `), ['line-numbers']],
  ['numbers and a dot', numbered((n) => `${n}. `), ['line-numbers']],
  ['numbers with no gap', numbered((n) => n), ['line-numbers']],
  ['numbers to the right', numbered((n) => `${n.padStart(3)} | `), ['line-numbers']],
  ['numbers to the left', numbered((n) => n.padEnd(4)), ['line-numbers']],
  ['numbers with zeros', numbered((n) => `${n.padStart(2, '0')}\t`), ['line-numbers']],
  ['a number above each line', numbered((n) => `${n}\n`), ['line-numbers']],
  [
    'Color Scripter',
    (code) => `${column(code)}\n${noBreak(code)}Colored by Color Scripter\ncs`,
    ['line-numbers', 'odd-spaces'],
  ],
  [
    'all three',
    (code) => fenced(noBreak(numbered((n) => `${n} `)(code))).replaceAll('\n', '\r\n'),
    ['fence', 'line-numbers', 'odd-spaces'],
  ],
])('%s', (_, copied, kinds) => {
  test.each(solutions)('is found and taken out of %s', (_, code) => {
    expect(debrisIn(copied(code)).map(({ kind }) => kind)).toEqual(kinds);
    expect(withoutDebris(copied(code)).trimEnd()).toBe(code.trimEnd());
  });
});

test.each([
  ...solutions,
  ['a fence in a string', 'x = """\n```\n"""'],
  ['a table', 'a = [\n1,\n2]'],
])('there is none in %s', (_, code) => {
  expect(debrisIn(code)).toEqual([]);
  expect(withoutDebris(code)).toBe(code);
});

test('an odd space counts from the first line on which it is not in a comment', () => {
  const code = 'int a; // 말\u00a0이동\n#include\u00a0<stdio.h>';
  expect(debrisIn(code)).toEqual([{ kind: 'odd-spaces', line: 2 }]);
});
