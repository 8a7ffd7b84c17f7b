import type { Consult } from '../api/consult.js';
import { type Board, format, type Rules, settingsFrom } from '../api/engine.js';
import type { Program, RunOptions } from '../runner/program.js';
import { type Trial, trialOf } from './trial.js';

type Case = Pick<Trial, 'board' | 'expected'>;

/** Runs a program on boards, and keeps the evidence. */
export class Examiner {
  /** By input. */
  readonly #evidence = new Map<string, Trial>();
  #options: RunOptions = {};

  constructor(
    readonly program: Program,
    readonly ask: Consult,
    readonly rules: Rules,
    private readonly onRun: () => void = () => {},
  ) {}

  get trials(): Trial[] {
    return [...this.#evidence.values()];
  }

  /**
   * Tries the boards that are new, at most `most` of them, up to the first trial for which `stop`
   * holds. Later runs that were already in flight are dropped, so the evidence is the same however
   * many run at once.
   */
  async examine(
    boards: Board[],
    stop: (trial: Trial) => boolean,
    most = Infinity,
  ): Promise<Trial[]> {
    const fresh = boards.filter((board) => !this.#evidence.has(format(board))).slice(0, most);
    const { answers } = await this.ask('solveBoards', fresh, settingsFrom({ rules: this.rules }));
    const queue = answers.entries();
    const trials: Trial[] = [];
    let end = fresh.length;

    const work = async (): Promise<void> => {
      for (const [index, expected] of queue) {
        if (index >= end) return;
        const trial = await this.try({ board: fresh[index] as Board, expected }, this.#options);
        trials[index] = trial;
        if (stop(trial)) end = Math.min(end, index + 1);
      }
    };
    await Promise.all(Array.from({ length: this.program.parallelism }, work));
    return trials.slice(0, end).map((trial) => this.#keep(trial));
  }

  /** Runs a case again, alone and as a judge would start it. That run replaces the first. */
  async confirm(trial: Trial): Promise<Trial> {
    const plain = await this.try(trial, { plain: true });
    const agrees = plain.failure === trial.failure && plain.blemish === trial.blemish;
    // A warm runtime that misjudged this program once is not used again. A timeout may be chance.
    if (!agrees && trial.failure !== 'timeout') this.#options = { plain: true };
    return this.#keep(plain);
  }

  /** One run, which is not kept as evidence. */
  async try({ board, expected }: Case, options: RunOptions): Promise<Trial> {
    const start = performance.now();
    const run = await this.program.run(format(board), options);
    const elapsed = performance.now() - start;
    this.onRun();
    return trialOf({ board, expected, run, elapsed });
  }

  #keep(trial: Trial): Trial {
    this.#evidence.set(format(trial.board), trial);
    return trial;
  }
}
