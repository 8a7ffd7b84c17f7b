export interface JavaNames {
  /** The only file name that `javac` accepts for the source. */
  file: string;
  /** The qualified name of the class to start. */
  mainClass: string;
}

const commentOrLiteral =
  /\/\/.*|\/\*[\s\S]*?\*\/|"""[\s\S]*?"""|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'/g;
const landmark =
  /[{}]|\bvoid\s+main\s*\(|\b(?<modifiers>public\s+(?:\w+\s+)*?)?(?:class|interface|enum|record)\s+(?<name>[\p{L}\d_$]+)/gu;

/** The judge starts `Main`, but a file from an IDE may have any class name and a package. */
export function javaNames(source: string): JavaNames {
  const code = source.replace(commentOrLiteral, ' ');
  const startable: string[] = [];
  let publicClass: string | undefined;
  let topClass = 'Main';
  let depth = 0;
  for (const { 0: text, groups: { modifiers, name } = {} } of code.matchAll(landmark)) {
    if (text === '{') depth++;
    else if (text === '}') depth--;
    else if (name === undefined) {
      if (depth === 1) startable.push(topClass);
    } else if (depth === 0) {
      topClass = name;
      if (modifiers) publicClass ??= name;
    }
  }

  const main = startable.includes('Main') ? 'Main' : (startable[0] ?? 'Main');
  const packageName = /^\s*package\s+([^\s;]+)/.exec(code)?.[1];
  return {
    file: `${publicClass ?? main}.java`,
    mainClass: packageName ? `${packageName}.${main}` : main,
  };
}
