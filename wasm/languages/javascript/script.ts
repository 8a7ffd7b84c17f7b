/** Turns a solution into the text of one function, with every line where it was. */

import {
  getLineInfo,
  type ImportDeclaration,
  type Options,
  type Program,
  parse,
  type Token,
} from 'acorn';
import { simple } from 'acorn-walk';
import MagicString from 'magic-string';
import { instrument, recorderName } from './instrument.js';

export interface Script {
  /** Node would run it as an ES module, and not as CommonJS. */
  isModule: boolean;
  run: string;
  /** With calls to the `Recorder`, which is the function's argument. */
  trace(): string;
}

export function scriptOf(original: string): Script | { compileError: string } {
  const source = original.replace(/^#!/, '//');
  const [asScript, asModule] = [tryParse(source, 'commonjs'), tryParse(source, 'module')];
  const parsed = asScript.reach >= asModule.reach ? asScript : asModule;
  if ('compileError' in parsed) return { compileError: parsed.compileError };
  const { tree, tokens } = parsed;
  const isModule = tree.sourceType === 'module';

  function write(isTraced: boolean): string {
    const text = new MagicString(source);
    plainSpaces(text, tokens);
    const imports = replaceModuleSyntax(text, tree);
    if (isTraced) instrument(text, tree);
    // A module has none of CommonJS's variables.
    const head = isModule
      ? `async function (${recorderName}, require, module, exports, __dirname, __filename) {'use strict';`
      : `function (${recorderName}) {`;
    return `(${head}${imports}${text}\n})`;
  }
  return { isModule, run: write(false), trace: () => write(true) };
}

/** `reach` is how far the source made sense. */
type Parsed = { reach: number } & ({ tree: Program; tokens: Token[] } | { compileError: string });

function tryParse(source: string, sourceType: Options['sourceType']): Parsed {
  const tokens: Token[] = [];
  try {
    const options = { sourceType, onToken: tokens, locations: true, preserveParens: true };
    const tree = parse(source, { ...options, ecmaVersion: 'latest' });
    return { reach: Number.POSITIVE_INFINITY, tree, tokens };
  } catch (error) {
    const { message, pos } = error as SyntaxError & { pos: number };
    const { line, column } = getLineInfo(source, pos);
    const text = source.split(/\r\n?|\n/)[line - 1] ?? '';
    const caret = `${text.slice(0, column).replace(/\S/g, ' ')}^`;
    const words = message.replace(/ \(\d+:\d+\)$/, '');
    return {
      reach: pos,
      compileError: `solution.js:${line}\n${text}\n${caret}\nSyntaxError: ${words}`,
    };
  }
}

/** QuickJS stumbles over the no-break spaces that blogs put between tokens. */
function plainSpaces(text: MagicString, tokens: Token[]): void {
  for (const { index } of text.original.matchAll(/[^\S\t\n\r \u2028\u2029]/g)) {
    if (!tokens.some(({ start, end }) => start <= index && index < end)) {
      text.update(index, index + 1, ' ');
    }
  }
}

/** Gives the declarations that replace the imports, which run before all else. */
function replaceModuleSyntax(text: MagicString, tree: Program): string {
  let imports = '';
  const blank = (start: number, end: number) =>
    text.update(start, end, `;${text.original.slice(start, end).replace(/[^\n]/g, '')}`);
  simple(tree, {
    ImportDeclaration(node) {
      imports += bindingsOf(node);
      blank(node.start, node.end);
    },
    ExportNamedDeclaration: (node) => blank(node.start, node.declaration?.start ?? node.end),
    ExportDefaultDeclaration: (node) => blank(node.start, node.declaration.start),
    ImportExpression: ({ start, source }) =>
      text.update(start, source.start, 'globalThis.require.later('),
    MetaProperty({ meta, start, end }) {
      if (meta.name === 'import')
        text.update(start, end, "Object({ url: 'file:///solution.js', dirname: '' })");
    },
  });
  return imports;
}

function bindingsOf({ source, specifiers }: ImportDeclaration): string {
  const module = `globalThis.require(${source.raw})`;
  const bindings = specifiers.map((specifier) => {
    if (specifier.type !== 'ImportSpecifier') return `const ${specifier.local.name} = ${module};`;
    const { imported, local } = specifier;
    const key = imported.type === 'Identifier' ? `'${imported.name}'` : imported.raw;
    return `const ${local.name} = ${module}[${key}];`;
  });
  return bindings.join('') || `${module};`;
}
