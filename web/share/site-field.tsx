/** Where the site is published, which is what a snippet must point to. */

import { computed, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { site } from '../ui/lazy.js';
import { t } from '../ui/preferences.js';
import { readStored, store } from '../ui/storage.js';

const isLocal = ({ protocol, hostname }: URL): boolean =>
  protocol === 'file:' || /^(localhost|127\.[\d.]+|\[::1\])$/.test(hostname);

const typed = signal(readStored('site') ?? '');

export const publicSite = computed((): URL => {
  const address = typed.value
    .trim()
    .replace(/[?#].*/, '')
    .replace(/\/[^/]*\.html$/, '');
  try {
    const url = new URL(
      `${address.includes('://') ? '' : 'https://'}${address.replace(/\/*$/, '/')}`,
    );
    return /^https?:$/.test(url.protocol) ? url : site;
  } catch {
    return site;
  }
});

/** Shown only when the page runs on the author's own computer. */
export function SiteField(): JSX.Element | null {
  if (!isLocal(site)) return null;
  return (
    <label class="field">
      <span>{t('Address of your published copy', '사이트를 올린 주소')}</span>
      <input
        type="url"
        placeholder="https://you.github.io/newgame2/"
        value={typed.value}
        onInput={({ currentTarget }) => {
          typed.value = currentTarget.value;
          store('site', typed.value);
        }}
      />
      {isLocal(publicSite.value) && (
        <span class="caution">
          {t(
            'This page runs on your computer, where readers cannot reach it. Upload what “newgame2 site DIR” writes to a static host, and give its address here. For the script snippet, its embed.js alone is enough.',
            '지금 이 페이지는 내 컴퓨터에서만 열립니다. “newgame2 site 폴더”로 만든 사이트를 정적 호스팅에 올리고 그 주소를 적어 주세요. 스크립트로 넣을 때는 embed.js 하나만 올려도 됩니다.',
          )}
        </span>
      )}
    </label>
  );
}
