import type { Guest } from './index.js';
import type { Recorder } from './recorder.js';
import type { Host, Library } from './types.js';

/** What `scriptOf` gives, once evaluated. */
type Solution = (recorder?: Recorder) => unknown;

/**
 * The warm runtime of wasm/runner/terminal/warm.ts. Every case runs in this one realm, which keeps
 * the solution's compiled code hot. It finds the solution's two scripts in `folder`.
 */
export async function serve(require: NodeJS.Require, guest: Guest, folder: string): Promise<void> {
  const fs: typeof import('node:fs') = require('node:fs');
  const vm: typeof import('node:vm') = require('node:vm');
  // These two are about to be replaced by stand-ins.
  const { process, setImmediate } = globalThis;
  const { NEWGAME2_INPUT = '', NEWGAME2_TRACE = '', NEWGAME2_MARK } = process.env;
  const library: Library = {
    Buffer,
    format: require('node:util').format,
    builtin: (name) => (require('node:module').isBuiltin(name) ? require(name) : undefined),
  };
  const solutions = new Map<string, Solution>();
  const shared = [
    globalThis,
    Math,
    ...[Array, Map, Number, Object, Set, String].flatMap((type) => [type, type.prototype]),
  ];
  let sharedKeys: Set<PropertyKey>[] | undefined;
  let fail: (error: unknown) => void;
  process.on('uncaughtException', (error) => fail(error));
  process.on('unhandledRejection', (error) => fail(error));

  function solutionFor(verb: string): Solution {
    const solution: Solution =
      solutions.get(verb) ??
      vm.runInThisContext(fs.readFileSync(`${folder}/${verb}.js`, 'utf8'), 'solution.js');
    solutions.set(verb, solution);
    return solution;
  }

  /** Takes away what a solution added to globals and prototypes, and says whether it could. */
  function tidy(): boolean {
    return shared.every((object, index) =>
      Reflect.ownKeys(object).every(
        (key) => sharedKeys?.[index]?.has(key) || Reflect.deleteProperty(object, key),
      ),
    );
  }

  async function runCase(verb: string, plan: string): Promise<number> {
    const input = fs.readFileSync(NEWGAME2_INPUT, 'utf8');
    let status: number | undefined;
    const saveTrace = () => recorder && fs.writeFileSync(NEWGAME2_TRACE, recorder.text());
    /** For a solution that caught its own exit and went on, or left something that must go. */
    function quit(): void {
      saveTrace();
      process.exit(status);
    }
    const writer = (descriptor: number) => (text: string) =>
      status === undefined ? fs.writeFileSync(descriptor, text) : quit();
    const host: Host = {
      readInput: () => input,
      isInputFile: (path) =>
        /(^|\/)dev\/stdin$/.test(path) || fs.existsSync(path.replace(/^\//, '')),
      writeStdout: writer(1),
      writeStderr: writer(2),
      exit(code) {
        if (status !== undefined) quit();
        status = Number(code);
        throw host;
      },
      // The checker then tries a plain Node.
      unsupported(feature) {
        host.writeStderr(`${feature} needs a process of its own\n`);
        host.exit('1');
      },
    };
    const recorder =
      verb === 'trace' ? guest.startRecorder(host, plan, guest.valueWriter) : undefined;
    fail = (error) => {
      if (status !== undefined) return;
      recorder?.crash(error);
      const frames = `${(error as Error)?.stack}`.match(/^ +at .*solution\.js.*/gm) ?? [];
      host.writeStderr(`${[error, ...frames].join('\n')}\n`);
      status = 1;
    };

    const nextTask = guest.installNode(host, library, guest);
    sharedKeys ??= shared.map((object) => new Set(Reflect.ownKeys(object)));
    let task: () => unknown = () => solutionFor(verb).call({}, recorder);
    for (; status === undefined; task = nextTask) {
      try {
        task();
      } catch (error) {
        fail(error);
      }
      // Promises settle before the next task.
      await new Promise((resolve) => setImmediate(resolve));
    }
    if (!tidy()) quit();
    saveTrace();
    return status;
  }

  const request = Buffer.alloc(1 << 16);
  for (let size = fs.readSync(0, request); size > 0; size = fs.readSync(0, request)) {
    const [verb = '', ...plan] = request.toString('utf8', 0, size).trim().split(' ');
    const start = process.cpuUsage();
    const status = await runCase(verb, plan.join(' '));
    const { user, system } = process.cpuUsage(start);
    fs.writeSync(2, `${NEWGAME2_MARK}\n`);
    fs.writeSync(1, `${NEWGAME2_MARK} ${status} ${(user + system) / 1000}\n`);
  }
}
