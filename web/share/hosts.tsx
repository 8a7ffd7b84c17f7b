/** The places where people write, and what each takes, with a published site and without. */

import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { encode } from '../../wasm/api/engine.js';
import type { Timeline } from '../../wasm/api/timeline.js';
import { both, type Text } from '../../wasm/messages/text.js';
import { elementMarkup, type Figure, figureTitle } from '../../wasm/publish/figure.js';
import { gamePage } from '../../wasm/publish/pages.js';
import { pageUrl } from '../../wasm/publish/site.js';
import { CopyButton } from '../ui/copy.js';
import { Toggle } from '../ui/fields.js';
import { language, say, t } from '../ui/preferences.js';
import { Alert, useTask } from '../ui/task.js';
import type { Medium } from './figure-fields.js';
import { gameFilm } from './game-film.js';
import { gifFile, PicturePanel } from './picture-panel.js';
import { loadPlayer, pageFile, SaveButton } from './save-button.js';
import {
  figureUrl,
  iframeSnippet,
  inlineScriptSnippet,
  markdownSnippet,
  scriptSnippet,
} from './snippets.js';

interface Props {
  site?: URL;
  timeline: Timeline;
  figure: Figure;
  /** The move that the preview is on. */
  shown: number;
}

export interface Host {
  name: Text;
  medium(site?: URL): Medium;
  Steps(props: Props): JSX.Element;
}

/** `children` are further buttons. */
function Snippet(props: {
  text: string;
  primary?: boolean;
  children?: ComponentChildren;
}): JSX.Element {
  const { text, primary, children } = props;
  return (
    <>
      <textarea
        readOnly
        rows={3}
        // Wrapping the whole script would bury the figure's own line.
        wrap={text.length > 5000 ? 'off' : 'soft'}
        aria-label={t('Snippet', '붙여 넣을 코드')}
        value={text}
      />
      <div class="row">
        <CopyButton key={text} primary={primary} label={t('Copy', '복사')} text={() => text} />
        {children}
      </div>
    </>
  );
}

function SavePage({ figure }: { figure: Figure }): JSX.Element {
  return <SaveButton text={() => gamePage(figure, language.value, loadPlayer)} />;
}

function Pictures(props: Props & { onMade?(file: string): void }): JSX.Element {
  const { timeline, figure, shown, onMade } = props;
  return (
    <PicturePanel
      film={() => gameFilm(timeline, figure, figure.from ?? 0, figure.to ?? timeline.length)}
      still={() => gameFilm(timeline, figure, shown, shown)}
      move={shown}
      onMade={onMade}
    />
  );
}

const linkOf = (site: URL, { game, move }: Figure): string => pageUrl(site, encode(game, move));

function Html({ site, figure }: Props): JSX.Element {
  const inline = useSignal('');
  const again = useSignal(false);
  const task = useTask();
  const load = (): Promise<void> =>
    task.run(async () => {
      inline.value = inlineScriptSnippet((await loadPlayer('embed')).script);
    });
  useEffect(() => {
    if (!site) load();
  }, [!site]);
  const script = site ? scriptSnippet(site) : inline.value;
  const element = elementMarkup(figure);
  return (
    <>
      <p>
        {t('Paste this in your editor’s HTML mode.', '글쓰기의 HTML 모드에 붙여 넣으세요.')}{' '}
        {!site &&
          !again.value &&
          t(
            'The player is inside it, so there is nothing to host.',
            '재생기가 코드에 들어 있어서 따로 올릴 것이 없습니다.',
          )}
      </p>
      {script ? (
        <Snippet primary text={again.value ? element : `${script}\n${element}`}>
          <SavePage figure={figure} />
          <Toggle
            label={t('No script (a post needs it once)', '스크립트 빼기 (글마다 한 번이면 됨)')}
            value={again.value}
            onChange={(value) => {
              again.value = value;
            }}
          />
        </Snippet>
      ) : task.trouble ? (
        <>
          <Alert text={task.trouble} />
          <button type="button" onClick={load}>
            {t('Try again', '다시 시도')}
          </button>
        </>
      ) : (
        <progress aria-label={t('Loading', '불러오는 중')} />
      )}
    </>
  );
}

