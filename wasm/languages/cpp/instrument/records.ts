/** Gives each struct and class a function that writes its fields. */

import { findAll, type Node } from './syntax.js';
import { recordKinds, recordWriter, type Variables } from './variables.js';

export function describeRecords(variables: Variables): void {
  const { source } = variables;
  const { isC } = source;
  const identified = Number(/(?<!\bthis\s*)->/.test(source.code));
  for (const record of findAll(source.root, ...recordKinds)) {
    const body = record.getChild('FieldDeclarationList');
    if (!body) continue;
    const fields = variables
      .fieldsOf(body)
      .map((field) => ({ ...field, path: `${isC ? 'it' : 'this'}->${field.name}` }))
      .map((field) => `newgame2_field(${variables.describe(field)});`)
      .join(' ');

    if (isC) {
      // A copy of the struct, because the original may be local or nameless.
      const copy = `${source.textOf(record.firstChild ?? record)} ${source.textOf(body)}`;
      const head = `static void ${recordWriter(body)}(const void* address, int rank)`;
      const open = `if (!newgame2_open_object(it, sizeof *it, ${identified})) return;`;
      source.insert(0, `${head}; `);
      source.insert(
        source.text.length,
        `${head} { const ${copy} *it = address; ${open} ${fields} newgame2_close(); } `,
      );
    } else if (!isAnonymousMember(record)) {
      // Clang lets only a struct with a name of its own have functions.
      if (!record.getChild('Type')) source.insert(body.from, ` newgame2_record_${body.from} `);
      const bases = (record.getChild('BaseClassClause')?.getChildren('Type') ?? [])
        // The tree does not hold a template's arguments.
        .filter((base) => !/^\s*</.test(source.code.slice(base.to)))
        .map((base) => `newgame2::inherited_fields<${source.textOf(base)}>(this);`);
      source.insert(
        body.to - 1,
        ` public: int newgame2_identified() const { return ${identified}; }` +
          ` void newgame2_fields() const { ${bases.join(' ')} ${fields} } `,
      );
    }
  }
}

/** Such as `union { int a; char b; };`, which may have no functions. */
const isAnonymousMember = (record: Node): boolean =>
  !record.getChild('TypeIdentifier') &&
  !/Identifier|Declarator/.test(record.nextSibling?.name ?? '');
