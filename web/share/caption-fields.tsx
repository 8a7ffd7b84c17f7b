import type { JSX } from 'preact';
import type { Captions } from '../board/sentence.js';
import { t } from '../ui/preferences.js';
import { latestCaptions } from './captions.js';

interface Props {
  captions: Captions;
  /** The move on show, and the range that it may have. */
  move: number;
  first: number;
  last: number;
  onMove(move: number): void;
  onWrite(changes: [move: number, text: string][]): void;
}

export function CaptionFields(props: Props): JSX.Element {
  const { captions, move, first, last, onMove, onWrite } = props;
  const inRange = (at: number): boolean => first <= at && at <= last;
  const earlier = [...latestCaptions()].filter(([at]) => inRange(at));
  const captioned = [...captions.keys()].filter(inRange);
  return (
    <>
      <label class="field">
        <span>{t(`Caption for move ${move}`, `${move}번째 이동의 설명`)}</span>
        <input
          type="text"
          maxLength={200}
          placeholder={t('Step to a move, and say what to see', '이동을 고르고 설명을 써 보세요')}
          value={captions.get(move) ?? ''}
          onInput={({ currentTarget }) => onWrite([[move, currentTarget.value]])}
        />
      </label>
      {captions.size === 0 && earlier.length > 0 && (
        <button type="button" onClick={() => onWrite(earlier)}>
          {t('Use the last board’s captions', '이전 입력에 쓴 설명 가져오기')}
        </button>
      )}
      {captioned.length > 0 && (
        <div class="row segments">
          <span class="remark">{t('Captions on:', '설명이 있는 이동:')}</span>
          {captioned.map((at) => (
            <button key={at} type="button" aria-pressed={at === move} onClick={() => onMove(at)}>
              {at}
            </button>
          ))}
        </div>
      )}
    </>
  );
}
