import { runLimits } from '../../runner/program.js';
import { launchedProgram, type TerminalBuilder } from '../../runner/terminal/local-program.js';
import { errorsOf } from '../../runner/terminal/tools.js';

const heapMebibytes = runLimits.memoryBytes >> 20;

/** These would colour the output, load other code or double the time to start. */
const nodeEnv: NodeJS.ProcessEnv = {
  ...process.env,
  FORCE_COLOR: undefined,
  NODE_OPTIONS: undefined,
  NODE_EXTRA_CA_CERTS: undefined,
};

export const build: TerminalBuilder = async (source, scratch) => {
  const script = 'solution.cjs';
  scratch.write(script, source);
  const compileError = await errorsOf(scratch, [process.execPath, '--check', script], nodeEnv);
  if (compileError) return { compileError };
  const argv = [process.execPath, `--max-old-space-size=${heapMebibytes}`, script];
  return { program: launchedProgram(scratch, source, { argv, env: nodeEnv, script }) };
};
