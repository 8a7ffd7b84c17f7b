/** Compiles C and C++ to a WASI module. */

import type * as Clang from '@yowasp/clang';
import { expose } from 'comlink';
import { goOffline } from '../../runner/page/offline.js';
import type { Compiler } from '../../runner/page/protocol.js';
import { buildWith } from './build.js';
import { ClangToolchain, unsupportedIn } from './clang-toolchain.js';

let toolchains: { c: ClangToolchain; cpp: ClangToolchain };

expose({
  async start(runtime) {
    goOffline(runtime);
    const clang: typeof Clang = await import(`${runtime.url}bundle.js`);
    await clang.runLLVM(['clang', '--version'], {}, { stdout: null, fetchProgress() {} });
    toolchains = { c: new ClangToolchain(clang, true), cpp: new ClangToolchain(clang, false) };
  },

  async compile(source, languageId) {
    const built = await buildWith(languageId === 'c' ? toolchains.c : toolchains.cpp, source);
    if ('compileError' in built) {
      const unsupported = unsupportedIn(built.compileError);
      return unsupported ? { unsupported } : built;
    }
    const code = await WebAssembly.compile(built.executable);
    return { code, traced: built.instrumented ? code : undefined };
  },
} satisfies Compiler<WebAssembly.Module>);
