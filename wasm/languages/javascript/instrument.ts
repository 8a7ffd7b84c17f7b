/** Puts calls to a `Recorder` into a solution, and adds no line. */

import type { AnyNode, BlockStatement, MemberExpression, Node, Program } from 'acorn';
import { fullAncestor } from 'acorn-walk';
import type MagicString from 'magic-string';
import { isFunction, Scopes } from './scopes.js';

export const recorderName = '$recorder';

/** These have no step before them: they do nothing, or have one at each test of their condition. */
const stepless = /^(Block|Empty|While|DoWhile)Statement$|^(Function|Import|Export\w+)Declaration$/;

export function instrument(text: MagicString, tree: Program): void {
  const scopes = new Scopes(tree);
  const sitesOnLine = new Map<number, number>();

  // Nodes are taken from the outside in, so that text at one position nests rightly.
  function wrap({ start, end }: Node, before: string, after = ''): void {
    text.appendRight(start, before);
    text.prependLeft(end, after);
  }

  function stepAt(node: Node, path: Node[]): string {
    const line = node.loc?.start.line ?? 0;
    const earlier = sitesOnLine.get(line) ?? 0;
    sitesOnLine.set(line, earlier + 1);
    const names = scopes.visibleAt(path.slice(0, -1), node.start);
    const choices = names.map((name, index) => `$index===${index}?${name}:`).join('');
    const snapshot = `${recorderName}.snapshot('${names.join(' ')}',($index)=>${choices}undefined)`;
    return `${recorderName}.step(${100 * line + Math.min(earlier, 99)})&&${snapshot}`;
  }

  function countCall(body: BlockStatement): void {
    const isStrict = body.body.some(
      (each) => 'directive' in each && each.directive === 'use strict',
    );
    const enter = `{${isStrict ? "'use strict';" : ''}${recorderName}.enter();try`;
    wrap(body, enter, `finally{${recorderName}.leave()}}`);
  }

  function watchIndex(node: MemberExpression): void {
    const { object, property } = node;
    const name = JSON.stringify(text.original.slice(object.start, object.end));
    wrap(node, `(${recorderName}.at(`);
    text.update(object.end, property.start, ',(');
    text.update(property.end, node.end, `),${name}))`);
  }

  for (const path of pathsOf(tree)) {
    const [parent, node] = path.slice(-2) as [AnyNode, AnyNode];
    if (isLoop(parent) && 'test' in parent && parent.test === node) {
      wrap(node, `(${stepAt(node, path)},`, ')');
    }
    if (node.type === 'BlockStatement' && isFunction(parent)) countCall(node);
    else if (isStatementOf(parent, node)) {
      const step = stepless.test(node.type) ? '' : `${stepAt(node, path)};`;
      // A lone statement under an `if` or a loop needs a block, to share with its step.
      if (step && (isLoop(parent) || parent.type === 'IfStatement')) wrap(node, `{${step}`, '}');
      else wrap(node, step);
    } else if (isFragileIndex(node, parent, path)) watchIndex(node);
  }
}

/** The way to each node from the program, outer nodes first. */
function pathsOf(tree: Program): Node[][] {
  const paths: Node[][] = [];
  fullAncestor(tree, (_node, _state, path) => paths.push([...path]));
  const startOf = (path: Node[]) => path.at(-1)?.start ?? 0;
  return paths
    .filter((path) => path.length > 1)
    .sort((a, b) => startOf(a) - startOf(b) || a.length - b.length);
}

const isLoop = ({ type }: Node) => /^(For|While|DoWhile)/.test(type);

function isStatementOf(parent: AnyNode, node: AnyNode): boolean {
  if (!/(Statement|Declaration)$/.test(node.type) || 'directive' in node) return false;
  if (isLoop(parent)) return 'body' in parent && parent.body === node;
  // A label must stay next to its loop, and has the step instead.
  return parent.type !== 'LabeledStatement' && !parent.type.startsWith('Export');
}

/** Whether `node` is a `list[index]` whose result is at once taken apart. */
function isFragileIndex(node: AnyNode, parent: AnyNode, path: Node[]): node is MemberExpression {
  if (node.type !== 'MemberExpression' || !node.computed || node.object.type === 'Super')
    return false;
  if (node.loc?.start.line !== node.loc?.end.line) return false;
  if (path.some(({ type }) => type === 'ChainExpression')) return false;
  switch (parent.type) {
    case 'MemberExpression':
      return parent.object === node;
    case 'VariableDeclarator':
      return parent.init === node && parent.id.type !== 'Identifier';
    case 'AssignmentExpression':
      return parent.right === node && parent.left.type.endsWith('Pattern');
    case 'ForOfStatement':
      return parent.right === node;
    default:
      return parent.type === 'SpreadElement';
  }
}
