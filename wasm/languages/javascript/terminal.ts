import { runLimits } from '../../runner/program.js';
import { launchedProgram, type TerminalBuilder } from '../../runner/terminal/local-program.js';
import { guestText } from './guest/index.js';
import { serve } from './guest/serve.js';
import { scriptOf } from './script.js';

const node = [process.execPath, `--max-old-space-size=${runLimits.memoryBytes >> 20}`];

/** These would colour the output, load other code or double the time to start. */
const env: NodeJS.ProcessEnv = {
  ...process.env,
  FORCE_COLOR: undefined,
  NODE_OPTIONS: undefined,
  NODE_EXTRA_CA_CERTS: undefined,
};

/** Solutions ask this to learn whether they are at the judge. */
const asAtJudge = "Object.defineProperty(process, 'platform', { value: 'linux' });";

export const build: TerminalBuilder = async (source, scratch) => {
  const script = scriptOf(source);
  if ('compileError' in script) return script;

  const file = script.isModule ? 'solution.mjs' : 'solution.cjs';
  const preload = ['--require', scratch.write('judge.cjs', asAtJudge)];
  const plain = { argv: [...node, ...preload, file], env, script: file };

  scratch.write('run.js', script.run);
  const server = scratch.write('serve.cjs', `(${serve})(require, ${guestText}, __dirname);`);
  const warm = { argv: [...node, server], env };
  const traced = async () => {
    scratch.write('trace.js', script.trace());
    return warm;
  };
  return { program: launchedProgram(scratch, source, plain, { warm, traced }) };
};
