/** Compiles C++ to a WASI module. */

import type * as Clang from '@yowasp/clang';
import { expose } from 'comlink';
import { goOffline } from '../../runner/page/offline.js';
import type { Compiler } from '../../runner/page/protocol.js';
import { runLimits } from '../../runner/program.js';
import { Transcript } from '../../runner/transcript.js';
import { compileCpp, stdcppHeader } from './dialects.js';

const targetFlags = [
  '-O1',
  // The toolchain's C++ library is built without them.
  '-fno-exceptions',
  // For a leftover `clock()`.
  '-D_WASI_EMULATED_PROCESS_CLOCKS',
  '-lwasi-emulated-process-clocks',
  // Placed first, a stack that overflows traps instead of overwriting the globals.
  `-Wl,--stack-first,-z,stack-size=${32 << 20},--max-memory=${runLimits.memoryBytes}`,
];

let clang: typeof Clang;

expose({
  async start(runtime) {
    goOffline(runtime);
    clang = await import(`${runtime.url}bundle.js`);
    await clang.runLLVM(['clang', '--version'], {}, { stdout: null, fetchProgress() {} });
  },

  async compile(source) {
    const files = { 'solution.cpp': source, include: { bits: { 'stdc++.h': stdcppHeader } } };
    let output: Clang.Tree | undefined;
    const compileError = await compileCpp(async (flags) => {
      const messages = new Transcript();
      const args = [...flags, ...targetFlags, '-isystem', 'include', 'solution.cpp'];
      try {
        output = await clang.commands['clang++'](args, files, {
          stderr: (bytes) => bytes && messages.writeStderr(bytes),
        });
        return undefined;
      } catch (error) {
        if (error instanceof clang.Exit) return messages.end('crash').stderr;
        throw error;
      }
    });
    if (compileError !== undefined) return { compileError };
    return { code: await WebAssembly.compile(output?.['a.out'] as Uint8Array<ArrayBuffer>) };
  },
} satisfies Partial<Compiler<WebAssembly.Module>>);
