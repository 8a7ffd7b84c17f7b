/** What there is to watch in a report, or in one run of a program. */

import type { PrintedGame } from '../../api/consult.js';
import { core, type Game } from '../../api/engine.js';
import { Timeline } from '../../api/timeline.js';
import { both } from '../../messages/text.js';
import { adviceFor, recordGame, recordMistake } from '../../publish/record-games.js';
import type { Recording } from '../../publish/recording.js';
import { answerIn } from '../answer.js';
import { differenceText, printedText } from '../follow/defect.js';
import type { Finding } from '../follow/finding.js';
import { rightMovesText } from '../follow/legend.js';
import { outputOf, type Watched } from '../follow/watch.js';
import type { Counterexample } from '../report.js';
import { listingOf, outputListing, recordReplay } from './record-replay.js';

export interface Exhibit {
  game: Game;
  recording: Recording;
}

const luckyText = both(
  'On this board the answer comes out right all the same.',
  '이 입력에서는 답만 우연히 맞습니다.',
);

const rightGameOf = (game: Game): Timeline => new Timeline({ ...game, mistakes: [] });

/** The right game, beside the mistaken one if the game has a mistake. */
function recordByEngine(game: Game, opening?: number): Recording {
  const right = rightGameOf(game);
  if (game.mistakes.length === 0) return recordGame(right, opening ?? 0);
  const wrongMove = core.firstDifference(game);
  return recordMistake(new Timeline(game), right, wrongMove, { move: opening ?? wrongMove });
}

function recordFinding(finding: Finding, { source, study, findings }: Counterexample): Recording {
  const { game, replay, output, lines, headline, details, move } = finding;
  const recording = replay
    ? recordReplay(replay, rightGameOf(game), finding.printed)
    : recordByEngine(game, move || undefined);
  // A fault of the turn limit lies in no move, so the one that it shows on is marked.
  const shown = recording.moments[move - recording.first];
  if (replay && move && shown) shown.isRight = false;
  const words = { headline, details, advice: adviceFor(game.mistakes) };
  if (output) return { ...recording, ...words, listing: replay && outputListing(output, replay) };
  const isAlone = findings.length === 1;
  return {
    ...recording,
    ...words,
    details: [
      ...details,
      ...(isAlone && study?.rightMoves ? [rightMovesText(study.rightMoves)] : []),
      ...(finding.printed === finding.expected ? [luckyText] : []),
    ],
    listing: source ? listingOf('source', source, lines) : undefined,
    legend: study?.legend,
  };
}

/** One for each finding or, if there is none, one of the counterexample. */
export function exhibitsOf(found: Counterexample): Exhibit[] {
  const { game, move, findings } = found;
  if (findings.length === 0) return [{ game, recording: recordByEngine(game, move) }];
  return findings.map((finding) => ({
    game: finding.game,
    recording: recordFinding(finding, found),
  }));
}

/** It opens on the first wrong move, if there is one. Without a replay there is only the right game. */
export function recordWatched({ run, replay, legend }: Watched, game: Game, source: string) {
  if (!replay) return recordByEngine(game);
  const recording = recordReplay(replay, rightGameOf(game), answerIn(run.stdout));
  const index = recording.opening - recording.first;
  return {
    ...recording,
    headline: recording.moments[index]?.fault,
    details: replay.moves[index - 1]?.differences.map(differenceText),
    listing: legend ? listingOf('source', source) : outputListing(outputOf(run), replay),
    legend,
  } satisfies Recording;
}

/** Nothing, if the output has no debug lines. */
export function recordPrinted(
  printed: PrintedGame,
  game: Game,
  output: string,
): Recording | undefined {
  const { replay } = printed;
  return (
    replay && {
      ...recordReplay(replay, rightGameOf(game), answerIn(output)),
      headline: printedText(printed, game.board.pieces.length),
      listing: outputListing(output, replay),
    }
  );
}
