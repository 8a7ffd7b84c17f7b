/** Making nodes. A recording's words enter the page only here, and only as text. */

import { withCode } from '../../wasm/messages/text.js';

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className = '',
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

// The bundler keeps the script ASCII, but leaves patterns as they are written.
/** Keeps "(1, 2)", "[0, 1]" and "1·2 → 2·1" on one line. */
export const unbroken = (text: string): string =>
  text.replace(/(?<=[([][\d, ]+) | (?=\u2192)|(?<=\u2192) /g, '\u00a0');

export const worded = (text = ''): (Node | string)[] =>
  withCode(unbroken(text), (code) => make('code', '', code));
