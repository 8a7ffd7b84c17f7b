/** How an element fits in with its host page. */

import { type Language, languageOf } from '../../wasm/messages/text.js';
import type { Theme } from '../board/palette.js';

/** Without an attribute, light text around the element means a dark post. */
export function themeOf(host: Element): Theme {
  const asked = host.getAttribute('theme');
  if (asked === 'light' || asked === 'dark') return asked;
  const { color } = getComputedStyle(host);
  const [first = 0, second = 0] = color.match(/[\d.]+/g)?.map(Number) ?? [];
  // Green stands for brightness in rgb(); the other notations start with it, out of 1 or 100.
  return (color.startsWith('rgb') ? second / 255 : first / (color.startsWith('l') ? 100 : 1)) > 0.55
    ? 'dark'
    : 'light';
}

export const languageAround = (host: Element): Language =>
  languageOf(host.closest('[lang]')?.getAttribute('lang') || navigator.language);

export const prefersStillness = (): boolean =>
  matchMedia('(prefers-reduced-motion: reduce)').matches;

interface Listeners {
  onContent(): void;
  onLooks(): void;
  onSize(side: number): void;
  onVisible(visible: boolean): void;
  /** Once, when the page has settled. Printing needs a picture even of what is out of sight. */
  onIdle(): void;
}

/** Returns the way to stop. */
export function watch(
  host: Element,
  stage: Element,
  { onContent, onLooks, onSize, onVisible, onIdle }: Listeners,
): () => void {
  const content = new MutationObserver((changes) => {
    const inSlot = ({ target }: MutationRecord): boolean =>
      !!(target instanceof Element ? target : target.parentElement)?.closest('[slot=overlay]');
    if (!changes.every(inSlot)) onContent();
  });
  content.observe(host, { childList: true, characterData: true, subtree: true });
  const looks = new MutationObserver(onLooks);
  for (const root of [document.documentElement, document.body])
    looks.observe(root, { attributes: true });
  const size = new ResizeObserver(() => {
    // The first word on sight comes after the first paint, too late to spare fifty drawings.
    if (host.getBoundingClientRect().top > innerHeight) onVisible(false);
    onSize(Math.min(stage.clientWidth, stage.clientHeight));
  });
  size.observe(stage);
  const sight = new IntersectionObserver((entries) => onVisible(!!entries.pop()?.isIntersecting));
  sight.observe(host);

  const stop = new AbortController();
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', onLooks, stop);
  // Zooming changes the pixel ratio.
  addEventListener('resize', onLooks, stop);
  const idle = setTimeout(onIdle, 500);
  return () => {
    clearTimeout(idle);
    stop.abort();
    for (const observer of [content, looks, size, sight]) observer.disconnect();
  };
}
