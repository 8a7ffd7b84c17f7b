// Makes build/java/: the parts of OpenJDK that the interpreter runs, and their licence.
import { mkdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { filesIn, root, run, say, unlessFresh } from '../../../scripts/shell.mjs';
import { condaEnvironment } from '../../../scripts/toolchain.mjs';

const version = '17.0.18';
const here = 'wasm/languages/java/pack';

/** The environment in which `java` is the pinned JDK or, with no conda, another release of 17. */
export async function jdk() {
  const what = `OpenJDK ${version} from conda-forge (500 MB on disk)`;
  const pinned = await condaEnvironment(
    `openjdk-${version}`,
    what,
    [`openjdk=${version}`],
    'javac',
  );
  if (pinned) return pinned;
  const found = await run('javac', ['--version'], { quiet: true }).catch(() => '');
  if (found.startsWith('javac 17.')) return process.env;
  throw new Error('Java in the page is made from JDK 17: put one, or micromamba, on the PATH');
}

/** @param {string} name */
const exporting = (name) => ['--add-exports', `${name}=ALL-UNNAMED`];
const strict = ['-Xlint:all', '-Werror'];

/** The rest of the Java is checked as the pack is made. The warm runner must build on Java 8. */
export async function lintJava() {
  const args = ['--release', '8', '-d', 'build/java-lint', 'wasm/languages/java/Warm.java'];
  await run('javac', [...strict, ...args], { env: await jdk() });
}

export function makeJavaPack() {
  return unlessFresh('build/java/openjdk.jar', filesIn(here, /\.\w+$/), async () => {
    const env = await jdk();
    say('packing the Java compiler and library');
    // Elsewhere at first, because a server may be running and must not see half of it.
    const [work, done] = [join(root, 'build/java-work'), join(root, 'build/java')];
    const [host, made] = [join(work, 'host'), join(work, 'made')];
    rmSync(work, { recursive: true, force: true });
    mkdirSync(made, { recursive: true });
    const api = exporting('jdk.compiler/com.sun.tools.javac.api');
    const asm = exporting('java.base/jdk.internal.org.objectweb.asm');
    const hostSources = filesIn(here, /host\/\w+\.java$/);
    const packer = filesIn(here, /pack\/\w+\.java$/);
    await run('javac', [...strict, ...api, '-d', host, ...hostSources], { env });
    await run('javac', [...strict, ...asm, '-d', work, ...packer], { env });
    await run('java', [...asm, '-cp', work, 'Pack', `${here}/contents.txt`, host, made], { env });
    rmSync(done, { recursive: true, force: true });
    renameSync(made, done);
    rmSync(work, { recursive: true });
  });
}
