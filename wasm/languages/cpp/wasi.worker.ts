/** Runs a compiled solution, in a new instance each time. */

import {
  ConsoleStdout,
  File,
  OpenFile,
  PreopenDirectory,
  WASI,
  WASIProcExit,
  wasi,
} from '@bjorn3/browser_wasi_shim';
import { expose } from 'comlink';
import { isInputFile } from '../../runner/input-file.js';
import type { Runner } from '../../runner/page/protocol.js';
import { Transcript } from '../../runner/transcript.js';

/** An empty folder in which every input file exists. */
class WorkFolder extends PreopenDirectory {
  constructor(readonly input: Uint8Array) {
    super('/', new Map());
  }

  override path_open(...args: Parameters<PreopenDirectory['path_open']>) {
    const [, path, openFlags] = args;
    if (!isInputFile(path) || openFlags & wasi.OFLAGS_CREAT) return super.path_open(...args);
    return { ret: wasi.ERRNO_SUCCESS, fd_obj: new OpenFile(new File(this.input)) };
  }
}

expose({
  async start() {},

  async run(module, input) {
    const transcript = new Transcript();
    const bytes = new TextEncoder().encode(input);
    const descriptors = [
      new OpenFile(new File(bytes)),
      new ConsoleStdout((output) => {
        transcript.writeStdout(output);
        if (transcript.ended) throw new WASIProcExit(1);
      }),
      new ConsoleStdout((output) => transcript.writeStderr(output)),
      new WorkFolder(bytes),
    ];
    const system = new WASI(['solution'], [], descriptors, { debug: false });
    const instance = await WebAssembly.instantiate(module, {
      wasi_snapshot_preview1: system.wasiImport,
    });
    try {
      const status = system.start(instance as unknown as Parameters<WASI['start']>[0]);
      return { run: transcript.end(status === 0 ? 'exit' : 'crash') };
    } catch (trap) {
      const run = transcript.end('crash', String(trap));
      return { run, spent: run.ending === 'memory' };
    }
  },
} satisfies Partial<Runner<WebAssembly.Module>>);
