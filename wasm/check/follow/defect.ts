/** What is wrong with a move or an ending. */

import type { PrintedGame, ReplayMove } from '../../api/consult.js';
import { both, counted, type Text } from '../../messages/text.js';

interface Seen {
  move?: ReplayMove;
  printed?: number;
  /** How many the program played. */
  turns?: number;
}

export function defectText(defect: ReplayMove['defect'], { move, printed, turns = 0 }: Seen): Text {
  const piece = move?.piece;
  const turn = move?.record.turn;
  const height = move?.due?.height;

  return {
    none: both('This move is right.', '이 이동은 맞습니다.'),
    strayOutput: both('It prints more than the answer.', '답 말고도 출력하는 것이 있습니다.'),
    crash: both(
      'The program crashes in this move.',
      '이 이동 도중에 프로그램이 비정상 종료합니다.',
    ),
    hang: both('A loop never ends.', '반복문이 끝나지 않습니다.'),
    outOfTurn: both(`Piece ${piece} does not get its move.`, `${piece}번 말의 차례를 건너뜁니다.`),
    pieceLost: both(
      `Piece ${piece} is lost from the board.`,
      `${piece}번 말이 체스판에서 사라집니다.`,
    ),
    pieceDoubled: both(
      `Piece ${piece} is on the board twice.`,
      `${piece}번 말이 체스판에 두 번 들어 있습니다.`,
    ),
    stays: both(
      `Piece ${piece} stays where it was, but should move.`,
      `${piece}번 말이 이동해야 하는데 제자리에 있습니다.`,
    ),
    movesWhenStuck: both(
      `Piece ${piece} moves, but should stay where it is.`,
      `${piece}번 말이 제자리에 있어야 하는데 이동합니다.`,
    ),
    wrongCell: both(
      `Piece ${piece} goes to the wrong cell.`,
      `${piece}번 말이 엉뚱한 칸으로 갑니다.`,
    ),
    ridersLeft: both(
      `Piece ${piece} is riding, but is not carried along.`,
      `업혀 있는 ${piece}번 말이 함께 이동하지 않습니다.`,
    ),
    othersMoved: both(
      `Piece ${piece} is moved too, but is no rider.`,
      `업혀 있지 않은 ${piece}번 말까지 옮겨집니다.`,
    ),
    wrongOrder: both('The stack ends up in the wrong order.', '말이 쌓인 순서가 틀립니다.'),
    wrongDirection: both(
      `Piece ${piece} ends up facing the wrong way.`,
      `${piece}번 말의 방향이 틀립니다.`,
    ),
    othersTurned: both(
      `Piece ${piece} changes direction, but it is not the one moving.`,
      `자기 차례가 아닌 ${piece}번 말의 방향이 바뀝니다.`,
    ),
    endMissed: both(
      `The stack of ${height} on turn ${turn} should end the game, but play goes on.`,
      `${turn}턴에 말 ${height}개가 쌓여 게임이 끝나야 하는데 계속 진행합니다.`,
    ),
    endsEarly: both(
      `It ends the game on turn ${turn}, before any stack is tall enough.`,
      `말이 충분히 쌓이지 않았는데 ${turn}턴에서 게임을 끝냅니다.`,
    ),
    wrongNumber: both(
      `The game rightly ends on turn ${turn}, but it prints ${printed ?? 'no number'}.`,
      `게임은 ${turn}턴에 맞게 끝나는데, ${printed === undefined ? '답을 출력하지 않습니다' : `출력은 ${printed}입니다`}.`,
    ),
    givesUp: both(
      `It plays only ${counted(turns, 'turn')}.`,
      `${turns}턴까지만 진행하고 멈춥니다.`,
    ),
    lastTurnLost: both(
      `It prints -1 when the game ends on turn ${turns}.`,
      `게임이 ${turns}턴에 끝나는데 -1을 출력합니다.`,
    ),
    playsOn: both(
      `It plays turn ${turns}, and prints ${turns} where the answer is -1.`,
      `${turns}턴까지 진행해서, 답이 -1인데 출력은 ${turns}입니다.`,
    ),
    noEndNumber:
      printed === undefined
        ? both(
            'It does not print -1 when the game does not end.',
            '게임이 끝나지 않을 때 -1을 출력하지 않습니다.',
          )
        : both(
            `It prints ${printed} when the game does not end.`,
            `게임이 끝나지 않을 때의 출력이 -1이 아니라 ${printed}입니다.`,
          ),
    neverStops: both(
      'It plays on past the turn limit, and never stops.',
      '턴 제한을 넘겨도 멈추지 않습니다.',
    ),
  }[defect];
}

export function differenceText({
  name,
  is,
  shouldBe,
  isDigest,
}: ReplayMove['differences'][number]): Text {
  return isDigest
    ? both(
        `\`${name}\` holds the pieces \`${is}\`; it should hold \`${shouldBe}\`.`,
        `\`${name}\`에 든 말은 \`${is}\`인데, 맞는 값은 \`${shouldBe}\`입니다.`,
      )
    : both(
        `\`${name}\` is \`${is}\`; it should be \`${shouldBe}\`.`,
        `\`${name}\`의 값은 \`${is}\`인데, 맞는 값은 \`${shouldBe}\`입니다.`,
      );
}

export const turnAndPiece = (move: number, pieces: number): [turn: number, piece: number] => [
  Math.ceil(move / pieces),
  ((move - 1) % pieces) + 1,
];

export function printedText({ agreement, move, line }: PrintedGame, pieces: number): Text {
  const [turn, piece] = turnAndPiece(move, pieces);
  return {
    noTrace: both('There are no debug lines in this output.', '이 출력에는 디버그 줄이 없습니다.'),
    agrees: both(
      `The debug output is right as far as it goes, which is move ${move}.`,
      `출력된 ${move}번째 이동까지는 모두 맞습니다.`,
    ),
    differs: both(
      `Line ${line} of the output is the first to differ: turn ${turn}, piece ${piece}.`,
      `출력의 ${line}번째 줄에서 처음 달라집니다. ${turn}턴, ${piece}번 말의 이동입니다.`,
    ),
    differsBy: both(
      `Line ${line} of the output is the first to differ: a move goes wrong in turn ${turn} or just before.`,
      `출력의 ${line}번째 줄에서 처음 달라집니다. ${turn}턴이나 그 직전의 이동이 틀렸습니다.`,
    ),
    skips: both(
      `Piece ${piece} should move in turn ${turn}, but nothing is printed for it, and line ${line} of the output shows that it stayed.`,
      `${turn}턴에 ${piece}번 말이 이동해야 하는데 출력이 없고, 출력의 ${line}번째 줄을 보면 제자리에 있었습니다.`,
    ),
    goesOn: both(
      `The game is over after piece ${piece} in turn ${turn}, but the output goes on at line ${line}.`,
      `게임은 ${turn}턴 ${piece}번 말에서 끝나는데, 출력은 ${line}번째 줄에서 계속됩니다.`,
    ),
  }[agreement];
}
