import {
  type Launch,
  launchedProgram,
  type TerminalBuilder,
} from '../../runner/terminal/local-program.js';
import { findTool } from '../../runner/terminal/tools.js';
import { harnessFiles } from './harness.js';

const script = 'solution.py';

/** Without `site`, since a judge has none of the user's packages. Unbuffered, in case of a kill. */
const pythonFlags = ['-I', '-S', '-u', '-X', 'utf8'];

/** The interpreter names itself, because a version manager's shim is slow to go through. */
const nameAndCompile = `
import sys
assert sys.version_info >= (3, 9)
print(sys.executable)
with open(sys.argv[1]) as file:
    try:
        compile(file.read(), '${script}', 'exec')
    except Exception as error:
        import traceback
        print(*traceback.format_exception_only(type(error), error), sep='', end='')`;

export const build: TerminalBuilder = async (source, scratch) => {
  const check = [...pythonFlags, '-c', nameAndCompile, scratch.write(script, source)];
  const { stdout } = await findTool(scratch, ['python3', 'python', 'py'], check);
  const [python = '', ...complaint] = stdout.split(/\r?\n/);
  const compileError = complaint.join('\n');
  if (compileError) return { compileError };

  for (const [path, text] of harnessFiles) scratch.write(path, text);
  const calling = (module: string, name: string): Launch => {
    const code = `import sys; sys.path.append(sys.argv[1]); from harness.${module} import ${name}; ${name}()`;
    return { argv: [python, ...pythonFlags, '-c', code, scratch.folder], script };
  };
  const warm = calling('terminal', 'serve');
  const runtimes = { warm, traced: async () => warm };
  return { program: launchedProgram(scratch, source, calling('script', 'run_once'), runtimes) };
};
