import { readdirSync, readFileSync, renameSync } from 'node:fs';
import { join, sep } from 'node:path';
import { runLimits } from '../../runner/program.js';
import {
  type Launch,
  launchedProgram,
  type TerminalBuilder,
} from '../../runner/terminal/local-program.js';
import { errorsOf, findTool } from '../../runner/terminal/tools.js';
import { javaNames } from './names.js';
import { tracerInThread } from './trace/at-terminal.js';
import type { ClassFiles } from './vm/loader.js';
import warmSource from './Warm.java' with { type: 'text' };

/** A JVM that starts quickly, stays on one core and prints UTF-8. */
const jvmFlags = [
  '-XX:TieredStopAtLevel=1',
  '-XX:+UseSerialGC',
  '-XX:-UsePerfData',
  '-Dfile.encoding=UTF-8',
  '-Dstdout.encoding=UTF-8',
  '-Dstderr.encoding=UTF-8',
];

const judgeFlags = [
  `-Xmx${runLimits.memoryBytes >> 20}m`,
  '-Xss64m',
  '-DONLINE_JUDGE=1',
  '-DBOJ=1',
];

/** `-g` lets a NullPointerException name its variable. Inline concatenation is quicker to load. */
const javacFlags = ['-encoding', 'UTF-8', '-nowarn', '-g', '-proc:none', '-XDstringConcat=inline'];

/** What cannot be made fresh for each case within one JVM. */
const needsOwnProcess = /FileDescriptor|dev\/std|addShutdownHook|setDaemon|Executors|Timer/;

export const build: TerminalBuilder = async (source, scratch) => {
  // Linux's Java can name a file, and so a class, in Hangul only in a UTF-8 locale.
  const env = process.platform === 'linux' ? { ...process.env, LC_ALL: 'C.UTF-8' } : process.env;
  const { file, mainClass } = javaNames(source);
  scratch.write(file, source);
  const sources = [file, scratch.write('runner/Warm.java', warmSource)];
  const classes = scratch.makeFolder('classes');
  const javac = ['javac', ...jvmFlags.map((flag) => `-J${flag}`), ...javacFlags, '-d', classes];
  const compile = (...more: string[]) => errorsOf(scratch, [...javac, ...more, ...sources], env);
  // This marks where each statement starts, for the tracer. It trips javac up on some rare syntax.
  let compileError = await compile('-Xjcov');
  const isTraceable = !compileError;
  if (compileError?.includes('com.sun.tools.javac')) compileError = await compile();
  if (compileError) {
    await findTool(scratch, ['javac'], ['-version']);
    return { compileError };
  }

  // The warm JVM's own class path must not hold the solution, or it would be loaded only once.
  const runner = join(scratch.folder, 'runner');
  renameSync(
    join(classes, 'newgame2/runner'),
    join(scratch.makeFolder('runner/newgame2'), 'runner'),
  );
  const java = (...args: string[]): Launch => ({
    argv: ['java', ...jvmFlags, ...judgeFlags, '-cp', ...args],
    env,
  });
  const warm = needsOwnProcess.test(source)
    ? undefined
    : java(runner, 'newgame2.runner.Warm', classes, mainClass);
  const program = launchedProgram(scratch, source, java(classes, mainClass), { warm });
  if (!isTraceable) return { program };
  const trace = tracerInThread({ source, mainClass, classes: classFilesIn(classes) });
  return { program: { ...program, trace } };
};

function classFilesIn(folder: string): ClassFiles {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  const nameOf = (path: string) => path.slice(0, -'.class'.length).replaceAll(sep, '/').normalize();
  return new Map(
    paths
      .filter((path) => path.endsWith('.class'))
      .map((path) => [nameOf(path), readFileSync(join(folder, path))]),
  );
}
