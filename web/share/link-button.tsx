import type { JSX } from 'preact';
import { pageUrl } from '../../wasm/publish/site.js';
import { CopyButton } from '../ui/copy.js';
import { Dialog, openDialog } from '../ui/dialog.js';
import { t } from '../ui/preferences.js';
import { SaveLinkButton } from './save-button.js';
import { publicSite, SiteField } from './site-field.js';

function NoLinkDialog({ code }: { code: string }): JSX.Element {
  return (
    <Dialog title={t('Send this to someone', '다른 사람에게 보내기')}>
      <p>
        {t(
          'This page runs on your computer, so a link to it would open for nobody else. Send a file instead: it plays in any browser, offline.',
          '이 페이지는 내 컴퓨터에서 돌고 있어서, 링크를 보내도 다른 사람은 열 수 없습니다. 대신 파일을 보내세요. 인터넷 없이도 브라우저에서 바로 열립니다.',
        )}
      </p>
      <div class="row">
        {code && <SaveLinkButton primary={!publicSite.value} code={code} />}
        {publicSite.value && <LinkButton primary code={() => code} />}
      </div>
      <SiteField />
    </Dialog>
  );
}

/** Copies a link to the published site. Without one, it offers what can be sent instead. */
export function LinkButton({ code, primary }: { code(): string; primary?: boolean }): JSX.Element {
  const site = publicSite.value;
  const label = t('Copy link', '링크 복사');
  if (site)
    return <CopyButton primary={primary} label={label} text={() => pageUrl(site, code())} />;
  function explain(): void {
    const now = code();
    openDialog(() => <NoLinkDialog code={now} />);
  }
  return (
    <button type="button" class={primary ? 'primary' : ''} aria-haspopup="dialog" onClick={explain}>
      {label}
    </button>
  );
}
