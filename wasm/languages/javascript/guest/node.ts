import type { standInConsole } from './console.js';
import type { standInFiles } from './files.js';
import type { standInStreams } from './streams.js';
import type { standInTimers } from './timers.js';
import type { Context, Host, Library } from './types.js';

export interface StandIns {
  standInConsole: typeof standInConsole;
  standInFiles: typeof standInFiles;
  standInStreams: typeof standInStreams;
  standInTimers: typeof standInTimers;
}

/**
 * Installs, for one run, the part of Node that solutions use. Gives a function that runs the next
 * task or, when there is none, exits.
 */
export function installNode(host: Host, library: Library, standIns: StandIns): () => void {
  const tasks: (() => void)[] = [];

  // Editors add imports that are never used, so what is missing is refused only when it is called.
  const lacking = (name: string): unknown =>
    new Proxy(class {}, {
      get: (_, key) => (key === 'prototype' ? _.prototype : lacking(`${name}.${String(key)}`)),
      apply: () => host.unsupported(name),
      construct: () => host.unsupported(name) as never,
    });
  const partial: Context['partial'] = (name, members) =>
    new Proxy(members, {
      get(target, key, self) {
        if (key in target) return Reflect.get(target, key);
        if (key === 'default') return self;
        // The tag keeps it out of a tracer's snapshots.
        if (key === Symbol.toStringTag) return 'Module';
        return typeof key === 'symbol' || key === 'then' ? undefined : lacking(`${name}.${key}`);
      },
    });
  const context: Context = { host, library, partial, defer: (task) => tasks.push(task) };
  const { createReadStream, createInterface } = standIns.standInStreams(context);
  const files = standIns.standInFiles(context);
  const console = standIns.standInConsole(context);
  const timers = standIns.standInTimers();

  const output = (name: string, fd: number) =>
    partial(name, {
      fd,
      isTTY: undefined,
      write: (data: unknown) => files.writeSync(fd, data) > -1,
    });
  const nanoseconds = () => Math.round(1e6 * performance.now());
  const exitListeners: (() => void)[] = [];
  const process = {
    platform: 'linux',
    argv: ['node', '/solution.js'],
    env: {},
    exitCode: undefined as number | undefined,
    stdin: createReadStream(),
    stdout: output('process.stdout', 1),
    stderr: output('process.stderr', 2),
    cwd: () => '/',
    hrtime: Object.assign(() => [Math.floor(nanoseconds() / 1e9), nanoseconds() % 1e9], {
      bigint: () => BigInt(nanoseconds()),
    }),
    nextTick: (callback: (...args: unknown[]) => void, ...args: unknown[]) =>
      void Promise.resolve().then(() => callback(...args)),
    on(event: string, listener: () => void): void {
      if (event === 'exit' || event === 'beforeExit') exitListeners.push(listener);
      if (/^un(caught|handled)/.test(event)) host.unsupported(`the event '${event}'`);
    },
    exit(status?: number): void {
      for (const listener of exitListeners.splice(0)) listener();
      host.exit(`${(status ?? process.exitCode ?? 0) & 0xff}`);
    },
  };

  const modules: Record<string, object> = {
    console,
    fs: {
      ...files,
      createReadStream(path: string) {
        if (path) files.statSync(path);
        return createReadStream();
      },
    },
    module: { createRequire: () => require },
    process,
    readline: { createInterface },
    timers: timers.globals,
  };
  function require(path: string): object {
    const name = path.replace(/^node:/, '');
    const members = modules[name] ?? library.builtin(name);
    if (!members) throw new Error(`Cannot find module '${path}'`);
    return partial(name, members);
  }
  const module = { exports: {} };

  for (const name of ['Intl', 'TextDecoder', 'TextEncoder', 'URL', 'WebAssembly']) {
    if (!(name in globalThis)) Object.assign(globalThis, { [name]: lacking(name) });
  }
  Object.assign(globalThis, timers.globals, {
    global: globalThis,
    __dirname: '',
    __filename: '/solution.js',
    Buffer: library.Buffer,
    console,
    exports: module.exports,
    module,
    process: partial('process', process),
    require: Object.assign(require, { main: module, later: async (path: string) => require(path) }),
  });
  return () => (tasks.shift() ?? timers.takeNext() ?? process.exit)();
}
