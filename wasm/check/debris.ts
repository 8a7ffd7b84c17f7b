/** What comes along when code is copied from a blog, and how to take it out. */

export interface Debris {
  kind: 'fence' | 'line-numbers' | 'odd-spaces';
  /** Where it first shows. */
  line: number;
}

const wideSpace = /[\u00a0\u2000-\u200a\u202f\u3000]/g;
const zeroWidth = /[\u200b-\u200d\u2060\ufeff]/g;
const fence = /^\s*(```|~~~)[\w+#]*\s*$/;
const comment = /(\/\/|\/\*|^\s*\*|#(?!\s*(include|define))).*/;

/** Color Scripter, which many Korean blogs use, signs the end of the code. */
const signature = /(\nColored by Color Scripter\s*|\s)cs$/;

const plainSpaces = (text: string): string => text.replace(wideSpace, ' ').replace(zeroWidth, '');
const isFilled = (line: string): boolean => line.trim() !== '';

export function debrisIn(source: string): Debris[] {
  const lines = source.split(/\r?\n/);
  const plain = lines.map(plainSpaces);
  const found: [Debris['kind'], index: number][] = [
    ['fence', fencesOf(plain)[0] ?? -1],
    ['line-numbers', withoutNumbers(withoutFences(plain)) ? plain.findIndex(isNumbered) : -1],
    ['odd-spaces', lines.findIndex(hasOddSpace)],
  ];
  return found.flatMap(([kind, index]) => (index < 0 ? [] : { kind, line: index + 1 }));
}

export function withoutDebris(source: string): string {
  const lines = withoutFences(plainSpaces(source).split(/\r?\n/));
  return (withoutNumbers(lines) ?? lines).join('\n');
}

const isNumbered = (line: string): boolean => /^\s*\d/.test(line);

/** In a comment it does no harm. */
function hasOddSpace(line: string): boolean {
  const code = line.replace(comment, '');
  return plainSpaces(code) !== code;
}

/** Only the first and the last line can be fences: one between them may be in a string. */
function fencesOf(lines: string[]): number[] {
  const ends = [lines.findIndex(isFilled), lines.findLastIndex(isFilled)];
  return ends.filter((index) => fence.test(lines[index] ?? ''));
}

function withoutFences(lines: string[]): string[] {
  const fences = fencesOf(lines);
  return lines.filter((_, index) => !fences.includes(index));
}

/** Gives nothing if the lines are not numbered. */
function withoutNumbers(lines: string[]): string[] | undefined {
  const code = withoutLeadingNumbers(lines.filter(isFilled)) ?? withoutNumberLines(lines);
  return code?.join('\n').trimEnd().replace(signature, '').split('\n');
}

/** Numbers on lines of their own, in a column above the code or one before each of its lines. */
function withoutNumberLines(lines: string[]): string[] | undefined {
  if (lines.find(isFilled)?.trim() !== '1') return undefined;
  let next = 1;
  const code = lines.filter((line) => {
    const isNext = line.trim() === String(next);
    if (isNext) next++;
    return !isNext;
  });
  return next > 2 ? code : undefined;
}

/** Numbers that start every line, counting up from 1, with any mark that follows them. */
function withoutLeadingNumbers(lines: string[]): string[] | undefined {
  const rests = lines.map(
    (line, index) => new RegExp(`^\\s*0*${index + 1}(?:[.:]| *\\|)?(.*)`).exec(line)?.[1],
  );
  if (lines.length < 2 || !rests.every((rest) => rest !== undefined)) return undefined;
  const first = rests.findIndex(isFilled);
  const rest = rests[first] ?? '';
  const gap = rest.slice(0, rest.search(/\S/));
  if (rests.every((text) => text.startsWith(gap) || !isFilled(text)))
    return rests.map((text) => text.slice(gap.length));
  // The gap narrows as the numbers grow, so that the code starts in one column.
  const column = (lines[first] ?? '').length - rest.trimStart().length;
  return lines
    .map((line) => line.replace(/\d+[.:]?/, (number) => ' '.repeat(number.length)))
    .map((line) => line.slice(Math.min(column, line.search(/\S|$/))));
}
