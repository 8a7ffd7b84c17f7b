/** Turns a recording into a figure for a post. */

import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { type Excerpt, excerptOf, usualExcerpt } from '../../wasm/publish/excerpt.js';
import { lastLineOf, lastMoveOf, type Recording } from '../../wasm/publish/recording.js';
import { runMarkup, runPage } from '../../wasm/publish/run-page.js';
import { Dialog } from '../ui/dialog.js';
import { NumberField, Segments, Toggle } from '../ui/fields.js';
import { language, t, theme } from '../ui/preferences.js';
import { Run } from '../ui/run.js';
import { HtmlSteps } from './html-steps.js';
import { PicturePanel } from './picture-panel.js';
import { runFilm } from './run-film.js';
import { loadPlayer, SaveButton } from './save-button.js';
import { publicSite, SiteField } from './site-field.js';

/** What the author chose, so that closing the dialog does not lose it. */
const excerpts = new WeakMap<Recording, Excerpt>();

interface Range {
  labels: [string, string];
  value: [number, number];
  least: number;
  most: number;
  onChange(from: number, to: number): void;
}

/** Either end pushes the other ahead of it. */
function RangeFields({ labels, value: [from, to], onChange, ...limits }: Range): JSX.Element {
  return (
    <>
      <NumberField
        label={labels[0]}
        value={from}
        {...limits}
        onChange={(start) => onChange(start, Math.max(start, to))}
      />
      <NumberField
        label={labels[1]}
        value={to}
        {...limits}
        onChange={(end) => onChange(Math.min(from, end), end)}
      />
    </>
  );
}

function Snippet({ figure }: { figure: Recording }): JSX.Element {
  const made = useSignal<{ figure?: Recording; element: string }>({ element: '' });
  useEffect(() => {
    let isLatest = true;
    runMarkup(figure).then((element) => {
      if (isLatest) made.value = { figure, element };
    });
    return () => {
      isLatest = false;
    };
  }, [figure]);
  // An earlier one may hold lines that the author has just taken out.
  const element = made.value.figure === figure ? made.value.element : '';
  return (
    <>
      <HtmlSteps site={publicSite.value} player="run" element={element}>
        <SaveButton text={async () => runPage(figure, language.value, await loadPlayer('run'))} />
      </HtmlSteps>
      <SiteField />
    </>
  );
}

export function PostDialog({ recording }: { recording: Recording }): JSX.Element {
  const { first, listing, titles } = recording;
  const excerpt = useSignal(excerpts.get(recording) ?? usualExcerpt(recording));
  const { fromMove, toMove, fromLine, toLine, beside } = excerpt.value;
  const figure = useMemo(() => excerptOf(recording, excerpt.value), [excerpt.value]);
  const shown = useSignal(figure.opening);
  const medium = useSignal<'html' | 'picture'>('html');
  function change(part: Partial<Excerpt>): void {
    excerpt.value = { ...excerpt.value, ...part };
    excerpts.set(recording, excerpt.value);
  }
  const film = (from: number, to: number) => () =>
    runFilm(figure, from, to, theme.value, language.value);

  return (
    <Dialog wide title={t('Put this in a post', '글에 넣기')}>
      <div class="excerpt">
        <div class="column">
          <div class="fields">
            {listing && (
              <RangeFields
                labels={[t('From line', '첫 줄'), t('To line', '마지막 줄')]}
                value={[fromLine, toLine]}
                least={listing.firstLine}
                most={lastLineOf(listing)}
                onChange={(fromLine, toLine) => change({ fromLine, toLine })}
              />
            )}
            {recording.moments.length > 1 && (
              <RangeFields
                labels={[t('From move', '첫 이동'), t('To move', '마지막 이동')]}
                value={[fromMove, toMove]}
                least={first + 1}
                most={lastMoveOf(recording)}
                onChange={(fromMove, toMove) => change({ fromMove, toMove })}
              />
            )}
          </div>
          {titles.length > 1 && (
            <Toggle
              label={t('Beside the right game', '올바른 진행과 나란히')}
              value={beside}
              onChange={(beside) => change({ beside })}
            />
          )}
          <Segments
            label={t('As', '형식')}
            value={medium.value}
            options={[
              ['html', 'HTML'],
              ['picture', t('GIF or PNG', 'GIF, PNG')],
            ]}
            onChange={(chosen) => {
              medium.value = chosen as typeof medium.value;
            }}
          />
          {medium.value === 'html' ? (
            <Snippet figure={figure} />
          ) : (
            <PicturePanel
              film={film(figure.first, toMove)}
              still={film(shown.value, shown.value)}
              move={shown.value}
            />
          )}
          {listing && (
            <p class="remark">
              {t(
                'The figure holds the chosen lines and their values, and no other line.',
                '고른 줄과 그 값만 들어가고, 나머지 줄은 들어가지 않습니다.',
              )}
            </p>
          )}
        </div>
        <Run
          recording={figure}
          onMove={(move) => {
            shown.value = move;
          }}
        />
      </div>
    </Dialog>
  );
}
