/** One fault of a program, in words. Names from its source stand between backticks. */

import type { Fault, PrintedGame, Replay } from '../../api/consult.js';
import { format, type Game, gameOf, type Rules } from '../../api/engine.js';
import { Timeline } from '../../api/timeline.js';
import { both, type Text } from '../../messages/text.js';
import type { Run } from '../../runner/program.js';
import { answerIn } from '../answer.js';
import { conditionText } from './condition.js';
import { crashText } from './crash.js';
import { defectText, differenceText, printedText } from './defect.js';

export interface Finding {
  /** At most three lines of the source, from 1, the likeliest first. Empty if unknown. */
  lines: number[];
  /** What goes wrong. */
  headline: Text;
  /** What the variables hold, and when it happens. */
  details: Text[];
  /** The headline and the details together. */
  text: Text;
  /** The finding's own board, with the catalogued mistake that fits, if one does. */
  game: Game;
  input: string;
  /** The wrong move, or 0 if it is not known. */
  move: number;
  expected: number;
  /** What the program answers on this board, if it does. */
  printed?: number;
  replay?: Replay;
  /** The debug output that the finding comes from. The replay's lines are then lines of this. */
  output?: string;
}

function inWords(
  game: Game,
  headline: Text,
  details: Text[],
): Pick<Finding, 'headline' | 'details' | 'text' | 'game' | 'input' | 'expected'> {
  const all = [headline, ...details];
  return {
    headline,
    details,
    text: both(all.map(({ en }) => en).join(' '), all.map(({ ko }) => ko).join(' ')),
    game,
    input: format(game.board),
    expected: new Timeline({ ...game, mistakes: [] }).answer,
  };
}

export function findingOf(fault: Fault, rules: Rules, run?: Run): Finding {
  const { replay, crash } = fault;
  const move = replay?.moves[replay.focus - replay.skipped - 1];
  const printed = run && answerIn(run.stdout);
  const game = { ...gameOf(fault.board, { rules }), mistakes: fault.mistakes };
  const headline = crash
    ? crashText(crash)
    : defectText(fault.defect, { move, printed, turns: fault.turns });
  const details = [...(move?.differences ?? []).map(differenceText), conditionText(fault)];
  return {
    ...inWords(
      game,
      headline,
      details.filter((detail) => detail !== undefined),
    ),
    lines: fault.lines,
    move: replay?.focus ?? 0,
    printed,
    replay,
  };
}

/** Nothing, unless the debug output parts from the right game. */
export function printedFinding(
  printed: PrintedGame,
  game: Game,
  output: string,
): Finding | undefined {
  const { agreement, move, replay } = printed;
  if (agreement === 'noTrace' || agreement === 'agrees') return undefined;
  const headline = printedText(printed, game.board.pieces.length);
  return { ...inWords(game, headline, []), lines: [], move, replay, output };
}
