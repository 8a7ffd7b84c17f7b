import type { JSX } from 'preact';
import { Choice, NumberField, Toggle } from '../ui/fields.js';
import { t } from '../ui/preferences.js';
import { type Choices, rangeOf } from './choices.js';

/** What the reader gets, which decides the choices that there are. */
export type Medium = 'element' | 'frame' | 'picture';

interface Props {
  choices: Choices;
  /** The move that the figure opens on. */
  opening: number;
  /** How many moves the game has. */
  length: number;
  medium: Medium;
  onChange(change: Partial<Choices>): void;
}

export function FigureFields({ choices, opening, length, medium, onChange }: Props): JSX.Element {
  const { from = 0, to = length } = choices;
  const { first, last } = rangeOf(choices, length);
  return (
    <div class="fields three">
      <NumberField
        label={t('From move', '범위 시작')}
        value={from}
        least={0}
        most={length}
        onChange={(from) => onChange({ from })}
      />
      <NumberField
        label={t('To move', '범위 끝')}
        value={to}
        least={0}
        most={length}
        onChange={(to) => onChange({ to })}
      />
      <NumberField
        label={t('Opens on', '첫 장면')}
        value={opening}
        least={first}
        most={last}
        onChange={(move) => onChange({ move })}
      />
      {from > to && (
        <p class="whole remark caution" role="status">
          {t(
            `The range ends before it starts, so the figure has moves ${first} to ${last}.`,
            `범위의 끝이 시작보다 앞이라서 ${first}번째부터 ${last}번째 이동까지 담습니다.`,
          )}
        </p>
      )}
      <Choice<NonNullable<Choices['theme']> | ''>
        label={t('Theme', '테마')}
        value={choices.theme ?? ''}
        onChange={(theme) => onChange({ theme: theme || undefined })}
        options={[
          ['', t('Auto', '자동')],
          ['light', t('Light', '밝게')],
          ['dark', t('Dark', '어둡게')],
        ]}
      />
      <Choice<NonNullable<Choices['lang']> | ''>
        label={t('Language', '언어')}
        value={choices.lang ?? ''}
        onChange={(lang) => onChange({ lang: lang || undefined })}
        options={[
          ['', t('Auto', '자동')],
          ['ko', '한국어'],
          ['en', 'English'],
        ]}
      />
      {medium !== 'picture' && (
        <>
          <Choice<NonNullable<Choices['controls']> | ''>
            label={t('Controls', '조작 버튼')}
            value={choices.controls ?? ''}
            onChange={(controls) => onChange({ controls: controls || undefined })}
            options={[
              ['', t('All', '모두')],
              ['basic', t('Basic', '기본')],
              ['none', t('None', '없음')],
            ]}
          />
          <div class="whole row">
            <Toggle
              label={t('Autoplay', '자동 재생')}
              value={!!choices.autoplay}
              onChange={(autoplay) => onChange({ autoplay })}
            />
            <Toggle
              label={t('Loop', '반복')}
              value={!!choices.loop}
              onChange={(loop) => onChange({ loop })}
            />
            {medium === 'frame' && (
              <Toggle
                label={t('Readers can edit', '독자가 편집 가능')}
                value={!!choices.editable}
                onChange={(editable) => onChange({ editable })}
              />
            )}
          </div>
        </>
      )}
    </div>
  );
}
