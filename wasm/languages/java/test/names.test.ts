import { expect, test } from 'vitest';
import { javaNames, javaObstacles } from '../names.js';

const main = 'public static void main(String[] args) {}';

test.each([
  [`// package a; public class A\npublic class Main { ${main} }`, []],
  [`class Piece {}\nclass Main { public class Cell {} ${main} }`, []],
  [`/*\n */\npackage boj;\n\npublic class\n풀이 { ${main} }`, ['package-line 3', 'class-name 6']],
  [`class Solution { ${main} }`, ['class-name 1']],
  [`class Main { ${main} }\npublic class Piece {}`, ['class-name 2']],
])('what a judge refuses in %j', (source, expected) => {
  expect(javaObstacles(source).map(({ cause, line }) => `${cause} ${line}`)).toEqual(expected);
});

test.each([
  ['class A { public class B {} } class Main { void main() {} }', 'Main.java', 'Main'],
  ['public final class A {} class B { static void main(String[] a) {} }', 'A.java', 'B'],
  [
    "/* public class A { */ package p; class 풀이 { char c = '}'; void main() {} }",
    '풀이.java',
    'p.풀이',
  ],
])('finds the names in %s', (source, file, mainClass) => {
  expect(javaNames(source)).toEqual({ file, mainClass });
});
