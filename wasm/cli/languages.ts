/** How each language is built with the user's own tools. */

import { extname, join } from 'node:path';
import { compileCpp, judgeFlags, stdcppHeader } from '../check/cpp.js';
import { type Run, runLimits } from '../check/program.js';
import { javaNames } from './java-names.js';
import { MissingTool } from './process.js';
import type { Scratch } from './scratch.js';

/** A source file whose extension names no language that can be built. */
export class UnknownLanguage extends Error {
  override readonly name = 'UnknownLanguage';

  constructor(readonly extension: string) {
    super(extension);
  }
}

export interface Launch {
  argv: string[];
  env?: NodeJS.ProcessEnv;
  /** The name under which the source must lie in the working folder. */
  script?: string;
}

type Builder = (source: string, scratch: Scratch) => Promise<Launch | { compileError: string }>;

const toolLimits = { milliseconds: 120_000 };
const heapMebibytes = runLimits.memoryBytes >> 20;

/** Windows needs the extension, and no other system minds it. */
const executable = 'solution.exe';

const buildCpp: Builder = async (source, scratch) => {
  const { tool } = await findTool(scratch, ['g++', 'clang++'], ['--version']);
  scratch.write('solution.cpp', source);
  scratch.write('include/bits/stdc++.h', stdcppHeader);
  const args = ['-O2', '-idirafter', 'include', 'solution.cpp', '-o', executable];
  const compileError = await compileCpp((flags) => errorsOf(scratch, [tool, ...flags, ...args]));
  return compileError ? { compileError } : { argv: [join(scratch.folder, executable)] };
};

const buildC: Builder = async (source, scratch) => {
  const { tool } = await findTool(scratch, ['gcc', 'clang'], ['--version']);
  scratch.write('solution.c', source);
  const args = ['-std=gnu11', ...judgeFlags, '-O2', 'solution.c', '-o', executable, '-lm'];
  const compileError = await errorsOf(scratch, [tool, ...args]);
  return compileError ? { compileError } : { argv: [join(scratch.folder, executable)] };
};

/** A JVM that starts quickly, stays on one core and prints UTF-8. */
const jvmFlags = [
  '-XX:TieredStopAtLevel=1',
  '-XX:+UseSerialGC',
  '-XX:-UsePerfData',
  '-Dfile.encoding=UTF-8',
  '-Dstdout.encoding=UTF-8',
  '-Dstderr.encoding=UTF-8',
];

const buildJava: Builder = async (source, scratch) => {
  await findTool(scratch, ['javac'], ['-version']);
  const { file, mainClass } = javaNames(source);
  scratch.write(file, source);
  const javac = ['javac', ...jvmFlags.map((flag) => `-J${flag}`), '-encoding', 'UTF-8'];
  const compileError = await errorsOf(scratch, [...javac, '-nowarn', '-d', '.', file]);
  if (compileError) return { compileError };
  const judge = [`-Xmx${heapMebibytes}m`, '-Xss64m', '-DONLINE_JUDGE=1', '-DBOJ=1'];
  return { argv: ['java', ...jvmFlags, ...judge, '-cp', scratch.folder, mainClass] };
};

/** Without `site`, whose search for packages can take longer than the solution. */
const pythonFlags = ['-I', '-S', '-X', 'utf8'];

/** Compiles text rather than bytes, so that a `coding: cp949` line no longer applies. */
const pythonCompile = `
import sys
sys.excepthook = lambda kind, error, trace: sys.__excepthook__(
    kind, error.with_traceback(trace.tb_next), trace.tb_next)
with open('solution.py') as file:
    code = compile(file.read(), 'solution.py', 'exec')`;

const pythonRun = `${pythonCompile}
import site
site.setquit()
main = sys.modules['__main__'] = type(sys)('__main__')
main.__file__ = site.os.path.abspath('solution.py')
exec(code, vars(main))`;

const buildPython: Builder = async (source, scratch) => {
  // The interpreter names itself, because a version manager's shim is slow to go through.
  const whereabouts = [...pythonFlags, '-c', 'import sys; print(sys.executable)'];
  const { stdout } = await findTool(scratch, ['python3', 'python', 'py'], whereabouts);
  const python = [stdout.trim(), ...pythonFlags, '-c'];
  scratch.write('solution.py', source);
  const compileError = await errorsOf(scratch, [...python, pythonCompile]);
  return compileError ? { compileError } : { argv: [...python, pythonRun], script: 'solution.py' };
};

/** These would colour the output, load other code or double the time to start. */
const nodeEnv: NodeJS.ProcessEnv = {
  ...process.env,
  FORCE_COLOR: undefined,
  NODE_OPTIONS: undefined,
  NODE_EXTRA_CA_CERTS: undefined,
};

const buildJavaScript: Builder = async (source, scratch) => {
  const script = 'solution.cjs';
  scratch.write(script, source);
  const compileError = await errorsOf(scratch, [process.execPath, '--check', script], nodeEnv);
  if (compileError) return { compileError };
  const argv = [process.execPath, `--max-old-space-size=${heapMebibytes}`, script];
  return { argv, env: nodeEnv, script };
};

const builders: Record<string, Builder> = {
  '.cpp': buildCpp,
  '.cc': buildCpp,
  '.cxx': buildCpp,
  '.c': buildC,
  '.java': buildJava,
  '.py': buildPython,
  '.js': buildJavaScript,
};

export const sourceExtensions: readonly string[] = Object.keys(builders);

export function builderFor(path: string): Builder {
  const builder = builders[extname(path).toLowerCase()];
  if (!builder) throw new UnknownLanguage(extname(path));
  return builder;
}

/**
 * The first candidate that answers `args`. Being on the path is not enough: Windows and macOS
 * ship stubs that only offer to install the tool.
 */
async function findTool(
  scratch: Scratch,
  candidates: [string, ...string[]],
  args: string[],
): Promise<Run & { tool: string }> {
  for (const tool of candidates) {
    try {
      const run = await scratch.run([tool, ...args], { cwd: process.cwd(), limits: toolLimits });
      if (run.ending === 'exit') return { ...run, tool };
    } catch (error) {
      if (!(error instanceof MissingTool)) throw error;
    }
  }
  throw new MissingTool(candidates[0]);
}

/** What a compiler says if it fails; never empty. */
async function errorsOf(
  scratch: Scratch,
  argv: string[],
  env?: NodeJS.ProcessEnv,
): Promise<string | undefined> {
  const run = await scratch.run(argv, { cwd: scratch.folder, env, limits: toolLimits });
  return run.ending === 'exit' ? undefined : run.stderr || run.stdout || run.ending;
}
