/** The interpreter, and the real JVM of the release that its pack was made from. */

import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { temporaryFolder } from '../../../test/temporary.js';
import { javaNames } from '../names.js';
import { jdk } from '../pack/make.mjs';

/** Bundled as the page has it: only a bundler inlines the operation codes, which it needs for speed. */
export function startMachine() {
  const entryPoints = ['wasm/languages/java/machine.ts'];
  const { outputFiles } = buildSync({
    entryPoints,
    bundle: true,
    globalName: 'bundle',
    target: 'es2022',
    write: false,
  });
  // Its clock stands still, so that a busy computer cannot time a test out.
  const load = new Function('performance', `${outputFiles[0].text} return bundle;`);
  const { Machine } = load({ now: () => 0 });
  return new Machine(readFileSync('build/java/openjdk.jar'));
}

const flags = [
  '-Dfile.encoding=UTF-8',
  '-Duser.language=en',
  '-XX:TieredStopAtLevel=1',
  '-XX:+UseSerialGC',
];

/** Gives javac's complaint, or a function that runs the program. */
export async function onRealJdk(source: string) {
  const options = { cwd: temporaryFolder(), env: await jdk(), encoding: 'utf8' } as const;
  const { file, mainClass } = javaNames(source);
  writeFileSync(join(options.cwd, file), source);
  const javac = [...flags.map((flag) => `-J${flag}`), '-g', '-nowarn', '-d', '.', file];
  const built = spawnSync('javac', javac, options);
  if (built.status !== 0) return built.stderr;
  return (input = '') => {
    const java = [...flags, '-Xss64m', '-Xmx512m', '-cp', '.', mainClass];
    const { status, stdout, stderr } = spawnSync('java', java, { ...options, input });
    return { ending: status === 0 ? 'exit' : 'crash', stdout, stderr };
  };
}
