/** Checks indexes, pointers and empty containers, at the place where the program uses them. */

import { withOwnNames } from '../renaming.js';
import { childrenOf, type Node, type Source } from './syntax.js';
import { subscripted, type Variable } from './variables.js';

export interface GuardContext {
  source: Source;
  lookUp(name: string): Variable | undefined;
  visitLambda(lambda: Node): void;
}

const needsItem = /^(back|front|top|pop|pop_back|pop_front)$/;
const changesContainer = /^(push|pop|emplace|insert|erase|clear|resize|assign|swap)/;
const takesRange = /^(std::)?(fill|copy|sort|reverse|swap_ranges)$/;
/** These are not evaluated, or must stay constant. */
const unguarded = /^(SizeofExpression|Decltype|TemplateArgumentList|\w+Specifier|ParameterList)$/;

/** Guards all that is in an expression or a declaration. */
export function guard(node: Node, context: GuardContext): void {
  if (node.name === 'LambdaExpression') {
    context.visitLambda(node);
    return;
  }
  if (unguarded.test(node.name) || node.getChild('constexpr')) return;
  const { source } = context;
  const peek = peekAround(node, context);
  const wrapping = wrappingIn(node, context);
  if (peek) source.insert(node.from, peek.before);
  for (const child of node.name === 'ArrayDeclarator' ? [] : childrenOf(node)) {
    const wraps = wrapping?.node.from === child.from && wrapping.node.to === child.to;
    if (wraps) source.insert(child.from, wrapping.before);
    guard(child, context);
    if (wraps) source.insert(child.to, wrapping.after);
  }
  if (peek) source.insert(node.to, peek.after);
}

interface Wrapping {
  node: Node;
  before: string;
  after: string;
}

/** What lies beyond an array differs from build to build, so a peek finds a blank cell there. */
function peekAround(node: Node, { source, lookUp }: GuardContext): Wrapping | undefined {
  const { base, rank } = subscripted(node);
  if (rank !== 2) return undefined;
  const grid = source.textOf(base);
  if (!lookUp(grid)?.layers.startsWith('[[') || useOf(node, source) !== 'peek') return undefined;
  return { node, before: ` NEWGAME2_PEEK(${grid}, (`, after: '))' };
}

function wrappingIn(node: Node, context: GuardContext): Wrapping | undefined {
  const { source } = context;
  const { isC } = source;
  const subject = node.firstChild;
  if (!subject) return undefined;
  const text = source.textOf(subject);
  const name = withOwnNames(text).replace(/["\\]/g, "'").slice(0, 60);
  const place = (): string => `${source.lineAt(subject.to)}, "${name}"`;
  const call = (helper: string, slack = ''): Wrapping => ({
    node: subject,
    before: ` newgame2::${helper}(`,
    after: `, ${slack}${place()})`,
  });

  if (node.name === 'CallExpression' && /^(m|c|re)alloc$/.test(text)) {
    return { node: subject, before: ' newgame2_', after: '' };
  }
  if (node.name === 'SubscriptExpression') {
    const index = node.getChild('Expression', '[');
    if (!index || source.code.charAt(index.from).match(/\{/)) return undefined;
    const { base, rank } = subscripted(node);
    const slack = Number(useOf(node, source) !== 'access');
    const isArray = rank <= (context.lookUp(source.textOf(base))?.layers.length ?? 0);
    if (!isC && !isArray) return call('indexed', `${slack}, `);
    const whole = source.textOf(base) + '[0]'.repeat(rank - 1);
    const length = `${isC ? 'NEWGAME2_LENGTH' : 'NEWGAME2_COUNT'}((${whole}))`;
    return { node: index, before: 'newgame2_index(', after: `, ${length}, ${slack}, ${place()})` };
  }
  if (node.name !== 'FieldExpression' || subject.name === 'this') return undefined;
  if (source.code.slice(subject.to, node.to).includes('->')) {
    if (!isC) return call('nonnull');
    const before = `((__typeof__(&*${text}))newgame2_nonnull(`;
    return { node: subject, before, after: `, ${place()}))` };
  }
  const method = isC ? '' : methodCalled(node, source);
  if (needsItem.test(method)) return call('nonempty');
  // A program that catches exceptions may be counting on the one from `at`.
  return method === 'at' && !/\btry\b/.test(source.code) ? call('indexed', '0, ') : undefined;
}

function methodCalled(field: Node, source: Source): string {
  const isCalled = field.parent?.name === 'CallExpression' && field.lastChild;
  return isCalled ? source.textOf(isCalled) : '';
}

/**
 * An `address` just past an array is legal. A `peek` reads `board[r][c]`, perhaps one cell off the
 * edge, before it tests for the edge: that is not legal, but it is common and passes at a judge.
 */
function useOf(subscript: Node, source: Source): 'address' | 'peek' | 'access' {
  let whole = subscript;
  while (whole.parent?.name === 'SubscriptExpression' && whole.parent.from === whole.from) {
    whole = whole.parent;
  }
  const { rank } = subscripted(whole);
  while (whole.parent?.name === 'FieldExpression') whole = whole.parent;

  const before = source.code.slice(Math.max(0, whole.from - 40), whole.from).trimEnd();
  const after = source.code.slice(whole.to, whole.to + 40).trimStart();
  const isAddress = whole.parent?.name === 'PointerExpression' && before.endsWith('&');
  const argument = isAddress ? whole.parent : whole;
  const call = argument?.parent?.name === 'ArgumentList' ? argument.parent.prevSibling : null;
  const callee = call ? source.textOf(call) : '';
  if (callee.includes('scanf')) return 'access';
  if (isAddress || takesRange.test(callee)) return 'address';

  const isWritten =
    /(\+\+|--|>>)$/.test(before) ||
    /^(\+\+|--|[-+*/%^|&]?=(?!=))/.test(after) ||
    changesContainer.test(methodCalled(whole, source));
  return rank === 2 && !isWritten ? 'peek' : 'access';
}
