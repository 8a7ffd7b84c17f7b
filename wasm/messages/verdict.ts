import type { Fate, Game, MoveRecord } from '../built/player.js';
import { cellName } from './moves.js';
import { both, counted, type Text } from './text.js';

/** As much of a timeline as its verdict needs. */
interface Played {
  game: Game;
  length: number;
  record(move: number): MoveRecord | undefined;
}

/** Says more than the answer. `fate` is needed only if the game outlasts its limit, and may come later. */
export function verdictText(timeline: Played, fate?: Fate): Text {
  const last = timeline.record(timeline.length);
  const limit = timeline.game.settings.turnLimit;
  if (last?.ends) {
    const cell = cellName(last.to);
    return both(
      `Ends on turn ${last.turn}, when piece ${last.piece} makes a stack of ${last.height} at ${cell}.`,
      `${last.turn}턴에 ${last.piece}번 말이 움직여 ${cell} 칸에 말 ${last.height}개가 쌓이며 끝납니다.`,
    );
  }
  switch (fate?.outcome) {
    case 'ends':
      return both(
        `Ends on turn ${fate.turn}, past the limit of ${limit}.`,
        `${fate.turn}턴에 끝나지만, 제한인 ${limit}턴을 넘습니다.`,
      );
    case 'loops':
      return both(
        `Never ends: from turn ${fate.turn} it repeats every ${fate.period === 1 ? 'turn' : `${fate.period} turns`}.`,
        `끝나지 않습니다. ${fate.turn}턴부터 ${fate.period}턴마다 똑같이 반복됩니다.`,
      );
    case 'unknown': {
      const turns = fate.turn.toLocaleString('en');
      return both(
        `No end and no loop within ${turns} turns.`,
        `${turns}턴 안에서는 끝도 반복도 찾지 못했습니다.`,
      );
    }
    default:
      return both(`No end within ${counted(limit, 'turn')}.`, `${limit}턴 안에 끝나지 않습니다.`);
  }
}

export const wrongClaimText = (claim: number, answer: number): Text =>
  both(
    `The text claims ${claim}, but the answer is ${answer}.`,
    `입력에 적힌 답은 ${claim}인데, 실제 답은 ${answer}입니다.`,
  );

export const outsideJudgeText = both(
  'The judge would not give this board: its own have N from 4 to 12, K from 4 to 10, and one piece to a cell.',
  '채점에는 나오지 않는 입력입니다. 문제의 조건은 N 4~12, K 4~10, 한 칸에 말 하나입니다.',
);

export const mistakenLinkText = both(
  'A link here carries a mistake, so its answer is the one that the wrong solution prints.',
  '실수가 담긴 링크가 있습니다. 이 링크의 답은 틀린 풀이가 출력하는 값입니다.',
);
