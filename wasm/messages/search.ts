import type { Generated } from '../built/searcher.js';
import { both, type Text } from './text.js';

function endsText(ends: Generated['ends']): Text {
  if (ends === 'never') return both('It never ends.', '끝나지 않는 게임입니다.');
  if (ends === 'unknown')
    return both(
      'It neither ends nor repeats in the turns tried.',
      '확인한 범위에서는 끝나지도 반복되지도 않습니다.',
    );
  return both(`It ends on turn ${ends}.`, `${ends}턴에 끝납니다.`);
}

const reasons: Record<Exclude<Generated['supply'], 'found'>, Text> = {
  nearest: both(
    'No such board was found; another size, piece count or seed may help.',
    '조건에 맞는 입력을 찾지 못했습니다. 크기, 말의 수, 시드를 바꿔 보세요.',
  ),
  noRoom: both('There are more pieces than cells.', '칸보다 말이 많습니다.'),
  tooFewPieces: both(
    'A game with fewer than 4 pieces cannot end.',
    '말이 4개보다 적으면 게임이 끝날 수 없습니다.',
  ),
};

export function findText({ supply, ends }: Generated): Text {
  const outcome = endsText(ends);
  if (supply === 'found') return outcome;
  return both(
    `${reasons[supply].en} This is the nearest. ${outcome.en}`,
    `${reasons[supply].ko} 가장 가까운 입력은 ${outcome.ko}`,
  );
}
