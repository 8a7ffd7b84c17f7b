/** A source with its syntax tree, and text to insert into it. No insertion adds a line. */

import type { SyntaxNode } from '@lezer/common';
import { parser } from '@lezer/cpp';
import { blank, parseable, withoutProse } from './respelling.js';

export type Node = SyntaxNode;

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
