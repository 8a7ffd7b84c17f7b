/**
 * Runs JavaScript in a new QuickJS each time. The browser's own engine would be faster, but it
 * has no memory limit: a worker that fills its heap takes the whole tab down with it.
 */

import './dispose.js';
import { expose } from 'comlink';
import {
  JSException,
  type JSValueHandle,
  MAX_STACK_SIZE,
  QuickJS,
  type QuickJSOptions,
} from 'quickjs-wasi';
import { inputFileTest } from '../../runner/input-file.js';
import { EchoedTranscript } from '../../runner/page/echo.js';
import { goOffline } from '../../runner/page/offline.js';
import type { Compiler, Reply, Runner } from '../../runner/page/protocol.js';
import { planWords, type RunOptions, runLimits, type TracedRun } from '../../runner/program.js';
import type { Transcript } from '../../runner/transcript.js';
import { format } from './guest/format.js';
import { guestText } from './guest/index.js';
import { standInLibrary } from './guest/library.js';
import type { Host } from './guest/types.js';
import { scriptOf } from './script.js';

const solution = 'solution.js';
const encoder = new TextEncoder();

/** A function from a host and a plan, which may be empty, to the next task and a recorder. */
const setUp = `(host, plan) => {
  const guest = ${guestText};
  return {
    nextTask: guest.installNode(host, (${standInLibrary})(${format}), guest),
    recorder: plan ? guest.startRecorder(host, plan, guest.valueWriter) : undefined,
  };
}`;

let engine: QuickJSOptions;

/** Parsing would take longer than most runs. It holds `setUp` and the last solution's scripts. */
const bytecodes = new Map<string, Uint8Array>();

function evaluate(vm: QuickJS, code: string, file: string): JSValueHandle {
  const bytecode = bytecodes.get(code) ?? vm.compile(code, file);
  if (bytecodes.size > 3) bytecodes.clear();
  bytecodes.set(code, bytecode);
  return vm.evalBytecode(bytecode);
}

/** An error's message and those frames of its stack that are in the solution. */
function describe(error: JSValueHandle): string {
  const stack = error.isError ? error.getProp('stack').toString() : '';
  const frames = stack.split('\n').filter((frame) => frame.includes(solution));
  return [error.toString(), ...frames].join('\n');
}

function hostObject(vm: QuickJS, transcript: Transcript, host: Host): JSValueHandle {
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

async function execute(
  script: string,
  input: string,
  options?: RunOptions,
  plan = '',
): Promise<Reply<TracedRun>> {
  const transcript = new EchoedTranscript();
  const unhandled = new Map<number, JSValueHandle>();
  let isRunning = true;
  let status: number | undefined;
  const vm = await QuickJS.create({
    ...engine,
    interruptHandler: () => isRunning && transcript.ended,
    onUnhandledRejection(promise, reason, isHandled) {
      if (isHandled) unhandled.delete(promise.identity);
      else unhandled.set(promise.identity, reason.dup());
    },
  });
  const host = hostObject(vm, transcript, {
    readInput: () => input,
    isInputFile: inputFileTest(options),
    writeStdout: (text) => transcript.writeStdout(encoder.encode(text)),
    writeStderr: (text) => transcript.writeStderr(encoder.encode(text)),
    exit(code) {
      status ??= transcript.exit(Number(code)).status;
    },
    unsupported: (feature) => void transcript.end('unsupported', feature),
  });
  const guest = vm.callFunction(
    evaluate(vm, setUp, 'node'),
    vm.undefined,
    host,
    vm.newString(plan),
  );
  const [nextTask, recorder] = [guest.getProp('nextTask'), guest.getProp('recorder')];

  let thrown: JSValueHandle | undefined;
  try {
    vm.callFunction(evaluate(vm, script, solution), vm.newObject(), recorder);
    // After the last task, `nextTask` exits, which throws.
    for (vm.executePendingJobs(); unhandled.size === 0; vm.executePendingJobs()) {
      vm.callFunction(nextTask, vm.undefined);
    }
  } catch (error) {
    // The browser's own error, such as a full stack, leaves QuickJS unable to go on.
    if (!(error instanceof JSException)) {
      return { run: { ...transcript.end('unsupported', `${error}`), trace: '' } };
    }
    thrown = error.handle;
  }
  isRunning = false;

  const [error = vm.undefined] = thrown ? [thrown] : unhandled.values();
  const lastWords = describe(error);
  if (plan && !transcript.ended) vm.callFunction(recorder.getProp('crash'), recorder, error);
  // Node's stack is several times as deep, so the program may well be right.
  const isTooDeep = /^(Range|Internal)Error.*(call stack|stack overflow|recursion)/.test(lastWords);
  const run = transcript.end(isTooDeep ? 'unsupported' : 'crash', lastWords);
  const spent = run.ending === 'memory';
  const trace =
    plan && !spent ? vm.callFunction(recorder.getProp('text'), recorder).toString() : '';
  return { run: { ...run, status, trace }, spent };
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
    const script = scriptOf(source);
    if ('compileError' in script) return script;
    try {
      evaluate(await QuickJS.create(engine), script.run, solution);
    } catch (error) {
      return { unsupported: error instanceof JSException ? describe(error.handle) : `${error}` };
    }
    return { code: script.run, traced: script.trace() };
  },

  run: (script, input, options) => execute(script, input, options),
  trace: (script, input, plan) => execute(script, input, {}, planWords(plan)),
} satisfies Compiler<string> & Runner<string>);
