/** Which variables a statement can name. */

import type { AnyNode, Node, Program, VariableDeclarator } from 'acorn';
import { ancestor } from 'acorn-walk';

interface Variable {
  name: string;
  /** Before this position in its own function, it has no value. */
  readyAt: number;
}

export const isFunction = ({ type }: Node): boolean =>
  /Function(Declaration|Expression)$/.test(type);
const isVarScope = (node: Node) => isFunction(node) || node.type === 'Program';
const isBlockScope = ({ type }: Node) =>
  /^(Program|Block|StaticBlock|For|SwitchStatement)/.test(type);

export class Scopes {
  readonly #variables = new Map<Node, Variable[]>();

  constructor(tree: Program) {
    const assigned = new Set<string>();
    ancestor(tree, {
      VariableDeclaration: (node, _, path) => {
        const isVar = node.kind === 'var';
        const scope = path.findLast(isVar ? isVarScope : isBlockScope) ?? tree;
        for (const { id, end } of node.declarations.filter(mayHoldData)) {
          this.#declare(scope, namesIn(id), isVar ? 0 : end);
        }
      },
      Function: (node) => {
        const hasThis = node.type !== 'ArrowFunctionExpression';
        this.#declare(node, [...node.params.flatMap(namesIn), ...(hasThis ? ['this'] : [])]);
      },
      AssignmentExpression({ left }) {
        for (const name of namesIn(left)) assigned.add(name);
      },
    });
    // Assigning to a name that is never declared makes a global.
    for (const { name } of [...this.#variables.values()].flat()) assigned.delete(name);
    this.#declare(tree, [...assigned]);
  }

  /** `path` leads from the program to a statement. The outermost variables come first. */
  visibleAt(path: Node[], position: number): string[] {
    const ownFunction = path.findLastIndex(isVarScope);
    const names = path.flatMap((node, index) =>
      (this.#variables.get(node) ?? [])
        .filter(({ readyAt }) => index < ownFunction || readyAt <= position)
        .map(({ name }) => name),
    );
    return [...new Set(names)];
  }

  #declare(scope: Node, names: string[], readyAt = 0): void {
    const declared = this.#variables.get(scope) ?? [];
    this.#variables.set(scope, [...declared, ...names.map((name) => ({ name, readyAt }))]);
  }
}

function mayHoldData({ init }: VariableDeclarator): boolean {
  return !init || !isFunction(init);
}

function namesIn(pattern: AnyNode | null): string[] {
  switch (pattern?.type) {
    case 'Identifier':
      return [pattern.name];
    case 'ArrayPattern':
      return pattern.elements.flatMap(namesIn);
    case 'ObjectPattern':
      return pattern.properties.flatMap(namesIn);
    case 'Property':
      return namesIn(pattern.value);
    case 'AssignmentPattern':
      return namesIn(pattern.left);
    case 'RestElement':
      return namesIn(pattern.argument);
    default:
      return [];
  }
}
