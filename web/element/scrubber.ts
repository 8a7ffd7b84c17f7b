/** The slider over the game's moves, drawn as a chart of the tallest stack. */

import type { Timeline } from '../../wasm/api/timeline.js';
import { both, type Language } from '../../wasm/messages/text.js';
import type { Transport } from './controls.js';
import type { Cursor } from './cursor.js';

const mostBars = 150;
/** A finger that has gone this many pixels sideways is not scrolling the page. */
const dragDistance = 8;

export class Scrubber {
  readonly #box: HTMLElement;
  readonly #range: HTMLInputElement;

  constructor(box: HTMLElement, board: Transport) {
    box.innerHTML =
      '<svg aria-hidden=true viewBox="0 0 1 1" preserveAspectRatio=none><path/></svg><input type=range>';
    const range = box.querySelector('input') as HTMLInputElement;
    this.#box = box;
    this.#range = range;
    range.oninput = () => {
      board.move = range.valueAsNumber;
    };

    // The input serves keys and screen readers only, for it would jump to any finger that lands on it.
    const seek = ({ clientX }: PointerEvent): void => {
      const { x, width } = box.getBoundingClientRect();
      const first = Number(range.min);
      board.move = first + Math.round(((clientX - x) / width) * (Number(range.max) - first));
    };
    box.onpointerdown = (down) => {
      if (down.button) return;
      let dragging = down.pointerType === 'mouse';
      if (dragging) seek(down);
      box.setPointerCapture(down.pointerId);
      box.onpointermove = (event) => {
        const across = Math.abs(event.clientX - down.clientX);
        dragging ||= across > Math.max(dragDistance, Math.abs(event.clientY - down.clientY));
        if (dragging) seek(event);
      };
      box.onpointerup = seek;
    };
    box.addEventListener('lostpointercapture', () => {
      box.onpointermove = box.onpointerup = null;
    });
  }

  /** A bar for each move, or run of moves. */
  showHeights({ tallest, game }: Timeline, { first, last }: Cursor): void {
    const bars = Math.min(last - first, mostBars);
    const top = Math.min(game.settings.endingHeight, game.board.pieces.length);
    let path = '';
    for (let bar = 0, move = first; bar < bars; bar++) {
      let height = 0;
      for (; move < first + ((bar + 1) * (last - first)) / bars; move++)
        height = Math.max(height, tallest[move] ?? 0);
      path += `M${bar / bars} 1v${-height / top}h${(bars < mostBars ? 0.85 : 1) / bars}V1z`;
    }
    this.#box.querySelector('path')?.setAttribute('d', path);
  }

  showMove({ move, first, last }: Cursor, language: Language): void {
    Object.assign(this.#range, { min: first, max: last, value: move });
    this.#range.setAttribute('aria-label', both('Move', '이동')[language]);
    this.#box.style.setProperty('--at', `${(100 * (move - first)) / (last - first || 1)}%`);
  }
}
