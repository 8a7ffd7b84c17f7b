import type { Context } from './types.js';

type File = string | number;

/** A stand-in for `fs`. The only file is the input, and what is written to another is dropped. */
export function standInFiles({ host, library }: Context) {
  const input = host.readInput();
  const bytes = () => library.Buffer.from(input);
  /** How far each descriptor has read. */
  const positions = [0, 0, 0];

  const existsSync = (file: File) => typeof file === 'number' || host.isInputFile(`${file}`);
  function mustExist(file: File): void {
    if (existsSync(file)) return;
    const error = new Error(`ENOENT: no such file or directory, open '${file}'`);
    throw Object.assign(error, { code: 'ENOENT' });
  }
  function take(descriptor: number, most = Number.POSITIVE_INFINITY) {
    const start = positions[descriptor] ?? 0;
    const taken = bytes().subarray(start, start + most);
    positions[descriptor] = start + taken.length;
    return taken as ReturnType<typeof bytes>;
  }
  function statSync(file: File) {
    mustExist(file);
    return { size: bytes().length };
  }
  function write(file: File, data: unknown): number {
    const text = `${data}`;
    if (file === 1 || file === '/dev/stdout') host.writeStdout(text);
    if (file === 2 || file === '/dev/stderr') host.writeStderr(text);
    return text.length;
  }

  return {
    existsSync,
    statSync,
    fstatSync: statSync,
    readFileSync(file: File, options?: string | { encoding?: string }) {
      mustExist(file);
      const data = typeof file === 'number' ? take(file) : bytes();
      return (typeof options === 'object' ? options?.encoding : options) ? data.toString() : data;
    },
    openSync(path: string, flags = 'r'): number {
      if (path === '/dev/stdout') return 1;
      if (flags.startsWith('r')) mustExist(path);
      return positions.push(0) - 1;
    },
    closeSync() {},
    readSync(descriptor: number, buffer: Uint8Array, offset = 0, length = buffer.length - offset) {
      const taken = take(descriptor, length);
      buffer.set(taken, offset);
      return taken.length;
    },
    writeSync: write,
    writeFileSync: write,
    appendFileSync: write,
    createWriteStream: (path: string) => ({
      write: (data: unknown) => write(path, data),
      end: (data = '') => write(path, data),
    }),
  };
}
