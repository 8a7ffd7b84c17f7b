import { expect, test } from 'vitest';
import { conditionText } from '../condition.js';

test.each([
  [['isStuck'], 'a piece is blocked on both sides', '말이 양쪽 다 막힐'],
  [['facesUp'], 'a piece facing up takes its move', '위쪽을 보는 말이 움직일'],
  [
    ['hasRiders', 'standsOnRed', 'landsOnWhite'],
    'a piece with riders, standing on red, lands on white',
    '다른 말을 업고 빨간색 칸에 있는 말이 흰색 칸으로 이동할',
  ],
])('%s makes a sentence in both languages', (when, en, ko) => {
  expect(conditionText({ when, always: true })).toEqual({
    en: `It happens whenever ${en}.`,
    ko: `${ko} 때마다 일어납니다.`,
  });
});
