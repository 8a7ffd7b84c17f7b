/** Runs the errands of the core's follower on a learner's program. */

import type { Consult, Errand, ErrandResult, Failure, Replay } from '../../api/consult.js';
import { type Board, format, type Rules } from '../../api/engine.js';
import type { Text } from '../../messages/text.js';
import type { Program } from '../../runner/program.js';
import { answerIn } from '../answer.js';
import { type Finding, findingOf } from './finding.js';
import { legendText } from './legend.js';

/** What was read from a program's variables. */
export interface Study {
  /** Which variables they were, with their names between backticks. */
  legend: Text;
  rightMoves: number;
}

export class Following {
  #studied?: Promise<void>;

  private constructor(
    private readonly program: Program,
    private readonly consult: Consult,
    private readonly rules: Rules,
    private readonly id: number,
  ) {}

  /** Lends a follower to `use`, and then frees it. */
  static async of<Result>(
    { program, source = '', rules }: { program: Program; source?: string; rules: Rules },
    consult: Consult,
    use: (following: Following) => Promise<Result>,
  ): Promise<Result> {
    const id = await consult('openFollower', source, rules);
    try {
      return await use(new Following(program, consult, rules, id));
    } finally {
      await consult('closeFollower', id);
    }
  }

  /** Nothing, if the program's variables could not be read. */
  async study(): Promise<Study | undefined> {
    await this.#studyOnce();
    const legend = await this.consult('legend', this.id);
    const rightMoves = await this.consult('rightMoveCount', this.id);
    return legend && { legend: legendText(legend), rightMoves };
  }

  /** Boards on which a wrong move that was seen might lead to a wrong answer. */
  async suspiciousBoards(): Promise<Board[]> {
    await this.#studyOnce();
    return this.consult('suspiciousBoards', this.id);
  }

  async explain(failure: Failure): Promise<Finding[]> {
    await this.#studyOnce();
    await this.#run(await this.consult('explain', this.id, failure));
    const findings: Finding[] = [];
    for (const fault of await this.consult('findings', this.id)) {
      // A program that was seen to go on for ever is not waited for again.
      const ends = fault.defect !== 'hang' && fault.defect !== 'neverStops' && !failure.timedOut;
      const run = ends ? await this.program.run(format(fault.board)) : undefined;
      findings.push(findingOf(fault, this.rules, run));
    }
    return findings;
  }

  async strayPrints(board: Board): Promise<Finding[]> {
    await this.#run(await this.consult('findStrayPrints', this.id, board));
    const faults = await this.consult('findings', this.id);
    return faults.map((fault) => findingOf(fault, this.rules));
  }

  async watch(board: Board): Promise<Replay | undefined> {
    await this.#studyOnce();
    await this.#run(await this.consult('watch', this.id, board));
    return this.consult('watched', this.id);
  }

  /** Finds the program's variables and judges its moves, which a stray print has no need of. */
  #studyOnce(): Promise<void> {
    this.#studied ??= this.consult('study', this.id).then((errands) => this.#run(errands));
    return this.#studied;
  }

  async #run(first: Errand[]): Promise<void> {
    for (let errands = first; errands.length > 0; ) {
      const results = errands.map((): ErrandResult => ({ trace: '', printed: undefined }));
      const queue = errands.entries();
      const work = async (): Promise<void> => {
        for (const [index, { board, plan }] of queue) {
          const run = await this.program.trace?.(format(board), plan);
          // A program that waits or crawls is not waited for on board after board.
          if (!run || run.ending === 'timeout') return;
          results[index] = { trace: run.trace, printed: answerIn(run.stdout) };
        }
      };
      await Promise.all(Array.from({ length: this.program.parallelism }, work));
      errands = await this.consult('resume', this.id, results);
    }
  }
}
