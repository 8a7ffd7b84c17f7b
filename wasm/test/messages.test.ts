import { expect, test } from 'vitest';
import { mistakeRows } from '../api/engine.js';
import { fateOf, moveText, parse, play, verdictText } from '../api/index.js';
import { mistakeText } from '../api/mistakes.js';
import { languageOf } from '../messages/text.js';
import { boardsIn, boardWith, inARow } from './boards.js';

test('every mistake has words of its own in both languages', () => {
  const texts = mistakeRows.map((_, row) => mistakeText(row));
  for (const { en, ko } of texts.flatMap(({ what, fix }) => [what, fix])) {
    expect(en).toMatch(/^[^가-힣]+\.$/);
    expect(ko).toMatch(/[가-힣].*\.$/);
  }
  expect(new Set(texts.map(({ what }) => what.en)).size).toBe(new Set(mistakeRows).size);
});

test.each([
  [
    'Turn 1: piece 1 moves right to (1, 2).',
    '1턴: 1번 말이 오른쪽 (1, 2) 칸으로 이동합니다.',
    play(boardWith('0 0 0 0', '1 1 1')).record(1),
  ],
  [
    'Turn 1: piece 1 bounces off the edge and moves right to red (1, 2).',
    '1턴: 1번 말이 벽에 막혀 방향을 바꾼 뒤 오른쪽 (1, 2) 빨간색 칸으로 이동합니다.',
    play(boardWith('0 1 0 0', '1 1 2')).record(1),
  ],
  [
    'Turn 1: piece 1 bounces off blue but is blocked behind too, so it stays at (1, 1), now facing left.',
    '1턴: 1번 말이 파란색 칸에 막혀 왼쪽으로 돌았지만, 그쪽도 막혀 (1, 1) 칸에 머뭅니다.',
    play(boardWith('0 2 0 0', '1 1 1')).record(1),
  ],
  [
    'Turn 1: piece 2 carries 1 right to red (1, 3), flipping 2·1 → 1·2.',
    '1턴: 2번 말이 1번 말을 업고 오른쪽 (1, 3) 빨간색 칸으로 순서를 뒤집어(2·1 → 1·2) 이동합니다.',
    play(boardWith('0 0 1 0', '1 1 1', '1 2 1')).record(2),
  ],
  [
    'Turn 1: piece 3 carries 2, 1 right to (1, 4), on top of 1 piece, and the stack of 4 ends the game.',
    '1턴: 3번 말이 2, 1번 말을 업고 오른쪽 (1, 4) 칸의 말 1개 위로 이동하고, 말 4개가 쌓여 게임이 끝납니다.',
    play(inARow).record(3),
  ],
  [
    'Turn 1: piece 2 is not at the bottom, so it waits.',
    '1턴: 2번 말이 맨 아래에 있지 않아 움직이지 않습니다.',
    play(boardWith('0 0 0 0', '1 1 1', '1 1 4'), { rules: 17780 }).record(2),
  ],
  ['The start: no piece has moved yet.', '시작: 아직 아무 말도 움직이지 않았습니다.', undefined],
])('narrates: %s', (en, ko, move) => expect(moveText(move)).toEqual({ en, ko }));

const pastLimit = play(parse(boardsIn('turn-limit'))[2].game.board);
const trapped = play(boardWith('0 2 0 0', '1 1 1'));

test.each([
  [
    'Ends on turn 1, when piece 3 makes a stack of 4 at (1, 4).',
    '1턴에 3번 말이 움직여 (1, 4) 칸에 말 4개가 쌓이며 끝납니다.',
    verdictText(play(inARow)),
  ],
  ['No end within 1000 turns.', '1000턴 안에 끝나지 않습니다.', verdictText(pastLimit)],
  [
    'Ends on turn 1001, past the limit of 1000.',
    '1001턴에 끝나지만, 제한인 1000턴을 넘습니다.',
    verdictText(pastLimit, fateOf(pastLimit.game)),
  ],
  [
    'No end and no loop within 1,000 turns.',
    '1,000턴 안에서는 끝도 반복도 찾지 못했습니다.',
    verdictText(pastLimit, fateOf(pastLimit.game, 1000)),
  ],
  [
    'Never ends: from turn 1 it repeats every 2 turns.',
    '끝나지 않습니다. 1턴부터 2턴마다 똑같이 반복됩니다.',
    verdictText(trapped, fateOf(trapped.game)),
  ],
])('gives the verdict: %s', (en, ko, text) => expect(text).toEqual({ en, ko }));

test('Korean is told from other locales', () => {
  expect(['ko', 'ko-KR', 'ko_KR.UTF-8'].map(languageOf)).toEqual(['ko', 'ko', 'ko']);
  expect(['kok-IN', 'C', undefined].map(languageOf)).toEqual(['en', 'en', 'en']);
});
