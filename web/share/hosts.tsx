/** The places where people write, and what each takes, with a published site and without. */

import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { encode } from '../../wasm/api/engine.js';
import type { Timeline } from '../../wasm/api/timeline.js';
import { both, type Text } from '../../wasm/messages/text.js';
import { elementMarkup, type Figure, figureTitle } from '../../wasm/publish/figure.js';
import { pageUrl } from '../../wasm/publish/site.js';
import { say, t } from '../ui/preferences.js';
import type { Medium } from './figure-fields.js';
import { gameFilm } from './game-film.js';
import { HtmlSteps, SaveScriptButton } from './html-steps.js';
import { gifFile, PicturePanel } from './picture-panel.js';
import { pageFile, SaveFigureButton } from './save-button.js';
import { SnippetBox } from './snippet-box.js';
import { figureUrl, iframeSnippet, markdownSnippet } from './snippets.js';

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
      <SnippetBox
        text={markdownSnippet(file.value, say(figureTitle), site && linkOf(site, figure))}
      />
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
      {site && <SnippetBox text={linkOf(site, figure)} />}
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
      <SnippetBox primary text={figureUrl(site, figure)} />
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
      <SnippetBox primary text={elementMarkup(figure)}>
        <SaveScriptButton player="embed" />
      </SnippetBox>
    </>
  );
}

const Html = ({ site, figure }: Props): JSX.Element => (
  <HtmlSteps site={site} player="embed" element={elementMarkup(figure)}>
    <SaveFigureButton figure={figure} />
  </HtmlSteps>
);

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
      <SnippetBox
        primary
        text={iframeSnippet(site ? figureUrl(site, figure) : pageFile, say(figureTitle))}
      >
        <SaveFigureButton figure={figure} />
      </SnippetBox>
    </>
  );
}

export const hosts = {
  html: {
    name: both('Tistory, HTML', '티스토리, HTML'),
    medium: () => 'element',
    Steps: Html,
  },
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
