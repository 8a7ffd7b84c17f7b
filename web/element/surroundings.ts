/** How an element fits in with its host page. */

import { type Language, languageOf, type Text } from '../../wasm/messages/text.js';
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

/**
 * Themes give everything in a post `max-width: 100%` to keep it from overflowing. That replaces
 * the element's own limit, but is no wish for a wider board: the styles then hold it another way.
 */
export function keepWidth(host: HTMLElement): void {
  const blanket = getComputedStyle(host).maxWidth === '100%' && !host.style.maxWidth;
  host.toggleAttribute('data-own-width', blanket);
}

export function nameUnlessNamed(host: Element, name: Text, language: Language): void {
  const given = host.getAttribute('aria-label');
  if (!given || Object.values(name).includes(given))
    host.setAttribute('aria-label', name[language]);
}

interface Listeners {
  onContent(): void;
  onLooks(): void;
  onSize(): void;
  onVisible(visible: boolean): void;
  onPrint(printing: boolean): void;
}

/** Returns the way to stop. */
export function watch(
  host: Element,
  { stage, gauge }: Record<'stage' | 'gauge', Element>,
  { onContent, onLooks, onSize, onVisible, onPrint }: Listeners,
): () => void {
  const content = new MutationObserver((changes) => {
    const inSlot = ({ target }: MutationRecord): boolean =>
      !!(target instanceof Element ? target : target.parentElement)?.closest('[slot=overlay]');
    if (!changes.every(inSlot)) onContent();
  });
  content.observe(host, { childList: true, characterData: true, subtree: true });
  const language = new MutationObserver(onLooks);
  language.observe(document, { attributeFilter: ['lang'], subtree: true });
  let nextFrame = 0;
  const size = new ResizeObserver(() => {
    // The first word on sight comes after the first paint, too late to spare fifty drawings.
    if (host.getBoundingClientRect().top > innerHeight) onVisible(false);
    onSize();
    // A new size may come of new styles. Heeding them may resize it, which is an error in here.
    nextFrame = requestAnimationFrame(onLooks);
  });
  size.observe(stage);
  const sight = new IntersectionObserver((entries) => onVisible(!!entries.pop()?.isIntersecting));
  sight.observe(host);

  const stop = new AbortController();
  // The gauge inherits the host's colour through a brief transition, and so tells of any change.
  gauge.addEventListener('transitionend', onLooks, stop);
  // Where the page fades to its new colour, Firefox's gauge tells only of the fade's start.
  addEventListener(
    'transitionend',
    ({ target }) => target instanceof Node && target.contains(host) && onLooks(),
    stop,
  );
  // Zooming changes the pixel ratio.
  addEventListener('resize', onLooks, stop);
  addEventListener('beforeprint', () => onPrint(true), stop);
  addEventListener('afterprint', () => onPrint(false), stop);
  return () => {
    cancelAnimationFrame(nextFrame);
    stop.abort();
    for (const observer of [content, language, size, sight]) observer.disconnect();
  };
}
