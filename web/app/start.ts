/**
 * Loads the script that its tag names, or tells a browser that is too old for it. This file alone is
 * built for such browsers, so it imports nothing.
 */

/** Versions by name, from web/scripts/bundle.mjs. */
declare const OLDEST_BROWSERS: Record<string, string>;

/** The features that came last to each of those. */
const isRecent = (): boolean =>
  'DecompressionStream' in window &&
  CSS.supports('selector(:has(a))') &&
  CSS.supports('color', 'color-mix(in srgb, red, blue)');

function addParagraph(language: string, text: string): void {
  const paragraph = document.body.appendChild(document.createElement('p'));
  paragraph.lang = language;
  paragraph.textContent = text;
  paragraph.style.margin = '1em';
}

if (isRecent()) {
  const script = document.createElement('script');
  script.src = document.currentScript?.dataset.then ?? '';
  document.head.appendChild(script);
} else {
  const versions = Object.keys(OLDEST_BROWSERS)
    .map((name) => `${name} ${OLDEST_BROWSERS[name]}`)
    .join(', ');
  addParagraph(
    'ko',
    `브라우저가 오래되어 이 페이지를 열 수 없습니다. 업데이트하거나 다른 브라우저로 열어 주세요. 필요한 최소 버전: ${versions}`,
  );
  addParagraph(
    'en',
    `This browser is too old for this page. Update it, or use another. The oldest that work: ${versions}`,
  );
}
