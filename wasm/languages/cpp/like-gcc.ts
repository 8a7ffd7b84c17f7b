/** Makes Clang and its libraries take what the judge's GCC takes, and refuse what it refuses. */

import { GccLibrary } from './gcc-library.js';
import { globalsOf } from './instrument/instrument.js';
import { childrenOf, findAll, type Node, Source } from './instrument/syntax.js';
import { Variables } from './instrument/variables.js';
import { renamed } from './renaming.js';

export interface Adapted {
  source: string;
  /** Directives to go before the source. */
  prelude: string;
  /** GCC's complaint about a name whose header is not included, given code without macros. */
  missingHeader(code: string): string | undefined;
}

/** Clang's `std::__gcd` takes only unsigned numbers. */
const gcd = `template <class T> T gcd_newgame2(T a, T b) { return b ? gcd_newgame2(b, a % b) : a; }
namespace std { using ::gcd_newgame2; }\n`;

/** C may call these without a header, but WebAssembly must know their types. */
const cHeaders: [string, RegExp][] = [
  ['stdio.h', /\b(f?(printf|scanf)|puts|(get|put)char|freopen|setbuf)\s*\(/],
  ['stdlib.h', /\b((m|c|re)alloc|free|qsort|exit|abs|atoi|system)\s*\(/],
  ['string.h', /\b(mem(set|cpy|move|cmp)|str(len|cpy|cmp|cat))\s*\(/],
];

export function likeGcc(text: string, isC: boolean): Adapted {
  const source = new Source(text, isC);
  const { code } = source;
  const included = [...text.matchAll(/^\s*#\s*include\s*[<"](.+?)[>"]/gm)].map(([, it = '']) => it);
  const library = new GccLibrary(included);

  typeMain(source);
  zeroArrays(source);
  const own = ownNames(source).filter((name) => !library.declares(name));
  rename(source, new Set(own));
  for (const { index } of code.matchAll(/\b__gcd\b/g)) {
    source.erase({ from: index, to: index + '__'.length });
    source.insert(index + '__gcd'.length, renamed(''));
  }

  // GCC's headers bring in some that Clang's do not.
  const implied = isC
    ? cHeaders.filter(([, use]) => use.test(code)).map(([header]) => header)
    : [...new Set(code.match(/\w+/g))]
        .filter((name) => library.declares(name) && !included.includes('bits/stdc++.h'))
        .flatMap((name) => library.homeOf(name) ?? []);
  const includes = [...new Set(implied)].sort().map((header) => `#include <${header}>\n`);
  return {
    source: source.edited(),
    prelude: includes.join('') + (!isC && /\b__gcd\b/.test(code) ? gcd : ''),
    missingHeader: (expanded) =>
      isC ? undefined : missingHeader(new Source(expanded, isC), library),
  };
}

/** GCC takes a `main` with no type, and in C one that returns nothing. */
function typeMain(source: Source): void {
  for (const definition of source.root.getChildren('FunctionDefinition')) {
    const declarator = definition.getChild('FunctionDeclarator');
    if (!declarator || !/^main\b/.test(source.textOf(declarator))) continue;
    const type = definition.getChild('Type');
    if (type && !(source.isC && source.textOf(type) === 'void')) continue;
    if (type) source.erase(type);
    source.insert(declarator.from, 'int ');
  }
}

/** Clang cannot initialise an array whose length is a variable, as in `int a[n][n] = {0}`. */
function zeroArrays(source: Source): void {
  for (const declaration of findAll(source.root, 'Declaration')) {
    const isLocal = declaration.parent?.name === 'CompoundStatement';
    if (!isLocal || declaration.parent?.parent?.name === 'NamespaceDefinition') continue;
    if (/\b(static|const|constexpr)\b|<|\bstring\b/.test(source.textOf(declaration))) continue;
    for (const declarator of declaration.getChildren('InitDeclarator')) {
      const array = declarator.getChild('ArrayDeclarator');
      if (!array) continue;
      const values = { from: array.to, to: declarator.to };
      const [, name] = source.textOf(array).match(/^(\w+) ?\[.*[a-z].*\]$/i) ?? [];
      const isZero = /^[\s=]*\{([\s{},0]|false|NULL)*$/.test(source.textOf(values));
      const isPlain = /^(Primitive|Sized)/.test(declaration.getChild('Type')?.name ?? '');
      if (!name || !isZero || !isPlain) continue;
      source.erase(values);
      source.insert(declaration.to, ` __builtin_memset(&${name}, 0, sizeof ${name});`);
    }
  }
}

/** Global variables and types. In C, which has no overloading, functions too. */
function ownNames(source: Source): string[] {
  const variables = globalsOf(source.root, new Variables(source), '').map(({ name }) => name);
  const nameOf = (node: Node): Node | null | undefined => {
    if (node.name === 'FunctionDefinition') {
      return source.isC ? findAll(node, 'FunctionDeclarator')[0]?.firstChild : undefined;
    }
    const body = findAll(node, 'FieldDeclarationList')[0];
    return body?.parent?.getChild('TypeIdentifier');
  };
  const others = childrenOf(source.root).flatMap((node) => nameOf(node) ?? []);
  return [...variables, ...others.map((node) => source.textOf(node))].filter(
    (name) => /^[a-z][a-z\d_]+$/.test(name) && name !== 'main',
  );
}

function rename(source: Source, names: Set<string>): void {
  const { code } = source;
  const fields = findAll(source.root, 'FieldDeclarationList')
    .flatMap((body) => findAll(body, 'FieldIdentifier'))
    .filter((field) => field.parent?.name !== 'FieldExpression')
    .map((field) => source.textOf(field));
  const words =
    /^[ \t]*#\s*(?:include|pragma).*|(\bstd\s*::\s*)?((?:\.|->)\s*)?([\w\P{ASCII}]+)/gmu;
  for (const { 0: whole, 1: std, 2: dot, 3: name = '', index } of code.matchAll(words)) {
    const isLibrarys = std || (dot && !fields.includes(name));
    if (names.has(name) && !isLibrarys) source.insert(index + whole.length, renamed(''));
  }
}

/** Errs towards yes, so that a learner's own name is never taken for the library's. */
function isBeingDeclared({ name, parent, prevSibling }: Node): boolean {
  const kind = parent?.name ?? '';
  if (name === 'TypeIdentifier') {
    return (
      /Specifier|Alias/.test(kind) || (kind === 'TypeDefinition' && prevSibling?.name !== 'typedef')
    );
  }
  const isValue = kind === 'InitDeclarator' && prevSibling !== null;
  return !isValue && /Declarat|Enumerator|ForRangeLoop/.test(kind);
}

function missingHeader(source: Source, library: GccLibrary): string | undefined {
  const uses = source.code.matchAll(/(?<!(?:\.|->)\s*)\b(?:\w+(?=\s*[(<])|INT_M\w+)/g);
  const declared = new Set(
    findAll(source.root, 'Identifier', 'FieldIdentifier', 'TypeIdentifier')
      .filter(isBeingDeclared)
      .map((node) => source.textOf(node)),
  );
  for (const { 0: name, index } of uses) {
    const header = library.homeOf(name);
    if (!header || declared.has(name) || library.declares(name) !== false) continue;
    const place = `solution.cpp:${source.lineAt(index)}`;
    return (
      `${place}: error: '${name}' was not declared in this scope\n` +
      `${place}: note: the judge's GCC needs '#include <${header}>' for it\n`
    );
  }
  return undefined;
}
