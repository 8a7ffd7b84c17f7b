import type { JSX } from 'preact';
import { practiceTitle } from '../../wasm/publish/pages.js';
import { frameUrl } from '../../wasm/publish/site.js';
import { LinkButton } from '../share/link-button.js';
import { pageFile, SaveLinkButton } from '../share/save-button.js';
import { publicSite, SiteField } from '../share/site-field.js';
import { iframeSnippet } from '../share/snippets.js';
import { CopyButton } from '../ui/copy.js';
import { say, t } from '../ui/preferences.js';

export function PracticeShare({ code }: { code: string }): JSX.Element {
  const frame = publicSite.value && frameUrl(publicSite.value, code);
  return (
    <>
      <p class="remark">
        {t(
          'Everyone gets the same task, and no solution.',
          '모두 같은 문제를 받고, 정답은 드러나지 않습니다.',
        )}{' '}
        {!frame &&
          t(
            'The file plays in any browser, offline. For a post, upload it and put its address in the iframe.',
            '파일은 인터넷 없이도 브라우저에서 바로 열립니다. 글에 넣으려면 파일을 올린 뒤 iframe에 그 주소를 적으세요.',
          )}
      </p>
      <div class="row">
        {frame && <LinkButton primary code={() => code} />}
        <SaveLinkButton key={code} primary={!frame} code={code} />
        <CopyButton
          label={t('Copy iframe', 'iframe 복사')}
          text={() => iframeSnippet(frame ?? pageFile, say(practiceTitle))}
        />
        {frame && (
          <CopyButton label={t('Copy for Notion', '노션용 주소 복사')} text={() => frame} />
        )}
      </div>
      <SiteField />
    </>
  );
}
