/** A process and all that it starts, which end together and never outlive our own process. */

import { spawn, spawnSync } from 'node:child_process';
import { constants } from 'node:os';
import type { Readable, Writable } from 'node:stream';

/** A compiler, interpreter or command that is not installed. */
export class MissingTool extends Error {
  override readonly name = 'MissingTool';

  constructor(readonly tool: string) {
    super(tool);
  }
}

export interface StartOptions {
  cwd: string;
  env?: NodeJS.ProcessEnv;
  /** An open file's descriptor, or a pipe to write to. */
  stdin?: number | 'pipe';
  /** Kills the family before `abort` returns, so it may be used while exiting. */
  signal: AbortSignal;
}

export interface Exit {
  /** The exit status, or minus the number of the signal that killed it. */
  status: number;
  /** Processor time, where it is known. */
  milliseconds?: number;
}

export interface Family {
  /** Of its process group, if it started. */
  id?: number;
  stdin: Writable | null;
  stdout: Readable | null;
  stderr: Readable | null;
  /** Settles when all are gone. Rejects with `MissingTool`, or with the signal's reason. */
  exited: Promise<Exit>;
  kill(): void;
}

const isWindows = process.platform === 'win32';

/**
 * Runs its arguments and reports their processor time on descriptor 3. If that closes, we are
 * dead, perhaps by SIGKILL, so it kills its group. Windows needs none: there Node's children
 * die with it.
 */
const guardian = `
command -v "$1" >/dev/null || { echo missing >&3; exit; }
exec 4>&2 2>/dev/null
{ read -r _ <&3; kill -KILL 0; } >/dev/null 4>&- &
(exec "$@" 2>&4 3>&- 4>&-)
status=$?
times >&3
exit $status`;

/** No shell interprets `argv`. */
export function startFamily(argv: readonly string[], options: StartOptions): Family {
  const { cwd, env, stdin = 'ignore', signal } = options;
  signal.throwIfAborted();
  const [command = '', ...args] = argv;
  const child = isWindows
    ? spawn(command, args, { cwd, env, stdio: [stdin, 'pipe', 'pipe'], windowsHide: true })
    : // A detached child leads a process group, which its own children join.
      spawn('/bin/sh', ['-c', guardian, 'sh', ...argv], {
        cwd,
        env,
        stdio: [stdin, 'pipe', 'pipe', 'pipe'],
        detached: true,
      });
  const { pid, stdout, stderr } = child;

  let report = '';
  child.stdio[3]?.on('data', (bytes: Buffer) => {
    report += bytes;
  });
  // Writing to a process that has died is no error of ours: `exited` tells of the death.
  child.stdin?.on('error', () => {});

  let isOver = pid === undefined;
  function kill(): void {
    if (!isOver) killGroup(pid as number);
    // A descendant that left the group could hold these open for ever.
    stdout?.destroy();
    stderr?.destroy();
  }
  signal.addEventListener('abort', kill);
  child.on('exit', () => {
    isOver = true;
    // Windows finds descendants only through a living parent.
    if (!isWindows) killGroup(pid as number);
  });

  const exited = new Promise<Exit>((resolve, reject) => {
    child.on('error', (error: NodeJS.ErrnoException) => {
      reject(error.code === 'ENOENT' ? new MissingTool(command) : error);
    });
    child.on('close', (code, killer) => {
      signal.removeEventListener('abort', kill);
      if (signal.aborted) reject(signal.reason);
      else if (report.startsWith('missing')) reject(new MissingTool(command));
      else resolve({ status: statusOf(code, killer), milliseconds: millisecondsIn(report) });
    });
  });
  return { id: pid, stdin: child.stdin, stdout, stderr, exited, kill };
}

export function signalName(number: number): string | undefined {
  return Object.entries(constants.signals).find(([, value]) => value === number)?.[0];
}

/** The shell gives 128 plus the number of a signal. */
function statusOf(code: number | null, killer: NodeJS.Signals | null): number {
  if (code === null) return -constants.signals[killer ?? 'SIGKILL'];
  return !isWindows && signalName(code - 128) ? 128 - code : code;
}

/** `times` prints the shell's own user and system time, and then its children's. */
function millisecondsIn(report: string): number | undefined {
  const [, , user, system] = [...report.matchAll(/(\d+)m(\d+)[.,](\d+)s/g)].map(
    ([, minutes, seconds, fraction]) => 60 * Number(minutes) + Number(`${seconds}.${fraction}`),
  );
  return user === undefined || system === undefined ? undefined : 1000 * (user + system);
}

function killGroup(pid: number): void {
  try {
    if (isWindows) spawnSync('taskkill', ['/pid', `${pid}`, '/t', '/f'], { windowsHide: true });
    else process.kill(-pid, 'SIGKILL');
  } catch {
    // The group is already empty.
  }
}
