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
import { inputFileTest } from '../../runner/input-file.js';
import { EchoedTranscript } from '../../runner/page/echo.js';
import type { Reply } from '../../runner/page/protocol.js';
import {
  planWords,
  type Run,
  type RunOptions,
  type TracedRun,
  type TracePlan,
} from '../../runner/program.js';
import { withTimeouts } from './ending.js';

const tracePath = 'newgame2.trace';

const stackOverflow = /call stack|too much recursion/i;

/** How browsers word a trap, and what it means. In the order of `Fault` in runtime/steps.c. */
const faults: [RegExp, string][] = [
  [stackOverflow, 'the calls go too deep'],
  [/out of bounds|null function|signature|indirect call/i, 'it uses memory that is not its own'],
  [/by zero/i, 'it divides by zero'],
  [/./, 'the program was aborted'],
];

/** An empty folder in which the input files exist. */
class WorkFolder extends PreopenDirectory {
  constructor(
    readonly input: Uint8Array,
    readonly isInput: (path: string) => boolean,
  ) {
    super('/', new Map());
  }

  override path_open(...args: Parameters<PreopenDirectory['path_open']>) {
    const [, path, openFlags] = args;
    if (openFlags & wasi.OFLAGS_CREAT || !this.isInput(`/${path}`)) return super.path_open(...args);
    return { ret: wasi.ERRNO_SUCCESS, fd_obj: new OpenFile(new File(this.input)) };
  }
}

export async function runModule(
  module: WebAssembly.Module,
  input: string,
  options?: RunOptions,
  plan?: TracePlan,
): Promise<Reply<TracedRun>> {
  const transcript = new EchoedTranscript();
  const bytes = new TextEncoder().encode(input);
  const folder = new WorkFolder(bytes, inputFileTest(options));
  const traceFile = new File([]);
  folder.dir.contents.set(tracePath, traceFile);
  const descriptors = [
    new OpenFile(new File(bytes)),
    new ConsoleStdout((output) => {
      transcript.writeStdout(output);
      if (transcript.ended) throw new WASIProcExit(1);
    }),
    new ConsoleStdout((output) => transcript.writeStderr(output)),
    folder,
  ];
  const env = plan
    ? [`NEWGAME2_REQUEST=trace ${planWords(plan)}`, `NEWGAME2_TRACE=${tracePath}`]
    : [];
  const system = new WASI(['solution'], env, descriptors, { debug: false });
  const instance = await WebAssembly.instantiate(module, {
    wasi_snapshot_preview1: system.wasiImport,
  });

  const start = performance.now();
  let run: Run;
  try {
    run = transcript.exit(system.start(instance as unknown as Parameters<WASI['start']>[0]));
  } catch (trap) {
    run = outgrewStack(trap, instance)
      ? { ending: 'unsupported', stdout: '', stderr: 'recursion thousands of calls deep' }
      : transcript.end('crash', explain(trap, instance));
  }
  const milliseconds = performance.now() - start;
  const trace = new TextDecoder().decode(traceFile.data);
  return { run: withTimeouts({ ...run, milliseconds, trace }), spent: run.ending === 'memory' };
}

/** A browser's stack is far smaller than a judge's, so only runaway recursion is a crash. */
function outgrewStack(trap: unknown, { exports }: WebAssembly.Instance): boolean {
  const callsRepeat = exports.newgame2_calls_repeat as () => number;
  return stackOverflow.test(String(trap)) && !callsRepeat();
}

/** Has the runtime report a trap with its line. Gives words for it if the runtime cannot. */
function explain(trap: unknown, { exports }: WebAssembly.Instance): string {
  const fault = faults.findIndex(([wording]) => wording.test(String(trap)));
  try {
    (exports.newgame2_fault as (fault: number) => void)(fault);
    return '';
  } catch {
    // The program has used up the stack that the runtime would need.
    return `Runtime Error: ${faults[fault]?.[1]}.`;
  }
}
