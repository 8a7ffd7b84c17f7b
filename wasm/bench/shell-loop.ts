/** `newgame2 check` on a right program, beside a shell loop that starts it once for each case. */

import { spawnSync } from 'node:child_process';
import { copyFileSync, readdirSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { type Report, scratch, timed, times } from './measure.js';

interface Contest {
  name: string;
  solution: string;
  /** Shell commands, in the folder that holds the solution. */
  compile?: string;
  run: string;
  goal: string;
}

const contests: Contest[] = [
  {
    name: 'Python',
    solution: 'slices.py',
    run: '"$python" slices.py',
    goal: 'required 4×, aim 8×',
  },
  {
    name: 'JavaScript',
    solution: 'splice.js',
    run: 'node splice.js',
    goal: 'required 8×, aim 16×',
  },
  {
    name: 'Java',
    solution: 'Lists.java',
    compile: 'mv Lists.java Main.java && javac -d . Main.java',
    run: 'java Main',
    goal: 'required 5×, aim 10×',
  },
  {
    name: 'C++',
    solution: 'vectors.cpp',
    compile: 'g++ -O2 vectors.cpp -o vectors',
    run: './vectors',
    goal: 'aim 1×',
  },
];

const folder = resolve(scratch, 'loop');
const command = resolve('dist/lib/cli.js');

/** As the command does, the loop skips a version manager's shim and Node's extra certificates. */
const preamble = `set -e
echo {} > package.json
python=$(python3 -c 'import sys; print(sys.executable)')
unset NODE_EXTRA_CA_CERTS NODE_OPTIONS`;

function succeed(program: string, ...args: string[]): void {
  const { status, stdout, stderr } = spawnSync(program, args, { cwd: folder, encoding: 'utf8' });
  if (status !== 0) throw new Error(`${args.join(' ')} failed\n${stdout}${stderr}`);
}

export async function benchShellLoop(report: Report): Promise<void> {
  rmSync(folder, { recursive: true, force: true });
  spawnSync(process.execPath, [command, 'tests', folder]);
  const cases = readdirSync(`${folder}/test`).filter((file) => file.endsWith('.in')).length;

  for (const { name, solution, compile = '', run, goal } of contests) {
    copyFileSync(`wasm/check/test/solutions/${solution}`, `${folder}/${solution}`);
    const checking = await timed(() => succeed(process.execPath, command, 'check', solution));
    const loop = `for case in test/*.in; do
      read -r answer < "\${case%.in}.out"
      [ "$(${run} < "$case")" = "$answer" ]
    done`;
    const looping = await timed(() => succeed('sh', '-c', [preamble, compile, loop].join('\n')));
    const seconds = [checking, looping].map((time) => `${(time / 1000).toFixed(1)} s`);
    report(
      `check against a shell loop, ${name}`,
      times(looping / checking),
      `${seconds.join(' against ')} for ${cases} cases; ${goal}`,
    );
  }
}
