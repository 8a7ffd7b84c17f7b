import type { Context } from './types.js';

type Listener = (value?: unknown) => void;

/** Stand-ins for `process.stdin` and `readline`. As in Node, all the input comes in one chunk. */
export function standInStreams({ host, library, defer, partial }: Context) {
  const input = host.readInput();

  /** `flow` runs in a task after the first listener is added. */
  function emitter(flow: () => void) {
    let listeners: { name: string; listener: Listener; once: boolean }[] = [];
    let isFlowing = false;
    function listen(name: string, listener: Listener, once: boolean): void {
      if (name === 'readable') host.unsupported("the event 'readable'");
      listeners.push({ name, listener, once });
      if (!isFlowing) defer(flow);
      isFlowing = true;
    }
    function emit(name: string, value?: unknown): boolean {
      const called = listeners.filter((entry) => entry.name === name);
      listeners = listeners.filter((entry) => !(entry.once && entry.name === name));
      for (const { listener } of called) listener(value);
      return called.length > 0;
    }
    const methods = {
      on(name: string, listener: Listener) {
        listen(name, listener, false);
        return this;
      },
      once(name: string, listener: Listener) {
        listen(name, listener, true);
        return this;
      },
      off(_name: string, listener: Listener) {
        listeners = listeners.filter((entry) => entry.listener !== listener);
        return this;
      },
      pause() {
        return this;
      },
      resume() {
        return this;
      },
    };
    return { emit, methods };
  }

  function createReadStream() {
    let encoding: string | undefined;
    const chunk = () => (encoding ? input : library.Buffer.from(input));
    const { emit, methods } = emitter(() => {
      emit('data', chunk());
      defer(() => [emit('end'), emit('close')]);
    });
    return partial('process.stdin', {
      ...methods,
      fd: 0,
      isTTY: undefined,
      setEncoding(name: string) {
        encoding = name;
        return this;
      },
      async *[Symbol.asyncIterator]() {
        yield chunk();
      },
    });
  }

  function createInterface(options: { input?: object; fd?: 0; output?: { write: Listener } }) {
    if (!options.input && options.fd !== 0) throw new TypeError('input.on is not a function');
    const lines = input.replace(/\n$/, '').split('\n');
    let isClosed = false;
    function close(): void {
      if (isClosed) return;
      isClosed = true;
      emit('close');
    }
    const { emit, methods } = emitter(() => {
      for (const line of lines) if (!emit('answer', line)) emit('line', line);
      defer(close);
    });
    let prompt = '> ';
    return partial('readline.Interface', {
      ...methods,
      close,
      setPrompt(text: string) {
        prompt = text;
      },
      prompt: () => options.output?.write(prompt),
      question(text: string, listener: Listener) {
        options.output?.write(text);
        methods.once('answer', listener);
      },
      async *[Symbol.asyncIterator]() {
        yield* lines;
        defer(close);
      },
    });
  }

  return { createReadStream, createInterface };
}
