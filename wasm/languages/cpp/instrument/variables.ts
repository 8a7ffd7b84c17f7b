/** Reads declarations, and describes their variables to the runtime. */

import { withOwnNames } from '../renaming.js';
import { childrenOf, findAll, type Node, type Source } from './syntax.js';

/** What is known of a type without a compiler. */
export interface Shape {
  /** From the outside in, `[` for an array and `*` for a pointer. */
  layers: string;
  /** The body of the struct within those layers. */
  record?: Node;
}

export interface Variable extends Shape {
  name: string;
  /** An expression for it, where its name alone may mean something else. */
  path?: string;
  /** The most subscripts in a row that the source applies to it. */
  rank: number;
  /** Its place in the source. If it has no value at first, the next mention of it. */
  setAt: number;
}

const names = ['Identifier', 'FieldIdentifier', 'TypeIdentifier'];
const isDeclarator = (node: Node): boolean =>
  names.includes(node.name) || node.name.endsWith('Declarator');

export const recordKinds = ['StructSpecifier', 'ClassSpecifier', 'UnionSpecifier'];

export class Variables {
  readonly #types = new Map<string, () => Shape>();
  /** Where each name is subscripted, and how often in a row. A field's name starts with a dot. */
  readonly #subscripts: { name: string; rank: number; at: number }[];
  readonly #valueNames = new Set<string>();

