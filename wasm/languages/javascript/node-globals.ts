/** What the worker lends to the code inside QuickJS. Every argument crosses as a string. */
export interface Host {
  readInput(): string;
  isInputFile(path: string): boolean;
  writeStdout(text: string): void;
  writeStderr(text: string): void;
  exit(status: string): void;
}

type Listener = (value?: unknown) => void;
type ReadOptions = string | { encoding?: string };

/**
 * Installs the part of Node that solutions use, and gives a function that runs the next task or,
 * when there is none, exits. Timers keep their order but do not wait.
 * Its text is evaluated inside QuickJS, so it may use nothing from outside itself.
 */
export function installNode(host: Host, format: (...values: unknown[]) => string): () => void {
  const input = host.readInput();
  const tasks: (() => void)[] = [];
  const defer = (task: () => void) => tasks.push(task);

  class Buffer extends Uint8Array {
    override toString(): string {
      return String.fromCharCode(...this);
    }
  }
  const read = (encoding?: string) =>
    encoding ? input : new Buffer(Array.from(input, (character) => character.charCodeAt(0)));

  /** Emits each of `items` in a task of its own, and then `last`. */
  function stream(event: string, items: () => unknown[], last: string[]) {
    const listeners: { name: string; listener: Listener; once: boolean }[] = [];
    let pending: unknown[] | undefined;
    let closed = false;

    function emit(name: string, value?: unknown): void {
      for (const entry of listeners.filter((entry) => entry.name === name)) {
        if (entry.once) listeners.splice(listeners.indexOf(entry), 1);
        entry.listener(value);
      }
    }
    function close(): void {
      if (closed) return;
      closed = true;
      for (const name of last) emit(name);
    }
    function flow(): void {
      pending ??= items();
      if (pending.length === 0) {
        close();
      } else {
        defer(flow);
        emit(event, pending.shift());
      }
    }
    function listen(name: string, listener: Listener, once: boolean): object {
      if (listeners.push({ name, listener, once }) === 1) defer(flow);
      return self;
    }

    const self = {
      on: (name: string, listener: Listener) => listen(name, listener, false),
      once: (name: string, listener: Listener) => listen(name, listener, true),
      question: (prompt: string, listener: Listener) => {
        host.writeStdout(prompt);
        listen(event, listener, true);
      },
      close,
      pause: () => {},
      resume: () => {},
      async *[Symbol.asyncIterator]() {
        yield* items();
        defer(close);
      },
    };
    return self;
  }

  let stdinEncoding: string | undefined;
  const stdin = Object.assign(
    stream('data', () => [read(stdinEncoding)], ['end', 'close']),
    {
      fd: 0,
      setEncoding(encoding: string): object {
        stdinEncoding = encoding;
        return stdin;
      },
    },
  );

  const process = {
    platform: 'linux',
    argv: ['node', '/solution.js'],
    env: {},
    exitCode: 0,
    stdin,
    stdout: { fd: 1, write: host.writeStdout },
    stderr: { fd: 2, write: host.writeStderr },
    cwd: () => '/',
    nextTick: queueMicrotask,
    exit: (status?: number): void => host.exit(`${status ?? process.exitCode}`),
  };

  const existsSync = (file: string | number) => file === 0 || host.isInputFile(`${file}`);
  function readFileSync(file: string | number, options?: ReadOptions): string | Buffer {
    if (!existsSync(file)) throw new Error(`ENOENT: no such file or directory, open '${file}'`);
    return read(typeof options === 'object' ? options.encoding : options);
  }
  function writeSync(file: string | number, text: string): void {
    if (file === 1 || file === '/dev/stdout') host.writeStdout(text);
  }
  const join = (...parts: string[]) => parts.join('/');
  const lines = () => input.replace(/\n$/, '').split('\n');

  const modules: Record<string, object> = {
    fs: {
      existsSync,
      readFileSync,
      createReadStream: () => stdin,
      writeSync,
      writeFileSync: writeSync,
    },
    os: { EOL: '\n' },
    path: { join, resolve: join },
    process,
    readline: { createInterface: () => stream('line', lines, ['close']) },
    util: { format },
  };
  // Editors add imports that are never used, so a module is refused only when it is called.
  const unsupported = (name: string) =>
    new Proxy(() => {}, {
      get: (_, key): unknown => unsupported(`${name}.${String(key)}`),
      apply() {
        throw new TypeError(`${name} is not a function`);
      },
    });
  const module = { exports: {} };
  const require = (name: string) => modules[name.replace(/^node:/, '')] ?? unsupported(name);

  const log = (...values: unknown[]) => host.writeStdout(`${format(...values)}\n`);
  const error = (...values: unknown[]) => host.writeStderr(`${format(...values)}\n`);
  const console = { log, info: log, debug: log, dir: log, table: log, error, warn: error };
  modules.console = console;

  const timers: { task: () => void; delay: number }[] = [];
  function setTimeout(task: () => void, delay = 0): void {
    timers.push({ task, delay });
    timers.sort((a, b) => a.delay - b.delay);
  }

  Object.assign(globalThis, {
    global: globalThis,
    __dirname: '',
    __filename: '/solution.js',
    console,
    exports: module.exports,
    module,
    process,
    require: Object.assign(require, { main: module }),
    setImmediate: defer,
    setTimeout,
  });
  return () => (tasks.shift() ?? timers.shift()?.task ?? process.exit)();
}
