import { expect, test } from 'vitest';
import { filesNamedIn, withLocalFiles } from '../named-files.js';

test.each([
  ['sys.stdin = open("input.txt")', { 'input.txt': false }],
  [
    'freopen("without.txt", "r", stdin); freopen("out.txt", "w", stdout);',
    { 'without.txt': false, 'out.txt': true },
  ],
  ['new PrintWriter("answer.txt")', { 'answer.txt': true }],
  ['new FileReader("out/17837.in")', { 'out/17837.in': false }],
  ['  // freopen("input.txt", "r", stdin);', {}],
  ['#sys.stdin = open("input.txt")', {}],
])('finds the files, and which are written, in %s', (source, files) => {
  const found = filesNamedIn(source).map(({ path, isOutput }) => [path, isOutput]);
  expect(Object.fromEntries(found)).toEqual(files);
});

test.each([
  ['open("/Users/kim/백준/input.txt")', 'open("input.txt")'],
  [String.raw`open('C:\\boj\\in.txt', 'r')`, "open('in.txt', 'r')"],
  ['P = "/home/kim/boj/"; open(P + "input.txt")', 'P = "./"; open(P + "input.txt")'],
  [String.raw`join('C:\\boj', 'out.txt')`, "join('.', 'out.txt')"],
  ['read(home + "/boj/input.txt")'],
  ['print("/a/b/")'],
  ['read(__dirname + "/input.txt")'],
  ['read("/dev/stdin", "../input.txt")'],
])('cuts only absolute paths: %s', (source, local = source) => {
  expect(withLocalFiles(source)).toBe(local);
});
