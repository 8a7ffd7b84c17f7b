import type { Library } from './types.js';

/** For QuickJS, which has none of Node's library. */
export function standInLibrary(format: Library['format']): Library {
  class Buffer extends Uint8Array {
    static override from(data: string | Iterable<number> | ArrayLike<unknown>): Buffer {
      if (typeof data !== 'string') return new Buffer(data as Iterable<number>);
      const bytes = unescape(encodeURIComponent(data));
      return new Buffer(Array.from(bytes, (byte) => byte.charCodeAt(0)));
    }
    static alloc = (size: number, fill = 0) => new Buffer(size).fill(fill);
    static allocUnsafe = Buffer.alloc;
    static byteLength = (text: string) => Buffer.from(text).length;
    static concat = (parts: Buffer[]) => new Buffer(parts.flatMap((part) => [...part]));
    static isBuffer = (value: unknown) => value instanceof Buffer;

    override toString(_encoding?: string, start?: number, end?: number): string {
      const bytes = Array.from(this.subarray(start, end), (byte) => String.fromCharCode(byte));
      return decodeURIComponent(escape(bytes.join('')));
    }
    readUInt8 = (offset = 0) => this[offset];
  }

  function isDeepEqual(a: unknown, b: unknown): boolean {
    if (!(a instanceof Object && b instanceof Object)) return Object.is(a, b);
    const entriesOf = (value: object) =>
      Object.entries(value instanceof Map || value instanceof Set ? [...value] : value);
    const [mine, theirs] = [entriesOf(a), new Map(entriesOf(b))];
    return (
      mine.length === theirs.size && mine.every(([key, item]) => isDeepEqual(item, theirs.get(key)))
    );
  }
  function ok(value: unknown, message = 'The assertion failed'): void {
    if (!value) throw Object.assign(new Error(message), { name: 'AssertionError' });
  }
  const comparison =
    (holds: (a: unknown, b: unknown) => boolean, wanted: boolean) =>
    (a: unknown, b: unknown, message?: string) =>
      ok(holds(a, b) === wanted, message);
  // biome-ignore lint/suspicious/noDoubleEquals: assert.equal is loose.
  const isLooselyEqual = (a: unknown, b: unknown) => a == b;
  const assert = Object.assign(ok, {
    ok,
    strict: ok,
    fail: (message?: string) => ok(false, message),
    equal: comparison(isLooselyEqual, true),
    notEqual: comparison(isLooselyEqual, false),
    strictEqual: comparison(Object.is, true),
    notStrictEqual: comparison(Object.is, false),
    deepEqual: comparison(isDeepEqual, true),
    deepStrictEqual: comparison(isDeepEqual, true),
  });

  const join = (...parts: string[]) => parts.join('/');
  const dirname = (path: string) => path.replace(/\/[^/]*$/, '');
  const modules: Record<string, object> = {
    assert,
    buffer: { Buffer },
    os: { EOL: '\n' },
    path: { join, resolve: join, dirname, sep: '/' },
    perf_hooks: { performance },
    url: { fileURLToPath: (url: string) => url.replace('file://', '') },
    util: { format, inspect: (value: unknown) => format(value), isDeepStrictEqual: isDeepEqual },
  };
  const others = `async_hooks child_process cluster constants crypto dgram diagnostics_channel dns
    domain events fs http http2 https inspector module net punycode querystring readline repl stream
    string_decoder sys test timers tls trace_events tty v8 vm wasi worker_threads zlib`.split(
    /\s+/,
  );

  function builtin(path: string): object | undefined {
    const [name = ''] = path.split('/');
    return modules[name] ?? (others.includes(name) ? {} : undefined);
  }
  return { Buffer, format, builtin };
}
