/** When a fault shows: "It happens whenever a piece with riders lands on red." */

import type { Fault } from '../../api/consult.js';
import { both, type Text } from '../../messages/text.js';

type Trait = Fault['when'][number];

/** Korean has one form before another phrase of its kind, and one for the last. */
type Phrase = [en: string, and: string, last: string];

/** These describe the piece. */
const kinds = {
  hasRiders: ['with riders', '다른 말을 업고', '다른 말을 업은'],
  hasTwoRiders: ['with two or more riders', '말을 둘 이상 업고', '말을 둘 이상 업은'],
  hasNoRiders: ['with no riders', '아무 말도 업지 않고', '아무 말도 업지 않은'],
  isRiding: ['on top of another', '다른 말 위에 있고', '다른 말 위에 있는'],
  isAtBottom: ['at the bottom', '맨 아래에 있고', '맨 아래에 있는'],
  wasCarried: ['that has been carried', '업혀서 옮겨졌고', '업혀서 옮겨졌던'],
  bouncedBefore: ['that bounced last turn', '직전 턴에 방향을 바꿨고', '직전 턴에 방향을 바꾼'],
  isLastPiece: ['with the last number', '번호가 마지막이고', '마지막 번호의'],
  standsOnRed: ['standing on red', '빨간색 칸에서', '빨간색 칸에 있는'],
  standsOnBlue: ['standing on blue', '파란색 칸에서', '파란색 칸에 있는'],
  facesRight: ['facing right', '오른쪽을 보고', '오른쪽을 보는'],
  facesLeft: ['facing left', '왼쪽을 보고', '왼쪽을 보는'],
  facesUp: ['facing up', '위쪽을 보고', '위쪽을 보는'],
  facesDown: ['facing down', '아래쪽을 보고', '아래쪽을 보는'],
} satisfies Partial<Record<Trait, Phrase>>;

/** These say what it does. */
const deeds: Record<Exclude<Trait, keyof typeof kinds>, Phrase> = {
  bounces: ['bounces', '방향을 바꾸고', '방향을 바꿀'],
  bouncesOffBlue: ['bounces off blue', '파란색 칸에 막히고', '파란색 칸에 막힐'],
  bouncesOffEdge: ['bounces off the edge', '벽에 막히고', '벽에 막힐'],
  isStuck: ['is blocked on both sides', '양쪽이 다 막히고', '양쪽 다 막힐'],
  blueBehind: [
    'turns round to face blue',
    '돌아선 쪽의 파란색 칸에 막히고',
    '돌아선 쪽의 파란색 칸에 막힐',
  ],
  edgeBehind: ['turns round to face the edge', '돌아선 쪽의 벽에 막히고', '돌아선 쪽의 벽에 막힐'],
  landsOnRed: ['lands on red', '빨간색 칸으로 이동하고', '빨간색 칸으로 이동할'],
  landsOnWhite: ['lands on white', '흰색 칸으로 이동하고', '흰색 칸으로 이동할'],
  moves: ['moves', '이동하고', '이동할'],
  goesStraight: ['moves straight ahead', '막히지 않고 이동하고', '막히지 않고 이동할'],
  landsOnPieces: ['lands on other pieces', '다른 말 위에 올라가고', '다른 말 위에 올라갈'],
  landsOnTwo: [
    'lands on two or more pieces',
    '둘 이상 쌓인 말 위에 올라가고',
    '둘 이상 쌓인 말 위에 올라갈',
  ],
  landsOnEmpty: ['lands on an empty cell', '빈 칸으로 이동하고', '빈 칸으로 이동할'],
  landsInFirstLine: [
    'lands in the first row or column',
    '첫 행이나 첫 열로 이동하고',
    '첫 행이나 첫 열로 이동할',
  ],
  landsInLastLine: [
    'lands in the last row or column',
    '마지막 행이나 열로 이동하고',
    '마지막 행이나 열로 이동할',
  ],
  overshoots: ['makes a stack of more than 4', '말을 5개 이상 쌓고', '말을 5개 이상 쌓을'],
  stackSplits: [
    'makes a stack that splits again before the turn is over',
    '쌓은 말이 턴이 끝나기 전에 흩어지고',
    '쌓은 말이 턴이 끝나기 전에 흩어질',
  ],
};

const phrasesFor = (traits: Trait[], table: Partial<Record<Trait, Phrase>>): Phrase[] =>
  traits.map((trait) => table[trait]).filter((phrase) => phrase !== undefined);

const inKorean = (phrases: Phrase[]): string[] =>
  phrases.map(([, and, last], index) => (index + 1 < phrases.length ? and : last));

/** Nothing, if no kind of move stands out. */
export function conditionText({ when, always }: Pick<Fault, 'when' | 'always'>): Text | undefined {
  if (when.length === 0) return undefined;
  const kind = phrasesFor(when, kinds);
  const done = phrasesFor(when, deeds);
  if (done.length === 0) done.push(['takes its move', '', '움직일']);

  const described = kind.map(([en]) => ` ${en}`).join(',');
  const piece = `a piece${described}${kind.length > 1 ? ',' : ''}`;
  const does = done.map(([en]) => en).join(' and ');
  const subject = [...inKorean(kind), '말이'].join(' ');
  const verbs = inKorean(done).join(' ');
  return always
    ? both(`It happens whenever ${piece} ${does}.`, `${subject} ${verbs} 때마다 일어납니다.`)
    : both(`It can happen when ${piece} ${does}.`, `${subject} ${verbs} 때 일어날 수 있습니다.`);
}
