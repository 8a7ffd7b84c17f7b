import { expose } from 'comlink';
import type { Runner } from '../../runner/page/protocol.js';
import { runModule } from './wasi.js';

expose({
  async start() {},
  run: (module, input, options) => runModule(module, input, options),
  trace: (module, input, plan) => runModule(module, input, {}, plan),
} satisfies Runner<WebAssembly.Module>);
