import type { Marking } from '../../wasm/api/searcher.js';
import { both, type Text } from '../../wasm/messages/text.js';

export const roundName = both('What happens next?', '다음 이동 맞히기');

export const topics: Record<Marking['topic'], { name: Text; rule: Text }> = {
  white: {
    name: both('White', '흰색 칸'),
    rule: both(
      'A piece lands on top of whatever is on the cell.',
      '이동한 칸에 말이 있으면 그 위에 올라갑니다.',
    ),
  },
  riders: {
    name: both('Riders', '업힌 말'),
    rule: both(
      'A piece carries every piece above it, and leaves those below it.',
      '위에 있는 말은 모두 함께 이동하고, 아래에 있는 말은 남습니다.',
    ),
  },
  red: {
    name: both('Red', '빨간색 칸'),
    rule: both(
      'On red (dotted), the pieces that arrive land in reverse order.',
      '빨간색(점무늬) 칸에서는 이동한 말들의 순서가 뒤집힙니다.',
    ),
  },
  blue: {
    name: both('Blue', '파란색 칸'),
    rule: both(
      'Facing blue (striped), a piece turns round and moves the other way.',
      '앞이 파란색(빗금) 칸이면 방향을 반대로 바꾸고 한 칸 이동합니다.',
    ),
  },
  edge: {
    name: both('The edge', '벽'),
    rule: both(
      'The edge is like blue, and the cell behind has its usual effect.',
      '벽은 파란색 칸과 같고, 돌아서 들어가는 칸의 색도 적용됩니다.',
    ),
  },
  stuck: {
    name: both('Stuck', '양쪽이 막힘'),
    rule: both(
      'Blocked on both sides, a piece only turns round.',
      '양쪽이 모두 막히면 방향만 바꾸고 제자리에 있습니다.',
    ),
  },
  ending: {
    name: both('The end', '게임 종료'),
    rule: both(
      'The game ends as soon as a stack has 4 pieces or more.',
      '말이 4개 이상 쌓이는 순간 게임이 끝납니다.',
    ),
  },
};

/** By id in the catalogue, for each mistake that core/search/question.cpp looks for. */
export const mistakeWords: Record<string, Text> = {
  'leaves-riders': both(
    'You left the riders behind. Every piece above the mover goes with it.',
    '업힌 말을 두고 갔네요. 위에 있는 말은 모두 함께 이동합니다.',
  ),
  'carries-whole-stack': both(
    'You took the whole stack. The pieces under the mover stay.',
    '아래에 있는 말까지 옮겼네요. 아래에 있는 말은 그 자리에 남습니다.',
  ),
  'bounce-does-not-move': both(
    'You turned it round and stopped. It also moves a cell the new way.',
    '방향만 바꾸고 멈췄네요. 바꾼 방향으로 한 칸 이동까지 합니다.',
  ),
  'stuck-turns-back': both(
    'You kept its direction. A stuck piece still turns round, once.',
    '방향을 그대로 두었네요. 움직이지 못해도 방향은 한 번 바뀝니다.',
  ),
  'bounce-not-saved': both(
    'You kept its old direction. After a bounce it faces the new way.',
    '원래 방향을 그대로 두었네요. 막혀서 돌아선 뒤에는 바뀐 방향을 봅니다.',
  ),
  'bounce-ignores-red': both(
    'You did not flip. Red reverses the arriving pieces after a bounce too.',
    '순서를 뒤집지 않았네요. 돌아서 들어간 칸이 빨간색이어도 뒤집습니다.',
  ),
  'bottom-only': both(
    'You made it wait, as in problem 17780. Here a piece moves from anywhere in a stack.',
    '맨 아래 말만 이동하는 것은 17780번의 규칙입니다. 여기서는 어느 층의 말이든 이동합니다.',
  ),
  'red-flips-destination': both(
    'You flipped the pieces already on red too. Only those that arrive are reversed.',
    '원래 있던 말까지 뒤집었네요. 이동한 말들만 뒤집어서 위에 올립니다.',
  ),
  'red-flips-source': both(
    'You flipped the stack before it left. Lift the mover and its riders, then flip only those.',
    '출발 칸에서 먼저 뒤집었네요. 움직이는 말부터 위쪽을 떼어 낸 다음 뒤집습니다.',
  ),
  'red-reverses-directions': both(
    'You turned it round on red. Red changes the order, never a direction.',
    '빨간색 칸에서 방향을 바꿨네요. 빨간색은 순서만 바꿉니다.',
  ),
  'enters-second-blue': both(
    'You moved it onto blue. If the cell behind is blue too, it stays where it is.',
    '파란색 칸에 들어갔네요. 돌아선 쪽도 파란색이면 제자리에 있습니다.',
  ),
  'stuck-on-red-flips': both(
    'You flipped it in place. Red flips only pieces that move onto it.',
    '제자리에서 뒤집었네요. 빨간색 칸으로 이동할 때만 뒤집습니다.',
  ),
  'exactly-four': both(
    'You played on. More than 4 ends the game too, even in mid-turn.',
    '게임을 계속했네요. 4개를 넘어도, 턴 도중이어도 바로 끝납니다.',
  ),
  'checks-at-turn-end': both(
    'You waited for the turn to finish. The game ends at once.',
    '턴이 끝나기를 기다렸네요. 4개가 쌓이는 순간 바로 끝납니다.',
  ),
};

/** For a wrong answer that matches no mistake. */
export const flawWords: Record<Marking['flaw'], Text> = {
  none: both('Right!', '정답입니다!'),
  cell: both('It ends up on another cell.', '도착하는 칸이 다릅니다.'),
  pieces: both('Right cell, wrong pieces.', '칸은 맞지만 쌓이는 말이 다릅니다.'),
  order: both('Right pieces, wrong order.', '말은 맞지만 순서가 다릅니다.'),
  direction: both('Right stack, wrong direction.', '순서는 맞지만 방향이 다릅니다.'),
  ending: both('Right move, but count the stack.', '이동은 맞습니다. 쌓인 말을 세어 보세요.'),
};
