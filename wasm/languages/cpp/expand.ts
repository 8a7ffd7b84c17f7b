/** Expands a source's own macros, so that the loops and variables inside them can be seen. */

export interface Unit {
  /** The directives up to the last `#include`. */
  prelude: string;
  /** The rest, with each line at the number that it had. */
  code: string;
}

/** Gives the output of `-E -dD` for a source, or nothing if that fails. */
export type Preprocessor = (source: string) => Promise<string | undefined>;

/** The preprocessor passes a pragma on, and so leaves the headers unread. */
const heldBack = '#pragma newgame2 ';

/** GCC spells a name in Hangul with escapes. */
const withLetters = (line: string): string =>
  line.replace(/\\U([\da-f]{8})/g, (_, code) => String.fromCodePoint(Number.parseInt(code, 16)));

export async function expand(source: string, preprocess: Preprocessor): Promise<Unit | undefined> {
  const output = await preprocess(source.replace(/^[ \t]*#[ \t]*(?=include\b)/gm, heldBack));
  if (output === undefined) return undefined;

  const directives: string[] = [];
  const lines: string[] = [];
  let [number, isOwn] = [1, false];
  for (const line of output.split(/\r?\n/)) {
    const marker = line.match(/^# (\d+) "(.*)"/);
    if (marker) {
      [number, isOwn] = [Number(marker[1]), !marker[2]?.startsWith('<')];
      continue;
    }
    if (isOwn && /^\s*#/.test(line)) directives.push(line.trim().replace(heldBack, '#'));
    else if (isOwn) lines[number - 1] = (lines[number - 1] ?? '') + withLetters(line);
    number++;
  }

  const needed = directives
    .slice(0, directives.findLastIndex((line) => line.startsWith('#include')) + 1)
    .filter((line) => !line.startsWith('#pragma'));
  const undone = needed.flatMap((line) => line.match(/(?<=^#define )\w+/) ?? []);
  return {
    prelude: [...needed, ...undone.map((name) => `#undef ${name}`), ''].join('\n'),
    code: Array.from(lines, (line = '') => line).join('\n'),
  };
}
