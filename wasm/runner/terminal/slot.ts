/** A place for one run at a time: a folder of its own, and the runtimes kept warm there. */

import { closeSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { inputFileTest, isInputFile } from '../input-file.js';
import {
  type Run,
  type RunOptions,
  runLimits,
  type TracedRun,
  type TracePlan,
} from '../program.js';
import { type Scratch, withoutFolder } from './scratch.js';
import { WarmRuntime } from './warm.js';

/** Where a solution works within its slot: deep enough for `../../input.txt` to stay inside. */
const workFolder = join('project', 'work');

export interface Launch {
  argv: string[];
  env?: NodeJS.ProcessEnv;
  /** The name under which the source must lie in the working folder. */
  script?: string;
  /** A working folder other than the slot's. */
  cwd?: string;
}

export class Slot {
  readonly #scratch: Scratch;
  readonly #name: string;
  readonly #source: string;
  readonly #leftovers: string[];
  readonly #files: { input: string; trace: string };
  readonly #work: string;
  readonly #runtimes = new Map<Launch, WarmRuntime>();

  constructor(scratch: Scratch, name: string, source: string) {
    this.#scratch = scratch;
    this.#name = name;
    this.#source = source;
    this.#leftovers = inputFilesOf(source).map((file) => join(name, file));
    const folder = scratch.makeFolder(name);
    this.#files = { input: join(folder, 'stdin'), trace: join(folder, 'trace') };
    this.#work = scratch.makeFolder(join(name, workFolder));
  }

  async runPlain(launch: Launch, input: string, options: RunOptions): Promise<Run> {
    this.#writeInput(input, options);
    const cwd = this.#furnish(launch);
    // A file, because Node's pipes are sockets, which cannot be opened as /dev/stdin.
    const stdin = openSync(this.#files.input, 'r');
    const started = { cwd, env: launch.env, stdin, limits: runLimits };
    const run = await this.#scratch.run(launch.argv, started).finally(() => closeSync(stdin));
    return { ...run, stderr: withoutFolder(run.stderr, cwd) };
  }

  runWarm(launch: Launch, input: string, options: RunOptions): Promise<Run> {
    this.#writeInput(input, options);
    return this.#ask(launch);
  }

  async trace(launch: Launch, input: string, plan: TracePlan): Promise<TracedRun> {
    this.#writeInput(input, {});
    rmSync(this.#files.trace, { force: true });
    const run = await this.#ask(launch, plan);
    const trace = readFileSync(this.#files.trace, { encoding: 'utf8', flag: 'a+' });
    // A tracer that was killed may have written half a record, or no file.
    return { ...run, trace: trace.slice(0, trace.lastIndexOf('\n') + 1) };
  }

  async #ask(launch: Launch, plan?: TracePlan): Promise<Run> {
    let runtime = this.#runtimes.get(launch);
    if (!runtime?.isAlive) {
      const { argv, env = process.env } = launch;
      const cwd = this.#furnish(launch);
      runtime = new WarmRuntime(
        (more) => this.#scratch.start(argv, { cwd, env: { ...env, ...more }, stdin: 'pipe' }),
        this.#files,
      );
      this.#runtimes.set(launch, runtime);
    }
    const run = await runtime.run(plan);
    return { ...run, stderr: withoutFolder(run.stderr, this.#work) };
  }

  #writeInput(input: string, options: RunOptions): void {
    this.#scratch.write(join(this.#name, 'stdin'), input);
    for (const file of this.#leftovers) {
      if (inputFileTest(options)(file.replaceAll(sep, '/'))) this.#scratch.write(file, input);
      else rmSync(join(this.#scratch.folder, file), { force: true });
    }
  }

  /** Gives the working folder. */
  #furnish({ script, cwd = this.#work }: Launch): string {
    if (script) writeFileSync(join(cwd, script), this.#source);
    return cwd;
  }
}

/** The input files that a source names, as paths within a slot. */
function inputFilesOf(source: string): string[] {
  const names = source.match(/(?<=["'`}])[\p{L}\d_ ./\\-]{1,200}(?=["'`])/gu) ?? [];
  // A leading slash is kept inside too: it follows the script's folder, as in `dir + '/in.txt'`.
  const paths = names
    .filter(isInputFile)
    .map((name) => join(workFolder, name.replaceAll('\\\\', '\\')));
  return [...new Set(paths)].filter((path) => !path.startsWith('..'));
}
