/** Registers `<newgame2-board>`. Loading it twice, as two snippets in one post do, is harmless. */

import { BoardElement } from './element.js';

export type { BoardMoveEvent } from './element.js';
export { BoardElement };

declare global {
  interface HTMLElementTagNameMap {
    'newgame2-board': BoardElement;
  }
}

if (globalThis.customElements && !customElements.get('newgame2-board')) {
  customElements.define('newgame2-board', BoardElement);
}
