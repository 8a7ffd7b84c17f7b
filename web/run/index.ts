/** Registers `<newgame2-run>`. Loading it twice, as two snippets in one post do, is harmless. */

import { RunElement } from './element.js';

if (!customElements.get('newgame2-run')) customElements.define('newgame2-run', RunElement);
