import type { Legend } from '../../api/consult.js';
import { both, type Text } from '../../messages/text.js';

/** Says which variables were read, and how. */
export function legendText(legend: Legend): Text {
  const { row, col, firstRow, direction, stack, topFirst, order, countsFromZero } = legend;
  const cell = row === col ? `\`${row}\`` : `\`${row}\`, \`${col}\``;
  const parts = [
    row &&
      both(
        row === col
          ? `${cell} is a piece’s cell`
          : `\`${row}\` and \`${col}\` are a piece’s row and column, from ${firstRow}`,
        row === col ? `${cell} = 말이 있는 칸` : `${cell} = 말의 행과 열(${firstRow}부터)`,
      ),
    stack &&
      both(
        `\`${stack}\` is a stack, ${topFirst ? 'top' : 'bottom'} first`,
        `\`${stack}\` = 칸에 쌓인 말(${topFirst ? '위' : '아래'}부터)`,
      ),
    order && both(`\`${order}\` gives the order in a stack`, `\`${order}\` = 쌓인 순서`),
    direction && both(`\`${direction}\` is a direction`, `\`${direction}\` = 방향`),
  ].filter((part) => part !== '');
  const caveat = countsFromZero
    ? both(' The board counts from 1.', ' 체스판의 번호는 1부터입니다.')
    : both('', '');
  return both(
    `Read from your variables: ${parts.map(({ en }) => en).join('; ')}.${caveat.en}`,
    `코드의 변수를 이렇게 읽었습니다: ${parts.map(({ ko }) => ko).join(', ')}.${caveat.ko}`,
  );
}

export const unreadText = both(
  'The game could not be read from your program’s variables, so no line is shown.',
  '코드의 변수에서 게임 상태를 읽어 내지 못해, 틀린 줄은 표시하지 않습니다.',
);

export const rightMovesText = (moves: number): Text =>
  both(
    `Its other ${moves.toLocaleString('en')} moves were right.`,
    `나머지 ${moves.toLocaleString('en')}번의 이동은 맞았습니다.`,
  );
