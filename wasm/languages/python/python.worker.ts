/** Runs Python in Pyodide. */

import { expose } from 'comlink';
import type * as Pyodide from 'pyodide';
import { isInputFile } from '../../runner/input-file.js';
import { goOffline } from '../../runner/page/offline.js';
import type { Compiler, Runner } from '../../runner/page/protocol.js';
import { runLimits } from '../../runner/program.js';
import { Transcript } from '../../runner/transcript.js';
import harnessSource from './harness.py' with { type: 'text' };

interface Harness {
  syntax_error(source: string): string | undefined;
  run(source: string, input: string, isInput: typeof isInputFile): string | undefined;
}

const pageBytes = 1 << 16;

let harness: Harness;
let transcript = new Transcript();

/** Pyodide has no setting for this. Python meets a refusal to grow as a `MemoryError`. */
function limitMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (this: WebAssembly.Memory, pages: number) {
    if (this.buffer.byteLength + pages * pageBytes > runLimits.memoryBytes) throw new RangeError();
    return grow.call(this, pages);
  };
}

expose({
  async start(runtime) {
    goOffline(runtime);
    limitMemory();
    const { loadPyodide }: typeof Pyodide = await import(`${runtime.url}pyodide.mjs`);
    const pyodide = await loadPyodide({ indexURL: runtime.url, jsglobals: {} });
    pyodide.setStdout({
      write(bytes: Uint8Array) {
        transcript.writeStdout(bytes);
        if (transcript.ended) throw Object.assign(new Error(), { code: 'EPIPE' });
        return bytes.length;
      },
    });
    pyodide.setStderr({
      write(bytes: Uint8Array) {
        transcript.writeStderr(bytes);
        return bytes.length;
      },
    });
    const globals = pyodide.toPy({});
    pyodide.runPython(harnessSource, { globals, filename: '<harness>' });
    harness = { syntax_error: globals.get('syntax_error'), run: globals.get('run') };
  },

  async compile(source) {
    const compileError = harness.syntax_error(source);
    return compileError === undefined ? { code: source } : { compileError };
  },

  async run(source, input) {
    transcript = new Transcript();
    try {
      const lastWords = harness.run(source, input, isInputFile);
      const run = transcript.end(lastWords === undefined ? 'exit' : 'crash', lastWords);
      // A WebAssembly memory never shrinks.
      return { run, spent: run.ending === 'memory' };
    } catch (fatal) {
      return { run: transcript.end('crash', String(fatal)), spent: true };
    }
  },
} satisfies Partial<Compiler<string> & Runner<string>>);
