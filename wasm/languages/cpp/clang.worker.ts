/** Compiles C and C++ to a WASI module. */

import type * as Clang from '@yowasp/clang';
import { expose } from 'comlink';
import { goOffline } from '../../runner/page/offline.js';
import type { Compiler } from '../../runner/page/protocol.js';
import { buildWith } from './build.js';
import { ClangToolchain, unsupportedIn } from './clang-toolchain.js';

let toolchains: { c: ClangToolchain; cpp: ClangToolchain };

/** The page asks for the traced code soon after the plain, and they are the same. */
let last: { source: string; languageId: string; traced?: WebAssembly.Module } | undefined;

const compiler: Compiler<WebAssembly.Module> = {
  async start(runtime) {
    goOffline(runtime);
    const clang: typeof Clang = await import(`${runtime.url}bundle.js`);
    await clang.runLLVM(['clang', '--version'], {}, { stdout: null, fetchProgress() {} });
    toolchains = { c: new ClangToolchain(clang, true), cpp: new ClangToolchain(clang, false) };
  },

  async compile(source, languageId) {
    const built = await buildWith(languageId === 'c' ? toolchains.c : toolchains.cpp, source);
    last = { source, languageId };
    if ('compileError' in built) {
      const unsupported = unsupportedIn(built.compileError);
      return unsupported ? { unsupported } : built;
    }
    const code = await WebAssembly.compile(built.executable);
    if (built.instrumented) last.traced = code;
    return { code };
  },

  async compileTraced(source, languageId) {
    if (last?.source !== source || last.languageId !== languageId) {
      await compiler.compile(source, languageId);
    }
    return last?.traced;
  },
};

expose(compiler);
