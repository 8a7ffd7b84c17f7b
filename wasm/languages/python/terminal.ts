import { launchedProgram, type TerminalBuilder } from '../../runner/terminal/local-program.js';
import { errorsOf, findTool } from '../../runner/terminal/tools.js';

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

export const build: TerminalBuilder = async (source, scratch) => {
  // The interpreter names itself, because a version manager's shim is slow to go through.
  const whereabouts = [...pythonFlags, '-c', 'import sys; print(sys.executable)'];
  const { stdout } = await findTool(scratch, ['python3', 'python', 'py'], whereabouts);
  const python = [stdout.trim(), ...pythonFlags, '-c'];
  scratch.write('solution.py', source);
  const compileError = await errorsOf(scratch, [...python, pythonCompile]);
  if (compileError) return { compileError };
  const launch = { argv: [...python, pythonRun], script: 'solution.py' };
  return { program: launchedProgram(scratch, source, launch) };
};
