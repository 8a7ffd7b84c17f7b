import type { JSX } from 'preact';
import { Choice, NumberField, Toggle } from '../ui/fields.js';
import { t } from '../ui/preferences.js';
import { latestCaptions, writeCaptions } from './captions.js';
import type { Figure } from './figure.js';

interface Props {
  figure: Figure;
  /** How many moves the game has. */
  length: number;
  kind: 'element' | 'frame' | 'picture';
  onChange(change: Partial<Figure>): void;
}

export function FigureFields({ figure, length, kind, onChange }: Props): JSX.Element {
  const { game, move, from = 0, to = length, captions } = figure;
  const earlier = [...latestCaptions()].filter(([at]) => at <= length);

  function setRange(first: number, last: number): void {
    onChange({
      from: first || undefined,
      to: last < length ? last : undefined,
    });
  }

  return (
    <div class="fields three">
      <NumberField
        label={t('From move', '범위 시작')}
        value={from}
        least={0}
        most={to}
        onChange={(first) => setRange(first, to)}
      />
      <NumberField
        label={t('To move', '범위 끝')}
        value={to}
        least={from}
        most={length}
        onChange={(last) => setRange(from, last)}
      />
      <NumberField
        label={t('Opens on', '첫 장면')}
        value={move}
        least={from}
        most={to}
        onChange={(move) => onChange({ move })}
      />
      <Choice<Figure['theme']>
        label={t('Theme', '테마')}
        value={figure.theme}
        onChange={(theme) => onChange({ theme })}
        options={[
          ['auto', t('Auto', '자동')],
          ['light', t('Light', '밝게')],
          ['dark', t('Dark', '어둡게')],
        ]}
      />
      <Choice<Figure['lang']>
        label={t('Language', '언어')}
        value={figure.lang}
        onChange={(lang) => onChange({ lang })}
        options={[
          ['auto', t('Auto', '자동')],
          ['ko', '한국어'],
          ['en', 'English'],
        ]}
      />
      {kind !== 'picture' && (
        <>
          <Choice<Figure['controls']>
            label={t('Controls', '조작 버튼')}
            value={figure.controls}
            onChange={(controls) => onChange({ controls })}
            options={[
              ['full', t('All', '모두')],
              ['basic', t('Basic', '기본')],
              ['none', t('None', '없음')],
            ]}
          />
          <div class="whole row">
            <Toggle
              label={t('Autoplay', '자동 재생')}
              value={figure.autoplay}
              onChange={(autoplay) => onChange({ autoplay })}
            />
            <Toggle
              label={t('Loop', '반복')}
              value={figure.loop}
              onChange={(loop) => onChange({ loop })}
            />
            {kind === 'frame' && (
              <Toggle
                label={t('Readers can edit', '독자가 편집 가능')}
                value={figure.editable}
                onChange={(editable) => onChange({ editable })}
              />
            )}
          </div>
        </>
      )}
      <label class="field whole">
        <span>
          {t(
            `Caption for move ${move} (step the preview to caption another)`,
            `${move}번째 이동의 설명 (미리보기를 넘기면 다른 이동에도 쓸 수 있습니다)`,
          )}
        </span>
        <input
          type="text"
          maxLength={200}
          value={captions.get(move) ?? ''}
          onInput={({ currentTarget }) => writeCaptions(game, [[move, currentTarget.value]])}
        />
      </label>
      {captions.size === 0 && earlier.length > 0 && (
        <div class="whole row">
          <button type="button" onClick={() => writeCaptions(game, earlier)}>
            {t('Use the last board’s captions', '이전 입력에 쓴 설명 가져오기')}
          </button>
        </div>
      )}
      {captions.size > 0 && (
        <div class="whole row">
          <span class="remark">{t('Captions on:', '설명이 있는 이동:')}</span>
          {[...captions.keys()].map((at) => (
            <button
              key={at}
              type="button"
              aria-pressed={at === move}
              onClick={() => onChange({ move: at })}
            >
              {at}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
