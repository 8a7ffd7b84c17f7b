/** The checker's driver, which the page and the command share. */

import type { Ask } from '../api/ask.js';
import { core, format, type Game, gameOf, type Rules, settingsFrom } from '../api/engine.js';
import type { TraceVerdict } from '../api/searcher.js';
import type { Build, Program } from '../runner/program.js';
import { type Hint, hintFor } from './hint.js';
import { Examiner, type Failure, type Trial } from './trial.js';

export interface Counterexample {
  cause: Failure | 'stray-output';
  /** With the mistakes, if any could be named. */
  game: Game;
  input: string;
  expected: number;
  stdout: string;
  stderr: string;
  /** The first move that is known to go wrong, or 0. */
  move: number;
  trace: TraceVerdict;
  hint?: Hint;
}

export type Report =
  | { verdict: 'accepted'; cases: number }
  | { verdict: 'compile-error'; message: string }
  | ({ verdict: 'wrong-answer' | 'runtime-error' | 'time-limit' } & Counterexample);

export interface Progress {
  stage: 'testing' | 'confirming' | 'shrinking';
  runs: number;
  /** The size of the suite. */
  cases: number;
}

const verdicts = {
  'wrong-number': 'wrong-answer',
  'no-answer': 'wrong-answer',
  'stray-output': 'wrong-answer',
  flood: 'wrong-answer',
  crash: 'runtime-error',
  memory: 'runtime-error',
  unsupported: 'runtime-error',
  timeout: 'time-limit',
} as const;

/** Shrinking gets the time of this many runs, within bounds. */
const shrinkBudget = { runs: 110, leastMs: 900, mostMs: 4000 };
const candidatesPerRound = 200;

/** A mistaken rule still gives an answer, unless debug output floods the run before it. */
const defiesCatalogue = ({ printed, failure }: Trial): boolean =>
  printed === undefined && failure !== 'flood';

/** Closes the program when done. */
export async function judge(
  build: Build,
  ask: Ask,
  rules: Rules,
  onProgress: (progress: Progress) => void = () => {},
): Promise<Report> {
  if ('compileError' in build) return { verdict: 'compile-error', message: build.compileError };
  if ('unsupported' in build) throw new Error(build.unsupported);
  try {
    return await new Inquiry(build.program, ask, rules, onProgress).report();
  } finally {
    await build.program.close();
  }
}

class Inquiry {
  private readonly examiner: Examiner;
  private readonly progress: Progress = { stage: 'testing', runs: 0, cases: 0 };

  constructor(
    program: Program,
    private readonly ask: Ask,
    private readonly rules: Rules,
    onProgress: (progress: Progress) => void,
  ) {
    this.examiner = new Examiner(program, ask, settingsFrom({ rules }), () => {
      this.progress.runs++;
      onProgress({ ...this.progress });
    });
  }

  async report(): Promise<Report> {
    const suite = await this.ask('suite', this.rules);
    this.progress.cases = suite.length;
    const start = performance.now();
    const trials = await this.examiner.examine(suite, ({ failure }) => !!failure);
    const msPerRun = (performance.now() - start) / trials.length;

    const first = trials.find(({ failure }) => failure);
    const stray = trials.find((trial) => trial.stray);
    // Debug output that floods a long game is the same fault as on a short one.
    if (stray && (!first || first.failure === 'flood'))
      return this.describe(stray, stray.failure ?? 'stray-output', []);
    if (!first?.failure) return { verdict: 'accepted', cases: suite.length };

    const suspects = await this.confirmedSuspects(suite);
    this.progress.stage = 'shrinking';
    const { runs, leastMs, mostMs } = shrinkBudget;
    const smallest = await this.shrink(
      first,
      suspects[0] ?? [],
      Math.min(mostMs, Math.max(leastMs, runs * msPerRun)),
    );
    // The runs made while shrinking are evidence too.
    const standing = suspects.length > 0 ? await this.suspects() : [];
    return this.describe(smallest, first.failure, await this.ask('commonMistakes', standing));
  }

  /** The mistakes that reproduce every run so far. */
  private async suspects(): Promise<number[][]> {
    const { trials } = this.examiner;
    if (trials.some(defiesCatalogue)) return [];
    const seen = trials.flatMap(({ board, printed }) =>
      printed === undefined ? [] : { board, printed },
    );
    return this.ask('suspects', seen, settingsFrom({ rules: this.rules }), true);
  }

  /** Those that hold on the whole suite, and then on fresh boards chosen to break them. */
  private async confirmedSuspects(suite: Game['board'][]): Promise<number[][]> {
    let suspects = await this.suspects();
    // In growing parts, so that a slow program is spared the rest once nothing fits.
    for (
      let more = 30;
      suspects.length > 0 && this.examiner.trials.length < suite.length;
      more *= 3
    ) {
      await this.examiner.examine(
        suite.slice(0, this.examiner.trials.length + more),
        defiesCatalogue,
      );
      suspects = await this.suspects();
    }
    // Some pairs keep nearly every game from ending, and so would fit any program that always
    // prints -1. One number, over and over, is no evidence of a rule.
    if (new Set(this.examiner.trials.flatMap(({ printed }) => printed ?? [])).size < 2) return [];

    this.progress.stage = 'confirming';
    let chief: string | undefined;
    for (let seed = 1; suspects.length > 0 && chief !== String(suspects[0]); seed++) {
      chief = String(suspects[0]);
      await this.examiner.examine(
        await this.ask('crossExamine', suspects, this.rules, seed),
        defiesCatalogue,
      );
      suspects = await this.suspects();
    }
    return suspects;
  }

  /** Only a board on which the program was seen to fail, in the same way, replaces the last. */
  private async shrink(first: Trial, mistakes: number[], milliseconds: number): Promise<Trial> {
    const deadline = performance.now() + milliseconds;
    const fails = ({ failure }: Trial): boolean => failure === first.failure;
    let smallest = first;
    for (let seed = 1, idle = 0; idle < 3 && performance.now() < deadline; seed++) {
      const game = { ...gameOf(smallest.board, { rules: this.rules }), mistakes };
      const boards = await this.ask('simplerBoards', game, seed, candidatesPerRound);
      const trials = await this.examiner.examine(
        boards,
        (trial) => fails(trial) || performance.now() > deadline,
      );
      const found = trials.find(fails);
      idle = found ? 0 : idle + 1;
      smallest = found ?? smallest;
    }
    return smallest;
  }

  private async describe(
    trial: Trial,
    cause: Counterexample['cause'],
    mistakes: number[],
  ): Promise<Report> {
    const { board, expected, run } = trial;
    const rightGame = gameOf(board, { rules: this.rules });
    const game = { ...rightGame, mistakes };
    const trace = await this.ask('followTrace', rightGame, `${run.stdout}\n${run.stderr}`);
    const tracedMove = trace.agreement === 'agrees' ? 0 : trace.move;
    return {
      verdict: verdicts[cause],
      cause,
      game,
      input: format(board),
      expected,
      stdout: run.stdout,
      stderr: run.stderr,
      move: mistakes.length > 0 ? core.firstDifference(game) : tracedMove,
      trace,
      hint:
        mistakes.length > 0
          ? undefined
          : await hintFor(trial, this.examiner.trials, this.ask, this.rules),
    };
  }
}
