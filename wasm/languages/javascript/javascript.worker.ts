/**
 * Runs JavaScript in a new QuickJS each time. The browser's own engine would be faster, but it
 * has no memory limit: a worker that fills its heap takes the whole tab down with it.
 */

import { expose } from 'comlink';
import {
  EvalFlags,
  JSException,
  type JSValueHandle,
  MAX_STACK_SIZE,
  QuickJS,
  type QuickJSOptions,
} from 'quickjs-wasi';
import { isInputFile } from '../../runner/input-file.js';
import { goOffline } from '../../runner/page/offline.js';
import type { Compiler, Runner } from '../../runner/page/protocol.js';
import { runLimits } from '../../runner/program.js';
import { Transcript } from '../../runner/transcript.js';
import { format } from './node-format.js';
import { type Host, installNode } from './node-globals.js';

const solution = 'solution.js';
const encoder = new TextEncoder();

let engine: QuickJSOptions;

/** CommonJS's wrapper. It shares the first line, so line numbers stay the learner's. */
function asModule(source: string): string {
  return `(function () {${source.replace(/^#!/, '//')}\n})`;
}

/** An error's message and those frames of its stack that are in the solution. */
function describe(error: JSValueHandle): string {
  const stack = error.isError ? error.getProp('stack').toString() : '';
  const frames = stack.split('\n').filter((frame) => frame.includes(solution));
  return [error.toString(), ...frames].join('\n');
}

function hostObject(vm: QuickJS, transcript: Transcript, input: string): JSValueHandle {
  const host: Host = {
    readInput: () => input,
    isInputFile,
    writeStdout: (text) => transcript.writeStdout(encoder.encode(text)),
    writeStderr: (text) => transcript.writeStderr(encoder.encode(text)),
    exit: (status) => void transcript.end(Number(status) === 0 ? 'exit' : 'crash'),
  };
  const object = vm.newObject();
  for (const [name, method] of Object.entries(host)) {
    const bridge = vm.newFunction(name, (argument) => {
      const result = method(argument?.toString());
      // Unwinds the solution. If it catches this, the interrupt handler stops it.
      if (transcript.ended) throw new Error();
      return vm.hostToHandle(result);
    });
    object.setProp(name, bridge);
  }
  return object;
}

expose({
  async start(runtime) {
    goOffline(runtime);
    const compile = async (name: string) =>
      WebAssembly.compile(await (await fetch(runtime.url + name)).arrayBuffer());
    engine = {
      wasm: await compile('quickjs.wasm'),
      extensions: [{ name: 'structured-clone', wasm: await compile('structured-clone.so') }],
      maxStackSize: MAX_STACK_SIZE,
      memoryLimit: runLimits.memoryBytes,
    };
  },

  async compile(source) {
    const vm = await QuickJS.create(engine);
    try {
      vm.evalCode(asModule(source), solution, EvalFlags.COMPILE_ONLY);
      return { code: source };
    } catch (error) {
      return { compileError: error instanceof JSException ? describe(error.handle) : `${error}` };
    }
  },

  async run(source, input) {
    const transcript = new Transcript();
    const unhandled = new Map<number, string>();
    const vm = await QuickJS.create({
      ...engine,
      interruptHandler: () => transcript.ended,
      onUnhandledRejection(promise, reason, isHandled) {
        if (isHandled) unhandled.delete(promise.identity);
        else unhandled.set(promise.identity, describe(reason));
      },
    });

    try {
      const install = vm.evalCode(`(${installNode})`);
      const host = hostObject(vm, transcript, input);
      const nextTask = vm.callFunction(install, vm.undefined, host, vm.evalCode(`(${format})`));
      vm.callFunction(vm.evalCode(asModule(source), solution), vm.newObject());
      // After the last task, `nextTask` exits, which throws.
      for (vm.executePendingJobs(); unhandled.size === 0; vm.executePendingJobs()) {
        vm.callFunction(nextTask, vm.undefined);
      }
      return { run: transcript.end('crash', [...unhandled.values()][0]) };
    } catch (error) {
      const isOwn = error instanceof JSException && !transcript.ended;
      const run = transcript.end('crash', isOwn ? describe(error.handle) : `${error}`);
      return { run, spent: run.ending === 'memory' };
    }
  },
} satisfies Partial<Compiler<string> & Runner<string>>);
