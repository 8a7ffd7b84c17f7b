/** Making nodes. A recording's words enter the page only here, and only as text. */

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

/** What stands between backticks is code. */
export const worded = (text = ''): (Node | string)[] =>
  text
    .split('`')
    .map((part, index) =>
      index % 2 ? make('code', '', part) : part.replace(/(\(\d+,) /g, '$1\u00a0'),
    );
