/** Clang as WebAssembly, building for WASI. */

import type * as Clang from '@yowasp/clang';
import { runLimits } from '../../runner/program.js';
import { Transcript } from '../../runner/transcript.js';
import type { Compiled, Job, Toolchain } from './build.js';
import { stdcppHeader } from './dialects.js';
import { runtimeFiles, runtimeSource } from './runtime/files.js';

type Executable = Uint8Array<ArrayBuffer>;

const targetFlags = [
  // The toolchain's C++ library is built without them.
  '-fno-exceptions',
  // For `clock()`.
  '-D_WASI_EMULATED_PROCESS_CLOCKS',
  '-D_WASI_EMULATED_SIGNAL',
  '-isystem',
  'include',
];

/**
 * Optimising would double the wait. Only the code generator does it, because at `-O0` a long
 * function's frame is so large that a browser's stack holds a few hundred calls.
 */
const unoptimised = ['-Xclang', '-disable-llvm-passes'];

const linkFlags = [
  '-lwasi-emulated-process-clocks',
  // Placed first, a stack that overflows traps instead of overwriting the globals.
  `-Wl,--stack-first,-z,stack-size=${32 << 20},--max-memory=${runLimits.memoryBytes},--strip-all`,
];

const ownFiles: Clang.Tree = {
  include: { bits: { 'stdc++.h': stdcppHeader } },
  newgame2: Object.fromEntries(
    Object.entries(runtimeFiles).map(([path, text]) => [path.split('/').at(-1), text]),
  ),
};

/** What GCC would build but this cannot, by Clang's complaint. */
const limits: [RegExp, string][] = [
  [/cannot use '(try|throw)' with exceptions disabled/, 'try and throw'],
  [/fatal error: '((?:ext|bits|tr1|sys)\/.*)' file not found/, '<$1>'],
  [/((?:sys\/)?\w+\.h):[\d:]+ error: .*(WASI lacks|Setjmp|on x86)/, '<$1>'],
  [/\.c:.*function definition is not allowed here/, 'a function inside a function'],
  [/variable-sized object may not be initialized/, 'values for an array of variable length'],
  [/undefined symbol: (pthread_\w+|fork|popen)/, '$1'],
];

export function unsupportedIn(errors: string): string | undefined {
  const first = errors.match(/.*error: .*/)?.[0] ?? '';
  const limit = limits.find(([complaint]) => complaint.test(first));
  return limit && first.match(limit[0])?.[0].replace(...limit);
}

/** Precompiling waits until the learner is reading the verdict, so that it delays nothing. */
const idleMilliseconds = 4000;

class Refusal extends Error {}

export class ClangToolchain implements Toolchain<Executable> {
  readonly isClang = true;
  readonly #clang: typeof Clang;
  readonly #file: string;
  #runtime: Clang.Tree | undefined;
  /** Reading the headers takes most of the time, and an edit seldom changes them. */
  #precompiled: { key: string; files: Clang.Tree } | undefined;
  #idleTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    clang: typeof Clang,
    readonly isC: boolean,
  ) {
    this.#clang = clang;
    this.#file = isC ? 'solution.c' : 'solution.cpp';
  }

  async preprocess(source: string, flags: string[]): Promise<string | undefined> {
    const args = [...flags, '-E', '-dD', this.#file];
    const made = await this.#make('expanded', args, { [this.#file]: source }).catch(asCompileError);
    return 'expanded' in made ? new TextDecoder().decode(made.expanded as Executable) : undefined;
  }

  compile(job: Job): Promise<Compiled<Executable>> {
    return this.#link(job).then(
      (executable) => ({ executable, instrumented: job.instrumented }),
      asCompileError,
    );
  }

  async #link({ prelude, code, flags, instrumented }: Job): Promise<Executable> {
    clearTimeout(this.#idleTimer);
    const options = [...flags, ...targetFlags, '-O1', ...(instrumented ? unoptimised : [])];
    const headers = { ...ownFiles, 'prelude.h': prelude };
    const key = JSON.stringify([options, prelude]);
    const precompiled = this.#precompiled?.key === key ? this.#precompiled.files : undefined;
    const include = precompiled
      ? ['-include-pch', 'prelude.pch', '-Xclang', '-fno-validate-pch']
      : ['-include', 'prelude.h'];
    const runtimeArgs = [...targetFlags, '-w', '-x', 'c', '-c', runtimeSource];
    this.#runtime ??= await this.#make('runtime.o', runtimeArgs, ownFiles);

    const inputs = [this.#file, 'runtime.o'];
    const files = { ...headers, ...precompiled, ...this.#runtime, [this.#file]: code };
    const made = await this.#run([...options, ...include, ...inputs, ...linkFlags], files);
    if (instrumented && !precompiled && !this.isC) {
      this.#idleTimer = setTimeout(async () => {
        const args = [...options, '-fpch-instantiate-templates', '-x', 'c++-header', 'prelude.h'];
        this.#precompiled = { key, files: await this.#make('prelude.pch', args, headers) };
      }, idleMilliseconds);
    }
    return made['a.out'] as Executable;
  }

  /** By way of standard output, since the toolchain copies a whole file at each write to it. */
  async #make(name: string, args: string[], files: Clang.Tree): Promise<Clang.Tree> {
    const parts: Executable[] = [];
    await this.#run([...args, '-o', '-'], files, (bytes) => bytes && parts.push(bytes.slice()));
    return { [name]: new Uint8Array(await new Blob(parts).arrayBuffer()) };
  }

  async #run(args: string[], files: Clang.Tree, stdout?: Clang.OutputStream): Promise<Clang.Tree> {
    const messages = new Transcript();
    const stderr = (bytes: Uint8Array | null) => bytes && messages.writeStderr(bytes);
    const command = this.#clang.commands[this.isC ? 'clang' : 'clang++'];
    try {
      return (await command(args, files, { stdout, stderr, decodeASCII: false })) ?? {};
    } catch (error) {
      throw error instanceof this.#clang.Exit ? new Refusal(messages.end('crash').stderr) : error;
    }
  }
}

function asCompileError(error: unknown): { compileError: string } {
  if (error instanceof Refusal) return { compileError: error.message };
  throw error;
}
