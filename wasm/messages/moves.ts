import type { Cell, MoveRecord, PlacedPiece } from '../built/player.js';
import { both, counted, type Text } from './text.js';

type Direction = PlacedPiece['direction'];

export const directionNames: Record<Direction, Text> = {
  1: both('right', '오른쪽'),
  2: both('left', '왼쪽'),
  3: both('up', '위쪽'),
  4: both('down', '아래쪽'),
};

export const colourNames = [
  both('white', '흰색'),
  both('red', '빨간색'),
  both('blue', '파란색'),
] as const;

export const cellName = ({ row, col }: Cell): string => `(${row}, ${col})`;

export const pieceText = (piece: PlacedPiece, number: number): Text =>
  both(
    `Piece ${number}: ${cellName(piece)}, level ${piece.level + 1}, facing ${directionNames[piece.direction].en}`,
    `${number}번 말: ${cellName(piece)}, ${piece.level + 1}층, ${directionNames[piece.direction].ko}`,
  );

/** A long list of riders is cut short, to keep the sentence plain. */
const listed = (pieces: number[], joint: string): string =>
  (pieces.length > 5 ? [...pieces.slice(0, 2), '…', pieces.at(-1)] : pieces).join(joint);

const when = (condition: unknown, words: string): string => (condition ? words : '');

/** Says what a move did. Without `reasons`, as under mistaken rules, it does not say why. */
export function moveText(move: MoveRecord | undefined, reasons = true): Text {
  if (!move)
    return both('The start: no piece has moved yet.', '시작: 아직 아무 말도 움직이지 않았습니다.');
  const { riders, below, height, ends } = move;
  const to = cellName(move.to);
  const subject = both(
    `Turn ${move.turn}: piece ${move.piece} `,
    `${move.turn}턴: ${move.piece}번 말이 `,
  );
  const sentence = (en: string, ko: string): Text =>
    both(`${subject.en}${en}.`, `${subject.ko}${ko}.`);
  const obstacle = move.offEdge ? both('the edge', '벽') : both('blue', '파란색 칸');
  const direction = directionNames[move.direction];

  if (!reasons) {
    return sentence(
      `is now at ${to} facing ${direction.en}, in a stack of ${height}${when(ends, ', and the game ends')}`,
      `${to} 칸에서 ${direction.ko}을 봅니다. 높이는 ${height}입니다${when(ends, '. 게임이 끝납니다')}`,
    );
  }
  if (move.waits)
    return sentence('is not at the bottom, so it waits', '맨 아래에 있지 않아 움직이지 않습니다');
  if (move.stuck) {
    return sentence(
      `bounces off ${obstacle.en} but is blocked behind too, so it stays at ${to}, now facing ${direction.en}`,
      `${obstacle.ko}에 막혀 ${direction.ko}으로 돌았지만, 그쪽도 막혀 ${to} 칸에 머뭅니다`,
    );
  }
  const lifted = [move.piece, ...riders];
  const flip = `${listed(lifted, '·')} → ${listed(lifted.reverse(), '·')}`;
  const carried = listed(riders, ', ');
  return sentence(
    when(move.bounced, `bounces off ${obstacle.en} and `) +
      `${carried ? `carries ${carried}` : 'moves'} ${direction.en} to ${when(move.onRed, 'red ')}${to}` +
      when(below, `, on top of ${counted(below, 'piece')}`) +
      when(move.flipped, `, flipping ${flip}`) +
      when(ends, `, and the stack of ${height} ends the game`),
    when(move.bounced, `${obstacle.ko}에 막혀 방향을 바꾼 뒤 `) +
      when(carried, `${carried}번 말을 업고 `) +
      `${direction.ko} ${to} ${when(move.onRed, '빨간색 ')}칸${below ? `의 말 ${below}개 위로` : '으로'} ` +
      when(move.flipped, `순서를 뒤집어(${flip}) `) +
      (ends ? `이동하고, 말 ${height}개가 쌓여 게임이 끝납니다` : '이동합니다'),
  );
}
