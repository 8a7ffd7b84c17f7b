import { expose } from 'comlink';
import { goOffline } from '../../runner/page/offline.js';
import type { Compiler, Runner } from '../../runner/page/protocol.js';
import type { CompiledProgram } from './compiler.js';
import { Machine } from './machine.js';

let machine: Machine;

expose({
  async start(runtime) {
    goOffline(runtime);
    const pack = await fetch(`${runtime.url}openjdk.jar`);
    machine = new Machine(new Uint8Array(await pack.arrayBuffer()));
  },

  async compile(source) {
    const built = machine.compile(source);
    return 'classes' in built ? { code: built, traced: built } : built;
  },

  run: async (program, input, options) => ({ run: machine.run(program, input, options) }),

  trace: async (program, input, plan) => ({ run: machine.trace(program, input, plan) }),
} satisfies Compiler<CompiledProgram> & Runner<CompiledProgram>);
