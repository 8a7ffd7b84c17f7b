/** Java without a JVM: compiles, runs and traces programs. There is one in a worker. */

import './natives/classes.js';
import './natives/platform.js';
import './natives/unsafe.js';
import { unzipSync } from 'fflate';
import { inputFileTest } from '../../runner/input-file.js';
import {
  type BuildFailure,
  type Run,
  type RunOptions,
  runLimits,
  type TracedRun,
  type TracePlan,
} from '../../runner/program.js';
import { Transcript } from '../../runner/transcript.js';
import { type CompiledProgram, Compiler } from './compiler.js';
import { connectStreams } from './natives/files.js';
import { restartHashes } from './natives/lang.js';
import { makeMainThread, runAs } from './natives/threads.js';
import { Tracer } from './trace/tracer.js';
import { Checkpoint } from './vm/checkpoint.js';
import { Access } from './vm/class-file.js';
import { heap } from './vm/heap.js';
import { callStatic, clock, initialize, invoke } from './vm/interpreter.js';
import { findClass, loadClass, setLibrary, setProgram } from './vm/loader.js';
import type { JavaObject } from './vm/model.js';
import { refArray } from './vm/objects.js';
import { tracing } from './vm/prepare.js';
import { Halt, Thrown, Unsupported } from './vm/signals.js';

/** It stops itself before its worker would be ended, and so keeps what was printed. */
const runMilliseconds = runLimits.milliseconds * 0.9;

/** The `initLevel` of a library that has finished starting. */
const booted = 4;

export class Machine {
  readonly #compiler: Compiler;
  readonly #mainThread: JavaObject;
  #checkpoint: Checkpoint;
  #loaded: { source: string; isTraced: boolean } | undefined;

  /** Takes the jar that `pack/` makes. */
  constructor(pack: Uint8Array) {
    const { 'absent.txt': absent, ...files } = unzipSync(pack);
    const library = new Map(
      Object.entries(files).map(([path, bytes]) => [path.replace(/\.class$/, ''), bytes]),
    );
    setLibrary(library);
    heap.limit = runLimits.memoryBytes;
    this.#compiler = new Compiler(library, new TextDecoder().decode(absent).trim().split('\n'));

    for (const name of ['String', 'System']) initialize(loadClass(`java/lang/${name}`));
    this.#mainThread = makeMainThread();
    callStatic('java/lang/System', 'initPhase1()V');
    callStatic('jdk/internal/misc/VM', 'initLevel(I)V', booted);
    this.#checkpoint = new Checkpoint([this.#mainThread]);
  }

  compile(source: string): CompiledProgram | BuildFailure {
    try {
      return this.#compiler.compile(source);
    } catch (error) {
      if (error instanceof Unsupported) return { unsupported: error.message };
      throw error;
    } finally {
      // javac keeps objects of the library, so what it did there must stay.
      this.#checkpoint = new Checkpoint([this.#mainThread]);
    }
  }

  run(program: CompiledProgram, input: string, options: RunOptions = {}): Run {
    return this.#execute(program, input, options);
  }

  trace(program: CompiledProgram, input: string, plan: TracePlan): TracedRun {
    const tracer = new Tracer(plan);
    return { ...this.#execute(program, input, {}, tracer), trace: tracer.text };
  }

  #execute(program: CompiledProgram, input: string, options: RunOptions, tracer?: Tracer): Run {
    const { source } = program;
    const isTraced = !!tracer;
    // A method is translated once, with steps or without.
    if (this.#loaded?.source !== source || this.#loaded.isTraced !== isTraced)
      setProgram(program.classes);
    this.#loaded = { source, isTraced };
    tracing.onStep = tracer?.step;

    const transcript = new Transcript();
    connectStreams({
      input: new TextEncoder().encode(input),
      holdsInput: inputFileTest(options),
      writeStderr: (bytes) => transcript.writeStderr(bytes),
      writeStdout(bytes) {
        transcript.writeStdout(bytes);
        if (transcript.ended) throw new Halt('flood');
      },
    });
    restartHashes();
    const start = performance.now();
    clock.deadline = start + runMilliseconds;
    heap.bytes = 0;
    try {
      return {
        ...this.#launch(program.mainClass, transcript, tracer),
        milliseconds: performance.now() - start,
      };
    } finally {
      clock.deadline = Number.POSITIVE_INFINITY;
      this.#checkpoint = this.#checkpoint.restore();
    }
  }

  #launch(mainClass: string, transcript: Transcript, tracer: Tracer | undefined): Run {
    try {
      const type = findClass(mainClass.replaceAll('.', '/'));
      const main = type?.findMethod('main([Ljava/lang/String;)V');
      const needed = Access.Public | Access.Static;
      if (!type || !main || (main.flags & needed) !== needed) {
        const problem = type
          ? 'Main method not found in class'
          : 'Could not find or load main class';
        return transcript.end('crash', `Error: ${problem} ${mainClass}`);
      }
      const exception = runAs(this.#mainThread, () => {
        initialize(type);
        invoke(main, refArray('java/lang/String', []));
      });
      if (exception) tracer?.crash(exception);
      return transcript.end(exception ? 'crash' : 'exit');
    } catch (signal) {
      if (signal instanceof Unsupported)
        return { ...transcript.end('unsupported'), stderr: signal.message };
      // Printing the exception has thrown another.
      if (signal instanceof Thrown) return transcript.end('crash');
      if (!(signal instanceof Halt)) throw signal;
      return signal.reason === 'exit'
        ? transcript.exit(signal.status & 0xff)
        : transcript.end(signal.reason);
    }
  }
}
