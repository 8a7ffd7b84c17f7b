/** The text that an author pastes into a post. */

import { encode } from '../../wasm/api/engine.js';
import { attributesOf, type Figure } from '../../wasm/publish/figure.js';
import { escaped } from '../../wasm/publish/html.js';
import { frameUrl } from '../../wasm/publish/site.js';

export function figureUrl(site: URL, figure: Figure): string {
  return frameUrl(site, encode(figure.game, figure.move), [
    ...attributesOf(figure),
    ...(figure.editable ? [['edit', '']] : []),
    ...[...(figure.captions ?? [])].map(([move, text]) => ['caption', `${move}:${text}`]),
  ]);
}

export const scriptSnippet = (site: URL, file: string): string =>
  `<script src="${escaped(new URL(file, site).href)}"></script>`;

/** In base64, which has nothing that an editor, Markdown or a template engine would rewrite. */
export const inlineScriptSnippet = (script: string): string =>
  `<script src="data:text/javascript;base64,${btoa(script)}"></script>`;

/** No `style`, which MDX refuses as a string, and no lazy loading, which leaves a hole in print. */
export const iframeSnippet = (url: string, title: string): string =>
  `<iframe src="${escaped(url)}" title="${escaped(title)}" width="100%" height="640" frameborder="0" allow="clipboard-write"></iframe>`;

export function markdownSnippet(file: string, title: string, url?: string): string {
  const picture = `![${escaped(title)}](${file})`;
  return url ? `[${picture}](${url.replaceAll('(', '%28').replaceAll(')', '%29')})` : picture;
}
