import { execFile, spawn, spawnSync } from 'node:child_process';
import { promisify } from 'node:util';
import type { Run } from '../program.js';
import { Transcript } from '../transcript.js';

/** A compiler, interpreter or command that is not installed. */
export class MissingTool extends Error {
  override readonly name = 'MissingTool';

  constructor(readonly tool: string) {
    super(tool);
  }
}

export interface ProcessOptions {
  cwd: string;
  env?: NodeJS.ProcessEnv;
  /** An open file's descriptor. */
  stdin?: number;
  limits: { milliseconds: number; memoryBytes?: number };
  /** Kills the process before `abort` returns, so it may be used while exiting. */
  signal: AbortSignal;
}

const isWindows = process.platform === 'win32';

/** Longer than nearly every run, so that watching memory costs them nothing. */
const memoryPollMilliseconds = 250;

/** Runs a command without a shell. When it settles, all that the command started is killed. */
export function runProcess(argv: readonly string[], options: ProcessOptions): Promise<Run> {
  const { cwd, env, stdin = 'ignore', limits, signal } = options;
  const [command = '', ...args] = argv;

  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    // A detached child leads a process group, which its own children join.
    const child = spawn(command, args, {
      cwd,
      env,
      stdio: [stdin, 'pipe', 'pipe'],
      detached: !isWindows,
      windowsHide: true,
    });
    child.on('error', (error: NodeJS.ErrnoException) => {
      reject(error.code === 'ENOENT' ? new MissingTool(command) : error);
    });
    const { pid, stdout, stderr } = child;
    if (pid === undefined) return;

    const transcript = new Transcript();
    let exited = false;
    const kill = (): void => {
      if (!exited) killFamily(pid);
      // A descendant that left the group could hold these open for ever.
      stdout?.destroy();
      stderr?.destroy();
    };
    const stop = (ending: Run['ending']): void => {
      transcript.end(ending);
      kill();
    };

    const deadline = setTimeout(stop, limits.milliseconds, 'timeout');
    const memoryWatch = setInterval(async () => {
      if (limits.memoryBytes && (await groupMemory(pid)) > limits.memoryBytes) stop('memory');
    }, memoryPollMilliseconds);
    signal.addEventListener('abort', kill);

    stdout?.on('data', (bytes: Buffer) => {
      transcript.writeStdout(bytes);
      if (transcript.ended) kill();
    });
    stderr?.on('data', (bytes: Buffer) => transcript.writeStderr(bytes));
    child.on('exit', () => {
      exited = true;
      // Windows finds descendants only through a living parent.
      if (!isWindows) killFamily(pid);
    });
    child.on('close', (status, killer) => {
      clearTimeout(deadline);
      clearInterval(memoryWatch);
      signal.removeEventListener('abort', kill);
      if (signal.aborted) reject(signal.reason);
      else resolve(transcript.end(status === 0 ? 'exit' : 'crash', killer ?? ''));
    });
  });
}

function killFamily(pid: number): void {
  try {
    if (isWindows) spawnSync('taskkill', ['/pid', `${pid}`, '/t', '/f'], { windowsHide: true });
    else process.kill(-pid, 'SIGKILL');
  } catch {
    // The group is already empty.
  }
}

/** The resident bytes of a process group, or 0 where there is no `ps` to ask. */
async function groupMemory(group: number): Promise<number> {
  if (isWindows) return 0;
  const listing = promisify(execFile)('ps', ['-A', '-o', 'pgid=', '-o', 'rss=']);
  const { stdout } = await listing.catch(() => ({ stdout: '' }));
  return [...stdout.matchAll(new RegExp(`^ *${group} +(\\d+)`, 'gm'))].reduce(
    (bytes, [, kibibytes]) => bytes + 1024 * Number(kibibytes),
    0,
  );
}
