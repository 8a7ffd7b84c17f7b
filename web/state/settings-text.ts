import { core, type Settings } from '../../wasm/api/engine.js';
import { both, counted, type Text } from '../../wasm/messages/text.js';

/** A sentence for each way in which play differs from problem 17837's, which a reader would assume. */
export function unusualSettings({ rules, endingHeight }: Settings): Text[] {
  const usual = core.defaultSettings();
  return [
    rules !== usual.rules &&
      both(
        `As in problem ${rules}, only the bottom piece of a stack moves.`,
        `${rules}번 문제의 규칙입니다. 맨 아래 말만 이동합니다.`,
      ),
    endingHeight !== usual.endingHeight &&
      both(`A stack of ${endingHeight} ends the game.`, `말이 ${endingHeight}개 쌓이면 끝납니다.`),
  ].filter((text) => text !== false);
}

/** The limit changes no move, but it may change the answer. */
export function unusualLimit({ turnLimit }: Settings): Text[] {
  const usual = core.defaultSettings().turnLimit;
  if (turnLimit === usual) return [];
  return [
    both(
      `The limit is ${counted(turnLimit, 'turn')}; the judge’s is ${usual}.`,
      `턴 제한이 ${turnLimit}턴입니다. 문제의 제한은 ${usual}턴입니다.`,
    ),
  ];
}
