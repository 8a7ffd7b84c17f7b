/** Rewrites a solution so that it can be traced, and so that it stops at a bad index. */

import { Body, type BodyContext } from './body.js';
import { describeRecords } from './records.js';
import { childrenOf, findAll, type Node, Source } from './syntax.js';
import { type Variable, Variables } from './variables.js';

const sitesPerLine = 100;

/** Takes code with no macros or directives. Every line keeps its number. */
export function instrument(code: string, isC: boolean, thorough: boolean): string {
  const source = new Source(`${code}\n`, isC);
  const variables = new Variables(source);
  const globals = globalsOf(source.root, variables, isC ? '' : '::');
  const sitesUsed = new Map<number, number>();
  const context: BodyContext = {
    variables,
    globals,
    thorough,
    siteAt(position) {
      const line = source.lineAt(position + Math.max(0, source.code.slice(position).search(/\S/)));
      const used = sitesUsed.get(line) ?? 0;
      sitesUsed.set(line, used + 1);
      return line * sitesPerLine + Math.min(used, sitesPerLine - 1);
    },
  };

  describeRecords(variables);
  for (const definition of findAll(source.root, 'FunctionDefinition')) {
    instrumentFunction(definition, context);
  }
  const binds = globals.map((global) => `newgame2_bind(-1, ${variables.describe(global)});`);
  return `${source.edited()}\nvoid newgame2_bind_globals(void) { ${binds.join(' ')} }\n`;
}

/** `prefix` qualifies their names, so that `count` is never taken for `std::count`. */
export function globalsOf(scope: Node, variables: Variables, prefix: string): Variable[] {
  return childrenOf(scope).flatMap((node) => {
    const inner = node.name === 'NamespaceDefinition' && node.getChild('CompoundStatement');
    if (inner) {
      const names = node.getChildren('Identifier').map((it) => `${variables.source.textOf(it)}::`);
      return globalsOf(inner, variables, prefix + names.join(''));
    }
    if (node.name !== 'Declaration') return [];
    return variables
      .declaredBy(node)
      .filter((variable) => variables.canDescribe(variable, node))
      .map((variable) => ({ ...variable, path: prefix + variable.name }));
  });
}

function instrumentFunction(definition: Node, context: BodyContext): void {
  const { source } = context.variables;
  const block = definition.getChild('CompoundStatement');
  const [declarator] = findAll(definition, 'FunctionDeclarator');
  if (!block || !declarator?.firstChild) return;
  const head = source.code.slice(definition.from, declarator.from);
  if (/\bconst(expr|eval)\b/.test(head)) return;

  const name = source.textOf(declarator.firstChild);
  const fields = context.thorough ? fieldsInScope(definition, name, context.variables) : [];
  const prologue = name === 'main' ? 'newgame2_bind_globals();' : '';
  new Body(context).instrument(block, declarator.getChild('ParameterList'), fields, prologue);

  // GCC takes it that this cannot happen, and runs on into whatever code lies next.
  const mustReturn = definition.getChild('Type') && !/\b(void|auto)\b[^*]*$/.test(head);
  if (mustReturn && !source.isC && name !== 'main') {
    source.insert(block.to - 1, ` newgame2_no_return(${source.lineAt(block.to)}); `);
  }
}

/** The fields of `this`, if the function has one. */
function fieldsInScope(definition: Node, name: string, variables: Variables): Variable[] {
  const { source } = variables;
  const [method = '', owner = ''] = name.split(/\s*::\s*/).reverse();
  const inline = definition.parent?.name === 'FieldDeclarationList' ? definition.parent : undefined;
  const body = inline ?? variables.recordNamed(owner);
  if (!body) return [];
  const isStatic = (member: Node): boolean =>
    !!member.getChild('static') &&
    findAll(member, 'FieldIdentifier').some((it) => source.textOf(it) === method);
  if (childrenOf(body).some(isStatic)) return [];
  return variables.fieldsOf(body).map((it) => ({ ...it, path: `this->${it.name}`, setAt: 0 }));
}
