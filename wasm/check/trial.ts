/** Running a program on boards, and what each run shows. */

import type { Ask } from '../api/ask.js';
import { type Board, format, type Settings } from '../api/engine.js';
import type { Program, Run } from '../runner/program.js';

export type Failure = 'wrong-number' | 'no-answer' | Exclude<Run['ending'], 'exit'>;

export interface Trial {
  board: Board;
  expected: number;
  run: Run;
  /** The number on the last line of output, if the program ended well and that is all the line holds. */
  printed?: number;
  failure?: Failure;
  /** There was output besides the answer. */
  stray: boolean;
}

function trialOf(board: Board, expected: number, run: Run): Trial {
  const output = run.stdout.trim();
  const lastLine = output.slice(output.lastIndexOf('\n') + 1).trim();
  const trial = { board, expected, run, stray: lastLine !== output };
  if (run.ending !== 'exit') return { ...trial, failure: run.ending };
  if (!/^(0|-?[1-9]\d{0,8})$/.test(lastLine)) return { ...trial, failure: 'no-answer' };
  const printed = Number(lastLine);
  return { ...trial, printed, failure: printed === expected ? undefined : 'wrong-number' };
}

/** Runs a program, and remembers every trial. */
export class Examiner {
  readonly trials: Trial[] = [];
  private readonly tried = new Set<string>();

  constructor(
    private readonly program: Program,
    private readonly ask: Ask,
    private readonly settings: Settings,
    private readonly onTrial: () => void,
  ) {}

  /** Takes boards in order, skipping any tried before, until `stop` holds for a trial. */
  async examine(boards: Board[], stop: (trial: Trial) => boolean): Promise<Trial[]> {
    const { answers } = await this.ask('solveBoards', boards, this.settings);
    const queue = answers.entries();
    const trials: Trial[] = [];
    let stopped = false;

    const work = async (): Promise<void> => {
      for (const [index, expected] of queue) {
        const board = boards[index] as Board;
        const input = format(board);
        if (stopped) return;
        if (this.tried.has(input)) continue;
        this.tried.add(input);
        const trial = trialOf(board, expected, await this.program.run(input));
        trials[index] = trial;
        stopped ||= stop(trial);
        this.onTrial();
      }
    };
    await Promise.all(Array.from({ length: this.program.parallelism }, work));

    const made = trials.filter(Boolean);
    this.trials.push(...made);
    return made;
  }
}
