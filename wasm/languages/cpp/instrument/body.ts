/** Makes a function's statements report their steps, and its variables their addresses. */

import { guard } from './guards.js';
import { childrenOf, findAll, hasError, type Node, type Source } from './syntax.js';
import type { Variable, Variables } from './variables.js';

/** A step passes one bit for each. */
const maxSlots = 64;

export interface BodyContext {
  variables: Variables;
  globals: Variable[];
  /** Whether to add guards and to show locals, either of which an odd source may not survive. */
  thorough: boolean;
  siteAt(position: number): number;
}

const isStatement = (node: Node): boolean =>
  node.type.is('Statement') || node.name.endsWith('Statement');

export class Body {
  readonly #context: BodyContext;
  readonly #source: Source;
  /** The variables in scope, each at the index of its slot. */
  readonly #scope: Variable[] = [];
  #slots = 0;

  constructor(context: BodyContext) {
    this.#context = context;
    this.#source = context.variables.source;
  }

  /** `outer` are the fields or captures that the body can name. */
  instrument(block: Node, parameters: Node | null, outer: Variable[], prologue = ''): void {
    if (!isSound(block)) return;
    this.#source.insert(block.from + 1, () => ` NEWGAME2_FRAME(${this.#slots}); ${prologue}`);
    const own = (parameters ? childrenOf(parameters) : []).flatMap((it) => this.#variablesOf(it));
    this.#source.insert(block.from + 1, statements(this.#bind([...outer, ...own])));
    this.#statement(block);
  }

  #statement(node: Node): void {
    const children = childrenOf(node);
    const depth = this.#scope.length;
    switch (node.name) {
      case 'CompoundStatement':
        for (const child of children) {
          // A jump to a `case` passes over the declarations before it.
          const gap = this.#source.code.slice(child.prevSibling?.to ?? child.from, child.from);
          if (gap.includes(':')) this.#scope.length = depth;
          this.#statement(child);
        }
        break;
      case 'LabeledStatement':
      case 'TryStatement':
      case 'CatchClause':
      case 'AttributeStatement':
        for (const child of children) this.#statement(child);
        return;
      case 'IfStatement':
      case 'SwitchStatement':
      case 'WhileStatement':
      case 'DoStatement':
      case 'ForStatement':
      case 'ForRangeLoop':
        this.#control(node, children);
        break;
      case 'Declaration':
        this.#source.insert(node.from, `${this.#step(node.from)}; `);
        this.#guard(node);
        this.#source.insert(node.to, statements(this.#bind(this.#variablesOf(node))));
        return;
      default:
        if (!isStatement(node)) return;
        this.#source.insert(node.from, `${this.#step(node.from)}; `);
        this.#guard(node);
    }
    this.#scope.length = depth;
  }

  /** A statement with a head in parentheses, and one or two statements that it controls. */
  #control(node: Node, children: Node[]): void {
    const source = this.#source;
    const clause = node.getChild('ConditionClause') ?? node.getChild('ParenthesizedExpression');
    const isFor = node.name.startsWith('For');
    const head = isFor ? children.slice(0, -1) : clause ? childrenOf(clause) : [];
    const bodies = isFor ? children.slice(-1) : children.filter(isStatement);
    const declaration = node.name === 'ForRangeLoop' ? node : head.find(isDeclaration);
    const testAt = this.#testPosition(node, head);

    if (node.name === 'DoStatement') for (const body of bodies) this.#controlled(body, []);
    else if (isFor || testAt === undefined) source.insert(node.from, `${this.#step(node.from)}; `);

    const isBeforeTest = (part: Node): boolean => testAt === undefined || part.from < testAt;
    for (const part of head.filter(isBeforeTest)) this.#guard(part);
    const binds = this.#bind(declaration ? this.#variablesOf(declaration) : []);
    if (testAt !== undefined) {
      const test = /^\s*;/.test(source.code.slice(testAt)) ? '1' : '';
      source.insert(testAt, ` ${[...binds.splice(0), this.#step(testAt), test].join(', ')}`);
    }
    for (const part of head) if (!isBeforeTest(part)) this.#guard(part);

