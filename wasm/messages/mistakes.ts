import { both, type Text } from './text.js';

export interface MistakeText {
  id: string;
  /** What the wrong program does. */
  what: Text;
  fix: Text;
}

type Words = [what: string, fix: string];

const words: Record<string, [en: Words, ko: Words]> = {
  'plays-turn-1001': [
    [
      'It plays turn 1001, and prints 1001 if the game ends there.',
      'Play turns 1 to 1000 only, then print -1.',
    ],
    [
      '1001턴까지 진행해서, 그 턴에 끝나면 1001을 출력합니다.',
      '1턴부터 1000턴까지만 진행하고, 끝나지 않으면 -1을 출력하세요.',
    ],
  ],
  'stops-at-999': [
    ['It gives up before turn 1000.', 'Turn 1000 still counts: loop while turn <= 1000.'],
    [
      '1000턴을 진행하지 않고 멈춥니다.',
      '1000턴도 답이 될 수 있습니다. turn <= 1000인 동안 반복하세요.',
    ],
  ],
  'never-prints-minus-one': [
    [
      'It prints 1001 when the game does not end.',
      'After the loop, print -1 rather than the counter.',
    ],
    ['게임이 끝나지 않으면 1001을 출력합니다.', '반복문이 끝나면 턴 번호 대신 -1을 출력하세요.'],
  ],
  'checks-at-turn-end': [
    [
      'It looks for a stack of 4 only when a turn is over, by which time the stack may have split.',
      'Check the height after every single move.',
    ],
    [
      '턴이 끝난 뒤에만 높이를 확인해서, 턴 도중에 쌓였다가 흩어진 경우를 놓칩니다.',
      '말 하나가 움직일 때마다 높이를 확인하세요.',
    ],
  ],
  'exactly-four': [
    ['It ends only on a stack of exactly 4, and misses 5 and 6.', 'Test for a height >= 4.'],
    [
      '말이 정확히 4개일 때만 끝내서, 한 번에 5개나 6개가 되면 놓칩니다.',
      '== 4 대신 >= 4로 비교하세요.',
    ],
  ],
  'needs-all-pieces': [
    ['It ends only when all K pieces are in one stack.', 'Compare the height with 4, not with K.'],
    ['말 K개가 모두 한 칸에 쌓여야 끝냅니다.', '높이를 K가 아니라 4와 비교하세요.'],
  ],
  'no-check-after-bounce': [
    [
      'It does not check the height after a move that bounced.',
      'Check in one place, after every kind of move.',
    ],
    [
      '방향을 바꿔 이동한 뒤에는 높이를 확인하지 않습니다.',
      '어떤 이동이든 끝난 뒤 한곳에서 높이를 확인하세요.',
    ],
  ],
  'no-check-after-edge-bounce': [
    [
      'It does not check the height after a bounce off the edge.',
      'Let the edge and blue share one branch, and check after it.',
    ],
    [
      '벽에 막혀 방향을 바꾼 이동 뒤에는 높이를 확인하지 않습니다.',
      '벽과 파란색 칸을 같은 분기로 처리하고, 그 뒤에 높이를 확인하세요.',
    ],
  ],
  'skips-last-row-and-column': [
    [
      'It does not see a stack in row N or column N.',
      'If cells count from 1, loop up to and including N.',
    ],
    ['N행과 N열에 쌓인 말을 확인하지 않습니다.', '좌표를 1부터 센다면 N까지 포함해서 확인하세요.'],
  ],
  'bounce-ignores-red': [
    [
      'After a bounce, it lands on red without flipping.',
      'Settle the direction first, then look at the colour of the cell it really enters.',
    ],
    [
      '방향을 바꾼 뒤 빨간색 칸에 들어갈 때 순서를 뒤집지 않습니다.',
      '방향을 먼저 정한 다음, 실제로 들어갈 칸의 색을 확인하세요.',
    ],
  ],
  'edge-bounce-ignores-red': [
    [
      'After a bounce off the edge, it lands on red without flipping.',
      'Treat the edge exactly like blue, then look at the new cell’s colour.',
    ],
    [
      '벽에 막혀 방향을 바꾼 뒤 빨간색 칸에 들어갈 때 순서를 뒤집지 않습니다.',
      '벽을 파란색 칸과 똑같이 처리하고, 새로 들어갈 칸의 색을 확인하세요.',
    ],
  ],
  'stuck-turns-back': [
    [
      'A piece blocked on both sides gets its old direction back.',
      'Reverse once and save it, even if the piece cannot move.',
    ],
    [
      '양쪽이 막힌 말의 방향이 원래대로 돌아갑니다.',
      '움직이지 못하더라도 방향은 한 번만 바꿔서 저장하세요.',
    ],
  ],
  'stuck-on-red-flips': [
    [
      'A piece that is stuck on red flips itself and its riders in place.',
      'A piece that does not move changes only its direction.',
    ],
    [
      '빨간색 칸에서 양쪽이 막히면 제자리에서 순서를 뒤집습니다.',
      '움직이지 못한 말은 방향만 바꾸고 끝내세요.',
    ],
  ],
  'bounce-not-saved': [
    [
      'A piece bounces and moves, but keeps its old direction.',
      'Write the new direction back to the piece, not just to a local variable.',
    ],
    [
      '방향을 바꿔 이동하지만, 바뀐 방향을 저장하지 않습니다.',
      '바뀐 방향을 지역 변수가 아니라 말의 정보에 저장하세요.',
    ],
  ],
  'bounce-does-not-move': [
    [
      'A blocked piece turns round but does not move.',
      'After reversing, move one cell in the same turn, unless that is blocked too.',
    ],
    [
      '막힌 말이 방향만 바꾸고 이동하지 않습니다.',
      '방향을 바꾼 뒤 그쪽이 막혀 있지 않으면 같은 턴에 한 칸 이동하세요.',
    ],
  ],
  'enters-second-blue': [
    [
      'After a bounce, a piece moves onto a blue cell.',
      'Test the new cell for blue as well as for the edge.',
    ],
    [
      '방향을 바꾼 뒤에는 파란색 칸에도 들어갑니다.',
      '방향을 바꾼 뒤에도 범위와 파란색을 모두 확인하세요.',
    ],
  ],
  'riders-turn-too': [
    [
      'A bounce also reverses the riders’ directions.',
      'Only the piece whose move it is turns round.',
    ],
    ['방향을 바꿀 때 위에 업힌 말의 방향까지 바꿉니다.', '지금 차례인 말의 방향만 바꾸세요.'],
  ],
  'red-flips-destination': [
    [
      'It lands in order, then flips the whole stack on the red cell.',
      'Flip only the pieces that arrive, before you add them.',
    ],
    [
      '빨간색 칸에 올린 뒤, 원래 있던 말까지 통째로 뒤집습니다.',
      '이동하는 말만 뒤집은 다음 올리세요.',
    ],
  ],
  'red-flips-source': [
    [
      'It flips the whole stack that the piece is leaving.',
      'Split the stack at the mover first, and flip only the part that moves.',
    ],
    [
      '빨간색 칸으로 갈 때 출발 칸의 말을 통째로 뒤집습니다.',
      '움직이는 말부터 위쪽을 먼저 떼어 내고, 그 부분만 뒤집으세요.',
    ],
  ],
  'red-reverses-directions': [
    [
      'Landing on red also reverses the pieces’ directions.',
      'Red changes the order of the pieces, never their directions.',
    ],
    [
      '빨간색 칸에 들어갈 때 말의 방향까지 바꿉니다.',
      '빨간색 칸은 쌓인 순서만 바꿉니다. 방향은 그대로 두세요.',
    ],
  ],
  'carries-whole-stack': [
    [
      'The pieces under the mover move too.',
      'Find the mover’s place in its stack, and move only from there up.',
    ],
    [
      '움직이는 말 아래에 있는 말까지 함께 옮깁니다.',
      '쌓인 말 중에서 움직이는 말의 위치를 찾아, 거기서부터 위쪽만 옮기세요.',
    ],
  ],
  'leaves-riders': [
    ['A piece moves without its riders.', 'Move the piece together with everything above it.'],
    ['위에 업힌 말을 두고 혼자 이동합니다.', '움직이는 말 위에 있는 말을 모두 함께 옮기세요.'],
  ],
  'bottom-only': [
    [
      'It plays the other problem’s rule about which pieces may move.',
      'In 17837 every piece moves; in 17780 only the bottom one does.',
    ],
    [
      '어떤 말이 움직일 수 있는지를 다른 문제의 규칙으로 처리합니다.',
      '17837은 모든 말이, 17780은 맨 아래 말만 움직입니다.',
    ],
  ],
  'directions-clockwise': [
    ['It takes 1 to 4 as up, right, down and left.', 'They are right, left, up and down.'],
    [
      '방향 1~4를 위, 오른쪽, 아래, 왼쪽으로 읽습니다.',
      '이 문제의 순서는 오른쪽, 왼쪽, 위, 아래입니다.',
    ],
  ],
  'reverse-by-plus-two': [
    [
      'It reverses a direction as (d + 2) mod 4.',
      'The opposites are 1 and 2, and 3 and 4: counted from 0, d ^ 1.',
    ],
    [
      '반대 방향을 (d + 2) % 4로 구합니다.',
      '1과 2, 3과 4가 서로 반대입니다. 0부터 센다면 d ^ 1입니다.',
    ],
  ],
  'down-is-right': [
    [
      'A piece that faces down moves to the right.',
      'Check the direction table: down is row + 1, column + 0.',
    ],
    [
      '아래쪽을 보는 말이 오른쪽으로 이동합니다.',
      '방향 배열을 확인하세요. 아래쪽은 행 +1, 열 +0입니다.',
    ],
  ],
};

export function mistakeTextById(id: string): MistakeText {
  const found = words[id];
  if (!found) throw new Error(`mistake ${id} has no words`);
  const [en, ko] = found;
  return { id, what: both(en[0], ko[0]), fix: both(en[1], ko[1]) };
}
