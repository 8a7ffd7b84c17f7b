/** A source with its syntax tree, and text to insert into it. No insertion adds a line. */

import type { SyntaxNode } from '@lezer/common';
import { parser } from '@lezer/cpp';

export type Node = SyntaxNode;

const commentsAndLiterals =
  /\/\/(?:\\\r?\n|.)*|\/\*[\s\S]*?\*\/|R"([^(\s]*)\([\s\S]*?\)\1"|"(?:\\[\s\S]|[^"\\\n])*"|(?<!\b\d\w*)'(?:\\.|[^'\\\n])*'/g;

const wordOperators: Record<string, string> = {
  and: '&&',
  or: '||',
  not: '!',
  xor: '^',
  bitand: '&',
  bitor: '|',
  compl: '~',
  not_eq: '!=',
};

const onlyCppKeywords = /^(new|delete|class|this|template|try|catch|throw|operator|friend|using)$/;

const blank = (text: string): string => text.replace(/[^\n]/g, ' ');

/** The source with spaces for its comments, and for what is inside its strings. */
export const withoutProse = (source: string): string =>
  source.replace(commentsAndLiterals, (text) =>
    text.startsWith('/') ? blank(text) : `0${blank(text.slice(1))}`,
  );

/** Respells, in as many characters, what the grammar does not know. */
function parseable(source: string, isC: boolean): string {
  const code = withoutProse(source)
    .replace(/[\w\P{ASCII}]+/gu, (word) => {
      if (Object.hasOwn(wordOperators, word)) return `${wordOperators[word]}`.padEnd(word.length);
      if (isC && onlyCppKeywords.test(word)) return 'z'.repeat(word.length);
      // It would skip a word in capitals as a macro.
      return /^[A-Z_][A-Z\d_]*$|\P{ASCII}/u.test(word) ? 'z'.repeat(word.length) : word;
    })
    .replace(/\[(\s*)\{([^{}]*)\}(\s*)\]/g, '[$1($2)$3]')
    .replace(/(?<=\bnew\s[\w\s:<>,]+)\*+(?=\s*\[)/g, blank);
  return [...code.matchAll(/\b(struct|class)\b[\w\s:,<>]*\{/g)].reduce(
    (text, { index, 0: head }) => withoutFieldValues(text, index + head.length),
    code,
  );
}

/** The grammar cannot read `int r = 0, c = 0;` in the body of a class, which begins at `start`. */
function withoutFieldValues(code: string, start: number): string {
  let outline = '';
  for (let at = start, depth = 0; at < code.length && depth >= 0; at++) {
    const character = code.charAt(at);
    if (')}]'.includes(character)) depth--;
    outline += depth > 0 ? '.' : character;
    if ('({['.includes(character)) depth++;
  }
  const values =
    /(?<=[\w\]]\s*)(?<!operator\W*)=[^;]*?(?=;|,[\s*]*\w+\s*[=,;[{])|(?<=(^|[;}])[^();]*[\w\]]\s*)\{\.*\}(?=\s*,)/g;
  return [...outline.matchAll(values)].reduce((text, { index, 0: { length } }) => {
    const [from, to] = [start + index, start + index + length];
    return text.slice(0, from) + blank(text.slice(from, to)) + text.slice(to);
  }, code);
}

export function childrenOf(node: Node): Node[] {
  const children: Node[] = [];
  for (let child = node.firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

/** The nodes of these kinds at or under `node`, outer ones first. */
export function findAll(node: Node, ...kinds: string[]): Node[] {
  const found: Node[] = [];
  node.cursor().iterate((inner) => {
    if (kinds.includes(inner.name)) found.push(inner.node);
  });
  return found;
}

export const hasError = (node: Node): boolean => findAll(node, '⚠').length > 0;

export class Source {
  readonly root: Node;
  /** As `withoutProse` gives it. */
  readonly code: string;
  readonly #edits: { from: number; to: number; text: () => string }[] = [];

  constructor(
    readonly text: string,
    readonly isC: boolean,
  ) {
    this.code = withoutProse(text);
    this.root = parser.parse(parseable(text, isC)).topNode;
  }

  textOf({ from, to }: { from: number; to: number }): string {
    return this.text.slice(from, to).replace(/\s+/g, ' ');
  }

  lineAt(position: number): number {
    return this.text.slice(0, position).split('\n').length;
  }

  /** Insertions at one place keep their order. A function is called when all are known. */
  insert(at: number, text: string | (() => string)): void {
    this.#edits.push({ from: at, to: at, text: typeof text === 'string' ? () => text : text });
  }

  erase({ from, to }: { from: number; to: number }): void {
    this.#edits.push({ from, to, text: () => blank(this.text.slice(from, to)) });
  }

  edited(): string {
    let result = '';
    let done = 0;
    for (const { from, to, text } of this.#edits.toSorted((a, b) => a.from - b.from)) {
      result += this.text.slice(done, from) + text();
      done = Math.max(done, to);
    }
    return result + this.text.slice(done);
  }
}
