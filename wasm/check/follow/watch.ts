import type { Consult, Replay } from '../../api/consult.js';
import { type Board, format, gameOf, type Rules } from '../../api/engine.js';
import type { Source } from '../../languages/language.js';
import type { Text } from '../../messages/text.js';
import type { Program, Run } from '../../runner/program.js';
import { Following } from './following.js';

export interface Watched {
  run: Run;
  /** The program's game, from its variables or else from its debug output. */
  replay?: Replay;
  /** Which variables were read. Without it, a replay's lines are those of the output. */
  legend?: Text;
}

/** All that a run printed, as debug output is read from it. */
export const outputOf = ({ stdout, stderr }: Pick<Run, 'stdout' | 'stderr'>): string =>
  stderr ? `${stdout}\n${stderr}` : stdout;

/** Plays any program, right or wrong, on one board. Closes the program when done. */
export async function watch(
  { program, source }: { program: Program; source?: Source },
  consult: Consult,
  rules: Rules,
  board: Board,
): Promise<Watched> {
  try {
    return await Following.of(
      { program, source: source?.text, rules },
      consult,
      async (following) => {
        const run = await program.run(format(board));
        const replay = await following.watch(board);
        if (replay) return { run, replay, legend: (await following.study())?.legend };
        const printed = await consult('followPrinted', gameOf(board, { rules }), outputOf(run));
        return { run, replay: printed.replay };
      },
    );
  } finally {
    await program.close();
  }
}