  constructor(readonly source: Source) {
    const { root } = source;
    for (const node of findAll(root, ...recordKinds)) {
      const [tag, record] = [
        node.getChild('TypeIdentifier'),
        node.getChild('FieldDeclarationList'),
      ];
      if (tag && record)
        this.#types.set(`tag ${source.textOf(tag)}`, () => ({ layers: '', record }));
    }
    for (const node of findAll(root, 'TypeDefinition')) {
      for (const declarator of declaratorsOf(node)) {
        const { name = '', layers = '' } = this.#read(declarator)[0] ?? {};
        this.#types.set(name, () => within(layers, this.#shapeOfType(node)));
      }
    }
    for (const node of findAll(root, 'Identifier')) this.#valueNames.add(source.textOf(node));
    const typeNames = findAll(root, ...recordKinds, 'TypeDefinition', 'AliasDeclaration');
    for (const name of typeNames.flatMap((node) => node.getChildren('TypeIdentifier'))) {
      this.#valueNames.delete(source.textOf(name));
    }
    this.#subscripts = findAll(root, 'SubscriptExpression').map((node) => {
      const { base, rank } = subscripted(node);
      const field = base.getChild('FieldIdentifier');
      return { name: (field ? '.' : '') + source.textOf(field ?? base), rank, at: node.from };
    });
  }

  /** The variables of a declaration, a parameter, a field or a range-based loop. */
  declaredBy(declaration: Node): Variable[] {
    if (declaration.getChild('extern')) return [];
    const type = this.#shapeOfType(declaration);
    const isParameter = declaration.name.endsWith('ParameterDeclaration');
    const isPlain = /^(Primitive|Sized)Type/.test(declaration.getChild('Type')?.name ?? '');
    const mayLackValue = declaration.name === 'Declaration' && !declaration.getChild('static');
    return declaratorsOf(declaration).flatMap((declarator) =>
      this.#read(declarator).map(({ name, layers: own }) => {
        const shape = within(own, type);
        const layers = isParameter ? shape.layers.replace(/^\[/, '*') : shape.layers;
        const holdsGarbage =
          mayLackValue && declarator.name !== 'InitDeclarator' && (isPlain || own.includes('*'));
        const setAt = holdsGarbage ? this.#nextMention(name, declarator.to) : declarator.from;
        // C++ finds the rest by itself. It needs these because their lengths may be variable.
        return {
          ...shape,
          name,
          rank: this.#rankOf(name, declaration),
          setAt,
          layers: this.source.isC ? layers : layers.replace(/\*.*/, ''),
        };
      }),
    );
  }

  /** The fields that an object of a class holds. Bit-fields have no address, and are left out. */
  fieldsOf(body: Node): Variable[] {
    return body
      .getChildren('FieldDeclaration')
      .filter((field) => !field.getChild('static') && !field.getChild('BitfieldClause'))
      .flatMap((field) => this.declaredBy(field));
  }

  /** The body of the class with this name. */
  recordNamed(name: string): Node | undefined {
    return this.#types.get(`tag ${name}`)?.().record;
  }

  /** The arguments that `newgame2_bind` and `newgame2_field` take. */
  describe({ name, path = name, layers, rank, record }: Variable): string {
    const levels = Array.from({ length: layers.length + 1 }, (_, n) => path + '[0]'.repeat(n));
    const writer =
      this.source.isC && record ? recordWriter(record) : `NEWGAME2_WRITER(${levels.at(-1)})`;
    const sizes = levels.map((level) => `sizeof(${level})`);
    return `"${withOwnNames(name)}", &${path}, ${rank}, ${writer}, "${layers}", ${sizes.join(', ')}`;
  }

  /** In C, a pointer to a type of the library's may have a target with no size. */
  canDescribe({ layers, record }: Variable, declaration: Node): boolean {
    const type = this.source.textOf(declaration.getChild('Type') ?? declaration);
    return (
      !this.source.isC ||
      !layers.includes('*') ||
      !!record ||
      !/^(void|FILE|struct\b.*)$/.test(type)
    );
  }

  #rankOf(name: string, declaration: Node): number {
    let scope = declaration;
    while (scope.parent && scope.name !== 'FunctionDefinition') scope = scope.parent;
    const ranksOf = (wanted: string): number[] =>
      this.#subscripts
        .filter((use) => use.name === wanted && use.at >= scope.from && use.at < scope.to)
        .map((use) => use.rank);
    const asField = declaration.name === 'FieldDeclaration' ? ranksOf(`.${name}`) : [];
    return Math.max(0, ...(asField.length > 0 ? asField : ranksOf(name)));
  }

  #nextMention(name: string, from: number): number {
    const mention = new RegExp(`(?<![\\w$])${name.replaceAll('$', '\\$')}(?![\\w$])`, 'g');
    mention.lastIndex = from;
    return mention.exec(this.source.code)?.index ?? Number.POSITIVE_INFINITY;
  }

  #shapeOfType(declaration: Node): Shape {
    const type = declaration.getChild('Type');
    if (!type) return { layers: '' };
    const record = type.getChild('FieldDeclarationList');
    if (record) return { layers: '', record };
    const tag = recordKinds.includes(type.name) && type.getChild('TypeIdentifier');
    const name = tag ? `tag ${this.source.textOf(tag)}` : this.source.textOf(type);
    return this.#types.get(name)?.() ?? { layers: '' };
  }

  #read(declarator: Node, layers = ''): { name: string; layers: string }[] {
    if (names.includes(declarator.name)) return [{ name: this.source.textOf(declarator), layers }];
    const inner = childrenOf(declarator).filter(isDeclarator);
    if (declarator.name === 'StructuredBindingDeclarator') {
      return inner.flatMap((name) => this.#read(name));
    }
    if (!inner[0] || (declarator.name === 'FunctionDeclarator' && !this.#constructs(declarator))) {
      return [];
    }
    const layer = { ArrayDeclarator: '[', PointerDeclarator: '*' }[declarator.name] ?? '';
    return this.#read(inner[0], layer + layers);
  }

  /** To the grammar, `vector<int> pile(n)` declares a function that takes an `n`. */
  #constructs(declarator: Node): boolean {
    const type = declarator.getChild('ParameterList')?.getChild('ParameterDeclaration')?.firstChild;
    return type?.name === 'TypeIdentifier' && this.#valueNames.has(this.source.textOf(type));
  }
}

const within = (layers: string, inner: Shape): Shape => ({
  ...inner,
  layers: layers + inner.layers,
});

function declaratorsOf(declaration: Node): Node[] {
  const type = declaration.getChild('Type');
  const all = childrenOf(declaration).filter(
    (node) => type && node.from >= type.to && isDeclarator(node),
  );
  // In these, what follows the one declarator is a value.
  return /^(ForRangeLoop|OptionalParameterDeclaration)$/.test(declaration.name)
    ? all.slice(0, 1)
    : all;
}

/** For `a[i][j]`, `a` and 2. */
export function subscripted(node: Node): { base: Node; rank: number } {
  if (node.name !== 'SubscriptExpression' || !node.firstChild) return { base: node, rank: 0 };
  const { base, rank } = subscripted(node.firstChild);
  return { base, rank: rank + 1 };
}

/** The function that writes a C struct. */
export const recordWriter = (body: Node): string => `newgame2_write_record_${body.from}`;
