import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { attributesOf } from '../../wasm/publish/figure.js';
import { move, timeline } from '../state/document.js';
import { Board } from '../ui/board.js';
import { Dialog } from '../ui/dialog.js';
import { Segments } from '../ui/fields.js';
import { say, t } from '../ui/preferences.js';
import { CaptionFields } from './caption-fields.js';
import { captionsOf, writeCaptions, written } from './captions.js';
import { type Choices, choicesFor, choose, figureOf, rangeOf } from './choices.js';
import { FigureFields } from './figure-fields.js';
import { type Host, hosts } from './hosts.js';
import { publicSite, SiteField } from './site-field.js';

type HostName = keyof typeof hosts;

export function ShareDialog({ host: opening }: { host: HostName }): JSX.Element {
  const name = useSignal(opening);
  const host: Host = hosts[name.value];
  const site = publicSite.value;
  const medium = host.medium(site);
  const { game, length } = timeline.value;
  const playgroundMove = useMemo(() => move.peek(), []);
  const choices = choicesFor(game, playgroundMove);
  // The preview starts afresh whenever it is handed another map.
  const captions = useMemo(() => captionsOf(game), [game, written.value]);
  const figure = { ...figureOf(timeline.value, choices), captions };
  const { autoplay: _, controls, ...attributes } = Object.fromEntries(attributesOf(figure));

  // The preview has a move of its own, so that captioning leaves the opening move alone.
  const previewed = useSignal(figure.move);
  const { first, last } = rangeOf(choices, length);
  const shown = Math.max(first, Math.min(last, previewed.value));
  const preview = (to: number): void => {
    previewed.value = to;
  };
  function change(part: Partial<Choices>): void {
    choose(game, { ...choices, ...part });
    if (part.move !== undefined) preview(part.move);
  }

  return (
    <Dialog wide title={t('Put this game in your post', '이 게임을 글에 넣기')}>
      <Segments<HostName>
        label={t('Where you write', '글 쓰는 곳')}
        value={name.value}
        options={Object.entries(hosts).map(([key, each]) => [key as HostName, say(each.name)])}
        onChange={(chosen) => {
          name.value = chosen;
        }}
      />
      <div class="share">
        <div class="column steps">
          <host.Steps site={site} timeline={timeline.value} figure={figure} shown={shown} />
        </div>
        <div class="column preview">
          <Board
            label={t('Preview', '미리보기')}
            timeline={timeline.value}
            move={shown}
            captions={captions}
            attributes={medium === 'picture' ? attributes : { ...attributes, controls }}
            onMove={preview}
          />
          <CaptionFields
            captions={captions}
            move={shown}
            first={first}
            last={last}
            onMove={preview}
            onWrite={(changes) => {
              writeCaptions(game, changes);
              // From now on the figure is the author's, and no longer follows the playground's move.
              choose(game, choices);
            }}
          />
        </div>
        <div class="column">
          <FigureFields
            choices={choices}
            opening={figure.move}
            length={length}
            medium={medium}
            onChange={change}
          />
          <SiteField />
        </div>
      </div>
    </Dialog>
  );
}
