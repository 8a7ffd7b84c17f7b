/** A game as a figure in someone's post, and the snippets that put it there. */

import { encode, type Game } from '../../wasm/api/engine.js';
import type { Captions } from '../board/sentence.js';

export interface Figure {
  game: Game;
  /** The move to open on. */
  move: number;
  /** The range. Left out, it is the whole game. */
  from?: number;
  to?: number;
  autoplay: boolean;
  loop: boolean;
  editable: boolean;
  theme: 'auto' | 'light' | 'dark';
  lang: 'auto' | 'en' | 'ko';
  controls: 'full' | 'basic' | 'none';
  captions: Captions;
}

/** The attributes that a frame's address may also carry. */
export const frameAttributes = [
  'from',
  'to',
  'autoplay',
  'loop',
  'theme',
  'lang',
  'controls',
  'speed',
] as const;

/** Those that differ from the element's defaults. */
export function attributesOf({
  from,
  to,
  autoplay,
  loop,
  theme,
  lang,
  controls,
}: Figure): [name: string, value: string][] {
  return Object.entries({ from, to, autoplay, loop, theme, lang, controls })
    .filter(
      ([, value]) => value !== undefined && value !== false && value !== 'auto' && value !== 'full',
    )
    .map(([name, value]) => [name, value === true ? '' : `${value}`]);
}

/** Safe in HTML, and also where Markdown, MDX or a template engine reads the HTML first. */
const escaped = (text: string): string =>
  text.replace(
    /[&<>"'{}[\]*`\\$~\n\r]|(?<![a-z\d])_|_(?![a-z\d])/gi,
    (sign) => `&#${sign.charCodeAt(0)};`,
  );

export const pageUrl = (site: URL, code: string): string =>
  new URL(`index.html#${code}`, site).href;

export function frameUrl(site: URL, code: string, parameters: string[][] = []): string {
  const url = new URL(`frame.html#${code}`, site);
  url.search = `${new URLSearchParams(parameters)}`;
  return url.href;
}

export function figureUrl(site: URL, figure: Figure): string {
  const captions = [...figure.captions].map(([move, text]) => ['caption', `${move}:${text}`]);
  return frameUrl(site, encode(figure.game, figure.move), [
    ...attributesOf(figure),
    ...(figure.editable ? [['edit', '']] : []),
    ...captions,
  ]);
}

export const scriptSnippet = (site: URL): string =>
  `<script src="${escaped(new URL('embed.js', site).href)}"></script>`;

/** On one line, because Markdown and blog editors add paragraphs to anything longer. */
export function elementSnippet(figure: Figure): string {
  const attributes = [['code', encode(figure.game, figure.move)], ...attributesOf(figure)].map(
    ([name, value]) => ` ${name}${value ? `="${value}"` : ''}`,
  );
  const captions = [...figure.captions].map(
    ([move, text]) => `<span data-move="${move}">${escaped(text)}</span>`,
  );
  return `<newgame2-board${attributes.join('')}>${captions.join('')}</newgame2-board>`;
}

/** No `style`, which MDX refuses as a string. */
export const iframeSnippet = (url: string, title: string): string =>
  `<iframe src="${escaped(url)}" title="${escaped(title)}" width="100%" height="640" frameborder="0" loading="lazy" allow="clipboard-write"></iframe>`;

export const markdownSnippet = (url: string, file: string, title: string): string =>
  `[![${escaped(title)}](${file})](${url.replace(/[()]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`)})`;