function Markdown(props: Props): JSX.Element {
  const { site, figure } = props;
  const file = useSignal(gifFile);
  return (
    <>
      <p>
        {t(
          'Save a picture and upload it, then put its address in place of the file name.',
          '그림을 저장해 글에 올린 뒤, 파일 이름 자리에 그 주소를 넣으세요.',
        )}
      </p>
      <Pictures
        {...props}
        onMade={(made) => {
          file.value = made;
        }}
      />
      <Snippet text={markdownSnippet(file.value, say(figureTitle), site && linkOf(site, figure))} />
    </>
  );
}

function Naver(props: Props): JSX.Element {
  const { site, figure } = props;
  return (
    <>
      <p>
        {t('Save a picture and upload it.', '그림을 저장해 글에 올리세요.')}{' '}
        {site && t('Paste this link under it.', '그 아래에 이 링크를 붙여 넣으세요.')}
      </p>
      <Pictures {...props} />
      {site && <Snippet text={linkOf(site, figure)} />}
    </>
  );
}

function Notion(props: Props): JSX.Element {
  const { site, figure } = props;
  return site ? (
    <>
      <p>
        {t('Type /embed and paste this address.', '/embed를 입력하고 이 주소를 붙여 넣으세요.')}
      </p>
      <Snippet primary text={figureUrl(site, figure)} />
    </>
  ) : (
    <>
      <p>
        {t(
          'Save a picture and upload it. For a board that readers can step through, give a published address below.',
          '그림을 저장해 글에 올리세요. 독자가 직접 넘겨 보게 하려면 아래에 사이트를 올린 주소를 적으세요.',
        )}
      </p>
      <Pictures {...props} />
    </>
  );
}

function Docs({ figure }: Props): JSX.Element {
  return (
    <>
      <p>
        {t(
          'Once, save embed.js in the site’s static/ (Docusaurus) or docs/ (MkDocs), and add it to “scripts” or “extra_javascript” in the config. Then paste this in a page.',
          '처음 한 번만 embed.js를 static/ (Docusaurus) 또는 docs/ (MkDocs)에 저장하고 설정의 scripts 또는 extra_javascript에 추가하세요. 그다음 문서에 붙여 넣으세요.',
        )}
      </p>
      <Snippet primary text={elementMarkup(figure)}>
        <SaveButton
          label={t('Save embed.js', 'embed.js 저장')}
          file="embed.js"
          text={async () => (await loadPlayer('embed')).script}
        />
      </Snippet>
    </>
  );
}

function Iframe({ site, figure }: Props): JSX.Element {
  return (
    <>
      <p>
        {t(
          'For hosts that take frames but no scripts.',
          '스크립트는 막고 iframe은 허용하는 곳에 쓰세요.',
        )}{' '}
        {!site &&
          t(
            'Save the page and upload it, then put its address in place of the file name.',
            'HTML로 저장해 올린 뒤, 파일 이름 자리에 그 주소를 넣으세요.',
          )}
      </p>
      <Snippet
        primary
        text={iframeSnippet(site ? figureUrl(site, figure) : pageFile, say(figureTitle))}
      >
        <SavePage figure={figure} />
      </Snippet>
    </>
  );
}

export const hosts = {
  html: { name: both('Tistory, HTML', '티스토리, HTML'), medium: () => 'element', Steps: Html },
  markdown: {
    name: both('velog, GitHub', 'velog, GitHub'),
    medium: () => 'picture',
    Steps: Markdown,
  },
  naver: { name: both('Naver', '네이버'), medium: () => 'picture', Steps: Naver },
  notion: {
    name: both('Notion', '노션'),
    medium: (site) => (site ? 'frame' : 'picture'),
    Steps: Notion,
  },
  docs: {
    name: both('Docusaurus, MkDocs', 'Docusaurus, MkDocs'),
    medium: () => 'element',
    Steps: Docs,
  },
  iframe: {
    name: both('iframe', 'iframe'),
    medium: (site) => (site ? 'frame' : 'element'),
    Steps: Iframe,
  },
} satisfies Record<string, Host>;