    if (node.name === 'SwitchStatement') for (const body of bodies) this.#statement(body);
    else if (node.name !== 'DoStatement') for (const body of bodies) this.#controlled(body, binds);
  }

  /** Where a loop's condition begins, if a step can go there. */
  #testPosition(node: Node, head: Node[]): number | undefined {
    const start = head.find(({ name }) => name === '(')?.to;
    if (start === undefined) return undefined;
    const declaration = head.find(isDeclaration);
    if (node.name === 'ForStatement') {
      return declaration?.to ?? this.#source.code.indexOf(';', start) + 1;
    }
    return /^(While|Do)/.test(node.name) && !declaration ? start : undefined;
  }

  #controlled(body: Node, binds: string[]): void {
    const depth = this.#scope.length;
    this.#source.insert(body.from, `{ ${statements(binds)}`);
    this.#statement(body);
    this.#source.insert(body.to, ' }');
    this.#scope.length = depth;
  }

  #guard(node: Node): void {
    const { globals, thorough } = this.#context;
    if (!thorough || hasError(node)) return;
    guard(node, {
      source: this.#source,
      lookUp: (name) => [...globals, ...this.#scope].findLast((it) => it.name === name),
      visitLambda: (lambda) => this.#lambda(lambda),
    });
  }

  #lambda(lambda: Node): void {
    const block = lambda.getChild('CompoundStatement');
    const parameters = lambda.getChild('AbstractFunctionDeclarator')?.getChild('ParameterList');
    if (!block) return;
    const text = this.#source.textOf(lambda);
    const words = new Set(text.match(/\w+/g));
    // GCC cannot capture a grid of variable size, so only those that it already captures are shown.
    const captured = (/^\[ ?& ?\]/.test(text) ? this.#named() : []).filter(
      ({ name, layers }) => layers.length < 2 || words.has(name),
    );
    new Body(this.#context).instrument(block, parameters ?? null, captured);
  }

  #variablesOf(declaration: Node): Variable[] {
    const { variables, thorough } = this.#context;
    if (!thorough) return [];
    const register = declaration.getChild('register');
    if (register) this.#source.erase(register);
    return variables.declaredBy(declaration).filter((it) => variables.canDescribe(it, declaration));
  }

  /** Brings variables into scope, and gives the calls that tell the runtime. */
  #bind(added: Variable[]): string[] {
    return added.flatMap((variable) => {
      const slot = this.#scope.push(variable) - 1;
      if (slot >= maxSlots) return [];
      this.#slots = Math.max(this.#slots, slot + 1);
      return `newgame2_bind(${slot}, ${this.#context.variables.describe(variable)})`;
    });
  }

  /** The variables in scope that no later one hides. */
  #named(): Variable[] {
    return this.#scope.filter((it) => it === this.#scope.findLast(({ name }) => name === it.name));
  }

  #step(position: number): string {
    let visible = 0n;
    for (const variable of this.#named()) {
      const slot = this.#scope.indexOf(variable);
      if (slot < maxSlots && variable.setAt < position) visible |= 1n << BigInt(slot);
    }
    return ` newgame2_step(${this.#context.siteAt(position)}, ${visible}u)`;
  }
}

const isDeclaration = ({ name }: Node): boolean => name === 'Declaration';
const statements = (calls: string[]): string => calls.map((call) => ` ${call};`).join('');

/** Whether the parser can be trusted on where statements begin and end. */
function isSound(block: Node): boolean {
  return findAll(block, '⚠').every(({ parent, nextSibling }) => {
    if (!parent || !(isStatement(parent) || isDeclaration(parent))) return true;
    return /^(Expression|Return)Statement|Declaration/.test(parent.name) && nextSibling !== null;
  });
}
