import { runLimits } from '../../runner/program.js';
import { launchedProgram, type TerminalBuilder } from '../../runner/terminal/local-program.js';
import { errorsOf, findTool } from '../../runner/terminal/tools.js';
import { javaNames } from './names.js';

const heapMebibytes = runLimits.memoryBytes >> 20;

/** A JVM that starts quickly, stays on one core and prints UTF-8. */
const jvmFlags = [
  '-XX:TieredStopAtLevel=1',
  '-XX:+UseSerialGC',
  '-XX:-UsePerfData',
  '-Dfile.encoding=UTF-8',
  '-Dstdout.encoding=UTF-8',
  '-Dstderr.encoding=UTF-8',
];

export const build: TerminalBuilder = async (source, scratch) => {
  await findTool(scratch, ['javac'], ['-version']);
  const { file, mainClass } = javaNames(source);
  scratch.write(file, source);
  const javac = ['javac', ...jvmFlags.map((flag) => `-J${flag}`), '-encoding', 'UTF-8'];
  const compileError = await errorsOf(scratch, [...javac, '-nowarn', '-d', '.', file]);
  if (compileError) return { compileError };
  const judge = [`-Xmx${heapMebibytes}m`, '-Xss64m', '-DONLINE_JUDGE=1', '-DBOJ=1'];
  const argv = ['java', ...jvmFlags, ...judge, '-cp', scratch.folder, mainClass];
  return { program: launchedProgram(scratch, source, { argv }) };
};
