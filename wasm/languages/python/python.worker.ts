/** Runs Python in Pyodide. */

import { expose } from 'comlink';
import type * as Pyodide from 'pyodide';
import type { PyProxy } from 'pyodide/ffi';
import { inputFileTest } from '../../runner/input-file.js';
import { EchoedTranscript } from '../../runner/page/echo.js';
import { goOffline } from '../../runner/page/offline.js';
import type { Compiler, Reply, Runner } from '../../runner/page/protocol.js';
import { planWords, type Run, runLimits } from '../../runner/program.js';
import { Transcript } from '../../runner/transcript.js';
import { harnessFiles } from './harness.js';

type PathTest = (path: string) => boolean;

/** harness/page.py. */
interface Harness {
  syntax_error(source: string): string | undefined;
  run(source: string, input: string, isInput: PathTest): number;
  trace(source: string, input: string, isInput: PathTest, plan: string): PyProxy;
}

const library = '/opt';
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

/** `execute` gives the exit status. */
function transcribe(execute: () => number): Reply<Run> {
  transcript = new EchoedTranscript();
  try {
    const run = transcript.exit(execute());
    // A WebAssembly memory never shrinks.
    return { run, spent: run.ending === 'memory' };
  } catch (fatal) {
    // The solution's own errors stay inside Python. This is Pyodide's, such as a full stack.
    return { run: transcript.end('unsupported', String(fatal)), spent: true };
  }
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
    pyodide.FS.mkdirTree(`${library}/harness`);
    for (const [path, text] of harnessFiles) pyodide.FS.writeFile(`${library}/${path}`, text);
    pyodide.runPython(`import sys; sys.path.append('${library}')`);
    pyodide.registerJsModule('runner', {
      unsupported: (feature: string) => void transcript.end('unsupported', feature),
    });
    harness = pyodide.pyimport('harness.page');
  },

  async compile(source) {
    const compileError = harness.syntax_error(source);
    return compileError === undefined ? { code: source, traced: source } : { compileError };
  },

  run: async (source, input, options) =>
    transcribe(() => harness.run(source, input, inputFileTest(options))),

  async trace(source, input, plan) {
    let trace = '';
    const { run, spent } = transcribe(() => {
      const result = harness.trace(source, input, inputFileTest(), planWords(plan));
      const [status, text] = result.toJs();
      result.destroy();
      trace = text;
      return status;
    });
    return { run: { ...run, trace }, spent };
  },
} satisfies Compiler<string> & Runner<string>);
