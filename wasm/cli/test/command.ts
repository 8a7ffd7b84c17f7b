import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const cli = fileURLToPath(new URL('../../../dist/lib/cli.js', import.meta.url));

/** Runs the built command, in English unless `env` says otherwise. */
export function newgame2(args: string[], input: string | Buffer = '', env = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [cli, ...args], {
    input,
    encoding: 'utf8',
    env: { ...process.env, LC_ALL: 'C', ...env },
  });
  return { status, stdout, stderr };
}

export const success = (stdout: unknown) => ({ status: 0, stdout, stderr: '' });
