import type { Colour, Direction } from '../../wasm/api/engine.js';
import type { Change } from '../../wasm/api/searcher.js';
import { cellName, colourNames, directionNames } from '../../wasm/messages/moves.js';
import { both, type Text } from '../../wasm/messages/text.js';

export const taskText = (goal: number): Text =>
  both(
    `Change one thing, a cell’s colour or a piece’s direction, so that the game ends by turn ${goal}.`,
    `칸의 색이나 말의 방향 중 딱 하나만 바꿔서, 게임이 ${goal}턴 안에 끝나게 하세요.`,
  );

export function changeText(change: Omit<Change, 'ends'>): Text {
  if (change.piece) {
    const { en, ko } = directionNames[change.value as Direction];
    return both(`Piece ${change.piece} faces ${en}.`, `${change.piece}번 말이 ${ko}을 봅니다.`);
  }
  const { en, ko } = colourNames[change.value as Colour];
  return both(`Cell ${cellName(change)} is ${en}.`, `${cellName(change)} 칸이 ${ko}이 됩니다.`);
}

/** Each gives away a little more. */
export const hintsFor = ({ piece, row }: Change): Text[] => [
  piece
    ? both('Turn a piece.', '말의 방향을 바꾸세요.')
    : both('Paint a cell.', '칸의 색을 바꾸세요.'),
  both(`Look in row ${row}.`, `${row}행을 보세요.`),
];
