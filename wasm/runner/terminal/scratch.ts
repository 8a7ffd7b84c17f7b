import { setMaxListeners } from 'node:events';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  realpathSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, dirname, join, sep } from 'node:path';
import { onExit } from 'signal-exit';
import type { Run } from '../program.js';
import { type Family, type StartOptions, startFamily } from './family.js';
import type { Limits } from './limits.js';
import { runToEnd } from './process.js';

type Options = Omit<StartOptions, 'signal'>;

/** Windows keeps a killed process's files locked for a moment. */
const removal = { recursive: true, force: true, maxRetries: 5 };

/** A temporary folder and the processes that use it. Neither outlives our own process. */
export class Scratch {
  readonly folder: string = realpathSync(mkdtempSync(join(tmpdir(), 'newgame2-')));
  readonly #closing = new AbortController();
  readonly #running = new Set<Promise<unknown>>();
  readonly #removeExitHandler = onExit(() => {
    this.#closing.abort();
    rmSync(this.folder, removal);
  });

  constructor() {
    // Each running process listens, and there is one for each core.
    setMaxListeners(0, this.#closing.signal);
  }

  /** Takes a path relative to the scratch folder and gives the absolute one. */
  makeFolder(path: string): string {
    this.#closing.signal.throwIfAborted();
    const folder = join(this.folder, path);
    mkdirSync(folder, { recursive: true });
    return folder;
  }

  /** Like `makeFolder`, for a file. */
  write(path: string, text: string): string {
    const file = join(this.makeFolder(dirname(path)), basename(path));
    // Emptying a file first would make ext4 write it to disk, which takes longer than most runs.
    writeFileSync(file, text, { flag: existsSync(file) ? 'r+' : 'w' });
    truncateSync(file, Buffer.byteLength(text));
    return file;
  }

  start(argv: readonly string[], options: Options): Family {
    const family = startFamily(argv, { ...options, signal: this.#closing.signal });
    const forget = () => this.#running.delete(family.exited);
    this.#running.add(family.exited);
    family.exited.then(forget, forget);
    return family;
  }

  async run(argv: readonly string[], options: Options & { limits: Limits }): Promise<Run> {
    return runToEnd(this.start(argv, options), options.limits);
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await Promise.allSettled(this.#running);
    await rm(this.folder, removal);
    this.#removeExitHandler();
  }
}

export function withoutFolder(message: string, folder: string): string {
  return message.replaceAll(join(folder, sep), '');
}
