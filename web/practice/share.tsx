import type { JSX } from 'preact';
import { encode, type Link } from '../../wasm/api/engine.js';
import { frameUrl, iframeSnippet, pageUrl } from '../share/figure.js';
import { publicSite, SiteField } from '../share/site-field.js';
import { CopyButton } from '../ui/copy.js';
import { t } from '../ui/preferences.js';

export function PuzzleShare({ link }: { link: Link }): JSX.Element {
  const code = encode(link.game, 0, link.goal);
  const frame = frameUrl(publicSite.value, code);
  return (
    <>
      <p class="remark">
        {t('None of these gives the solution away.', '공유해도 정답은 드러나지 않습니다.')}
      </p>
      <div class="row">
        <CopyButton
          primary
          label={t('Copy link', '링크 복사')}
          text={() => pageUrl(publicSite.value, code)}
        />
        <CopyButton
          label={t('Copy iframe', 'iframe 복사')}
          text={() => iframeSnippet(frame, t('A New Game 2 puzzle', '새로운 게임 2 퍼즐'))}
        />
        <CopyButton label={t('Copy for Notion', '노션용 주소 복사')} text={() => frame} />
      </div>
      <SiteField />
    </>
  );
}
