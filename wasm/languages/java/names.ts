/** The names in a source that decide how it is built, and whether a judge would take it. */

import { both } from '../../messages/text.js';
import type { Obstacle } from '../language.js';

export interface JavaNames {
  /** The only file name that `javac` accepts for the source. */
  file: string;
  /** The qualified name of the class to start. */
  mainClass: string;
}

interface Named {
  name: string;
  line: number;
}

const commentOrLiteral =
  /\/\/.*|\/\*[\s\S]*?\*\/|"""[\s\S]*?"""|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'/g;
const landmark =
  /[{}]|\bvoid\s+main\s*\(|\b(?<modifiers>public\s+(?:\w+\s+)*?)?(?:class|interface|enum|record)\s+(?<name>[\p{L}\d_$]+)/gu;

function outline(source: string): { packageLine?: Named; publicClass?: Named; main?: Named } {
  const code = source.replace(commentOrLiteral, (text) => text.replace(/[^\n]/g, ' '));
  const named = (name: string, end: number) => ({
    name,
    line: code.slice(0, end).split('\n').length,
  });
  const startable: Named[] = [];
  let publicClass: Named | undefined;
  let topClass: Named | undefined;
  let depth = 0;
  for (const { 0: text, index, groups: { modifiers, name } = {} } of code.matchAll(landmark)) {
    if (text === '{') depth++;
    else if (text === '}') depth--;
    else if (name === undefined) {
      if (depth === 1 && topClass) startable.push(topClass);
    } else if (depth === 0) {
      topClass = named(name, index + text.length);
      if (modifiers) publicClass ??= topClass;
    }
  }
  const [start = '', packageName] = /^\s*package\s+([^\s;]+)/.exec(code) ?? [];
  return {
    packageLine: packageName ? named(packageName, start.length) : undefined,
    publicClass,
    main: startable.find(({ name }) => name === 'Main') ?? startable[0],
  };
}

/** The judge starts `Main`, but a file from an IDE may have any class name and a package. */
export function javaNames(source: string): JavaNames {
  const { packageLine, publicClass, main } = outline(source);
  const name = main?.name ?? 'Main';
  return {
    file: `${publicClass?.name ?? name}.java`,
    mainClass: packageLine ? `${packageLine.name}.${name}` : name,
  };
}

/** A judge saves the source as Main.java, and starts the class `Main` outside any package. */
export function javaObstacles(source: string): Obstacle[] {
  const { packageLine, publicClass, main } = outline(source);
  const obstacles: Obstacle[] = [];
  if (packageLine) {
    const advice = both(
      'A judge cannot find a class that is in a package. Delete the package line.',
      '채점 서버는 패키지 안의 클래스를 찾지 못합니다. package 줄을 지우세요.',
    );
    obstacles.push({ cause: 'package-line', line: packageLine.line, advice });
  }
  if (main && main.name !== 'Main') {
    const advice = both(
      `A judge starts the class Main. Rename the class ${main.name} to Main.`,
      `채점 서버는 Main 클래스를 실행합니다. ${main.name} 클래스의 이름을 Main으로 바꾸세요.`,
    );
    obstacles.push({ cause: 'class-name', line: main.line, advice });
  }
  if (publicClass && publicClass !== main) {
    const advice = both(
      `A judge saves the file as Main.java, so only Main may be public. Remove "public" from ${publicClass.name}.`,
      `채점 서버는 파일을 Main.java로 저장하므로 Main만 public일 수 있습니다. ${publicClass.name} 앞의 public을 지우세요.`,
    );
    obstacles.push({ cause: 'class-name', line: publicClass.line, advice });
  }
  return obstacles;
}
