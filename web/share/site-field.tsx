/** Where the site is published. Whatever is offered for sharing points there, or nowhere. */

import { computed, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { isLocal, pageUrl, readSite } from '../../wasm/publish/site.js';
import { site } from '../ui/lazy.js';
import { t } from '../ui/preferences.js';
import { readStored, store } from '../ui/storage.js';

const typed = signal(readStored('site') ?? '');

/** Undefined while the page runs on the author's computer and no address has been given. */
export const publicSite = computed((): URL | undefined =>
  [site, readSite(typed.value)].find((url) => url && !isLocal(url)),
);

function Reading(): JSX.Element {
  if (publicSite.value) {
    const page = pageUrl(publicSite.value, '').replace('#', '');
    return (
      <>
        {t('Links go to ', '링크가 가리킬 곳: ')}
        <a href={page} target="_blank" rel="noopener">
          {page}
        </a>
      </>
    );
  }
  if (!typed.value.trim()) {
    return (
      <>
        {t(
          'Optional. To get links, upload what “newgame2 site DIR” writes to any static host.',
          '없어도 됩니다. 링크가 필요하면 “newgame2 site 폴더”로 만든 사이트를 정적 호스팅에 올리세요.',
        )}
      </>
    );
  }
  return (
    <span class="caution">
      {readSite(typed.value)
        ? t(
            'That is on this computer, where readers cannot reach it, so it is not used.',
            '내 컴퓨터에서만 열리는 주소라서 쓰지 않습니다.',
          )
        : t(
            'That is not a web address yet, so it is not used.',
            '웹 주소가 아니라서 쓰지 않습니다.',
          )}
    </span>
  );
}

/** Shown only when the page runs on the author's own computer. */
export function SiteField(): JSX.Element | null {
  const reading = useId();
  if (!isLocal(site)) return null;
  return (
    <div class="site">
      <label class="field">
        <span>{t('Address of your published copy', '사이트를 올린 주소')}</span>
        <input
          type="text"
          inputMode="url"
          autoCapitalize="off"
          spellcheck={false}
          placeholder="you.github.io/newgame2"
          aria-describedby={reading}
          value={typed.value}
          onInput={({ currentTarget }) => {
            typed.value = currentTarget.value;
            store('site', typed.value);
          }}
        />
      </label>
      <p id={reading} class="remark">
        <Reading />
      </p>
    </div>
  );
}
