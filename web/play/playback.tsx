/** Speed, and jumping to the next move of a kind. */

import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { MoveEvent } from '../../wasm/api/timeline.js';
import { both } from '../../wasm/messages/text.js';
import { move, timeline } from '../state/document.js';
import { Choice } from '../ui/fields.js';
import { notify } from '../ui/notices.js';
import { t } from '../ui/preferences.js';

const speeds = [0.5, 1, 2, 4, 16, 64, 500];
export const speed = signal(1);
const chosen = signal<MoveEvent | number>('bounce');

export function changeSpeed(by: -1 | 1): void {
  speed.value = speeds[speeds.indexOf(speed.value) + by] ?? speed.value;
}

const target = (): MoveEvent | number =>
  Number(chosen.value) > timeline.value.movesPerTurn ? 'bounce' : chosen.value;

export function runTo(what: MoveEvent | number = target()): void {
  chosen.value = what;
  const next = timeline.value.next(move.value, what);
  if (next) move.value = next;
  else notify(both('There is no such move from here on.', '이후에는 그런 이동이 없습니다.'));
}

export function Playback(): JSX.Element {
  const pieces = timeline.value.game.board.pieces.map(
    (_, index) =>
      [index + 1, t(`piece ${index + 1}’s next move`, `${index + 1}번 말 차례까지`)] as const,
  );
  return (
    <div class="pace">
      <Choice
        label={t('Speed', '속도')}
        value={speed.value}
        options={speeds.map((times) => [times, `${times}×`])}
        onChange={(times) => {
          speed.value = times;
        }}
      />
      <Choice<MoveEvent | number>
        label={t('Jump to', '건너뛰기')}
        value={target()}
        options={[
          ['bounce', t('the next bounce', '방향을 바꿀 때까지')],
          ['flip', t('the next flip', '순서가 뒤집힐 때까지')],
          ['merge', t('the next stacking', '말이 쌓일 때까지')],
          ['stuck', t('the next stuck piece', '양쪽이 막힐 때까지')],
          ...pieces,
        ]}
        onChange={(what) => {
          chosen.value = what;
        }}
      />
      <button type="button" onClick={() => runTo()}>
        {t('Go', '가기')}
      </button>
    </div>
  );
}
