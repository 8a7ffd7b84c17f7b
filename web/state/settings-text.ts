import { core, type Settings } from '../../wasm/api/engine.js';
import { both, type Text } from '../../wasm/messages/text.js';

/** A sentence for each way in which a game is not problem 17837, which a reader would assume. */
export function unusualSettings({ rules, endingHeight }: Settings): Text[] {
  const usual = core.defaultSettings();
  return [
    rules !== usual.rules &&
      both(
        `Rules ${rules}: only the bottom piece of a stack moves.`,
        `${rules}번 규칙: 맨 아래 말만 이동합니다.`,
      ),
    endingHeight !== usual.endingHeight &&
      both(`A stack of ${endingHeight} ends the game.`, `말이 ${endingHeight}개 쌓이면 끝납니다.`),
  ].filter((text) => text !== false);
}
