import { signal, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { encode, type Game } from '../../wasm/api/engine.js';
import { both, type Text } from '../../wasm/messages/text.js';
import { move, timeline } from '../state/document.js';
import { Board } from '../ui/board.js';
import { CopyButton } from '../ui/copy.js';
import { Dialog } from '../ui/dialog.js';
import { Segments } from '../ui/fields.js';
import { say, t } from '../ui/preferences.js';
import { captionsOf, written } from './captions.js';
import {
  attributesOf,
  elementSnippet,
  type Figure,
  figureUrl,
  iframeSnippet,
  markdownSnippet,
  pageUrl,
  scriptSnippet,
} from './figure.js';
import { FigureFields } from './figure-fields.js';
import { PicturePanel } from './picture-panel.js';
import { publicSite, SiteField } from './site-field.js';

interface Host {
  name: Text;
  kind: 'element' | 'frame' | 'picture';
  how(site: URL): Text;
  snippet(site: URL, figure: Figure, file: string): string;
}

const title = (): string => t('New Game 2, move by move', '새로운 게임 2 시뮬레이션');
const linkOf = (site: URL, { game, move }: Figure): string => pageUrl(site, encode(game, move));

const hosts = {
  html: {
    name: both('Tistory, HTML', '티스토리, HTML'),
    kind: 'element',
    how: () =>
      both('Paste this in your editor’s HTML mode.', '글쓰기의 HTML 모드에 붙여 넣으세요.'),
    snippet: (site, figure) => `${scriptSnippet(site)}\n${elementSnippet(figure)}`,
  },
  markdown: {
    name: both('velog, GitHub', 'velog, GitHub'),
    kind: 'picture',
    how: () =>
      both(
        'Save a picture and upload it, then put its address in place of the file name.',
        '그림을 저장해 글에 올린 뒤, 파일 이름 자리에 그 주소를 넣으세요.',
      ),
    snippet: (site, figure, file) => markdownSnippet(linkOf(site, figure), file, title()),
  },
  naver: {
    name: both('Naver', '네이버'),
    kind: 'picture',
    how: () =>
      both(
        'Save a picture, upload it, and paste this link under it.',
        '그림을 저장해 글에 올리고, 그 아래에 이 링크를 붙여 넣으세요.',
      ),
    snippet: linkOf,
  },
  notion: {
    name: both('Notion', '노션'),
    kind: 'frame',
    how: () =>
      both('Type /embed and paste this address.', '/embed를 입력하고 이 주소를 붙여 넣으세요.'),
    snippet: figureUrl,
  },
  docs: {
    name: both('Docusaurus, MkDocs', 'Docusaurus, MkDocs'),
    kind: 'element',
    how: (site) =>
      both(
        `Once, add ${site}embed.js to “scripts” or “extra_javascript” in the site’s config. Then paste this in a page.`,
        `설정의 scripts 또는 extra_javascript에 ${site}embed.js를 한 번 추가한 뒤, 문서에 붙여 넣으세요.`,
      ),
    snippet: (_, figure) => elementSnippet(figure),
  },
  iframe: {
    name: both('iframe', 'iframe'),
    kind: 'frame',
    how: () =>
      both(
        'For hosts that take frames but no scripts.',
        '스크립트는 막고 iframe은 허용하는 곳에 쓰세요.',
      ),
    snippet: (site, figure) => iframeSnippet(figureUrl(site, figure), title()),
  },
} satisfies Record<string, Host>;

type HostName = keyof typeof hosts;

/** It outlives the dialog, so that closing it loses no choice. */
const composed = signal<Omit<Figure, 'captions'> | undefined>(undefined);

function figureFor(game: Game): Omit<Figure, 'captions'> {
  const defaults = {
    autoplay: false,
    loop: false,
    editable: false,
    theme: 'auto',
    lang: 'auto',
    controls: 'full',
  } as const;
  const last = composed.value;
  const figure =
    last?.game === game
      ? last
      : { ...defaults, ...last, game, move: move.peek(), from: undefined, to: undefined };
  const { from = 0, to = figure.move } = figure;
  return {
    ...figure,
    move: Math.max(from, Math.min(to, figure.move)),
  };
}

export function ShareDialog({ host: opening }: { host: HostName }): JSX.Element {
  const name = useSignal(opening);
  const file = useSignal('newgame2.gif');
  const host: Host = hosts[name.value];
  const { game } = timeline.value;
  // The preview starts afresh whenever it is handed another map.
  const captions = useMemo(() => captionsOf(game), [game, written.value]);
  const figure = { ...figureFor(game), captions };
  const change = (part: Partial<Figure>): void => {
    composed.value = { ...figureFor(game), ...part };
  };
  useLayoutEffect(() => change({ move: move.value }), []);
  const snippet = host.snippet(publicSite.value, figure, file.value);
  const { autoplay: _, ...attributes } = Object.fromEntries(attributesOf(figure));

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
        <div class="column">
          <p>{say(host.how(publicSite.value))}</p>
          {host.kind === 'picture' && (
            <PicturePanel
              timeline={timeline.value}
              figure={figure}
              onSaved={(saved) => {
                file.value = saved;
              }}
            />
          )}
          <textarea readOnly rows={4} aria-label={t('Snippet', '붙여 넣을 코드')} value={snippet} />
          <div class="row">
            <CopyButton
              key={snippet}
              primary={host.kind !== 'picture'}
              label={t('Copy', '복사')}
              text={() => snippet}
            />
          </div>
          <SiteField />
          <FigureFields
            figure={figure}
            length={timeline.value.length}
            kind={host.kind}
            onChange={change}
          />
        </div>
        <Board
          label={t('Preview', '미리보기')}
          timeline={timeline.value}
          move={figure.move}
          captions={figure.captions}
          attributes={attributes}
          onMove={(move) => change({ move })}
        />
      </div>
    </Dialog>
  );
}
