/** The element's shadow tree. */

import type { Cell } from '../../wasm/api/engine.js';
import type { Timeline } from '../../wasm/api/timeline.js';
import { colourNames, pieceText } from '../../wasm/messages/moves.js';
import { both, type Language } from '../../wasm/messages/text.js';
import { drawScene, type Scene } from '../board/draw.js';
import { fontFamily, type Palette } from '../board/palette.js';
import css from './board.shadow.css';
import { controls, pause, type Transport } from './controls.js';
import type { Cursor } from './cursor.js';

const markup =
  '<div class=root><div class=stage><div class=square><canvas role=img></canvas><slot name=overlay></slot></div>' +
  '<div class=error role=alert></div></div><div class=spoken></div><div class=below><div class=words part=words></div>' +
  '<div class=scrubber><svg aria-hidden=true viewBox="0 0 1 1" preserveAspectRatio=none><path/></svg><input type=range></div>' +
  `<div class=buttons>${'<button><svg aria-hidden=true viewBox="0 0 24 24"><path/></svg></button>'.repeat(controls.length)}</div></div></div>`;

const mostBars = 150;
let sheet: CSSStyleSheet | undefined;

export class View {
  readonly stage: HTMLElement;
  readonly canvas: HTMLCanvasElement;
  readonly #shadow: ShadowRoot;

  constructor(host: HTMLElement & Transport) {
    const shadow = host.attachShadow({ mode: 'open' });
    this.#shadow = shadow;
    shadow.innerHTML = markup;
    // A strict CSP allows only the first way, and Safari before 16.4 only the second.
    if (shadow.adoptedStyleSheets) {
      if (!sheet) {
        sheet = new CSSStyleSheet();
        sheet.replaceSync(css);
      }
      shadow.adoptedStyleSheets = [sheet];
    } else {
      shadow.appendChild(document.createElement('style')).textContent = css;
    }
    this.stage = this.#part('.stage');
    this.canvas = this.#part('canvas');

    const range = this.#part<HTMLInputElement>('input');
    range.oninput = () => {
      host.move = range.valueAsNumber;
    };
    shadow.querySelectorAll('button').forEach((button, index) => {
      button.onclick = () => controls[index]?.act(host);
    });
  }

  showTheme(palette: Palette, language: Language): void {
    const root = this.#part('.root');
    root.lang = language;
    for (const [name, value] of Object.entries({ ...palette, font: fontFamily }))
      root.style.setProperty(`--${name}`, value);
  }

  showError(message: string): void {
    this.#part('.error').textContent = message;
    this.#part('.below').inert = !!message;
  }

  /** The tallest stack over time, as a bar for each move or run of moves. */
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
    this.#part('path').setAttribute('d', path);
  }

  showMove(timeline: Timeline, cursor: Cursor, sentence: string, language: Language): void {
    const { move, first, last, playing } = cursor;
    const { size, cells } = timeline.game.board;
    const words = this.#part('.words');
    words.setAttribute('aria-live', playing ? 'off' : 'polite');
    if (words.textContent !== sentence) words.textContent = sentence;

    const range = this.#part<HTMLInputElement>('input');
    Object.assign(range, { min: first, max: last, value: move });
    range.setAttribute('aria-label', both('Move', '이동')[language]);
    this.#part('.scrubber').style.setProperty(
      '--at',
      `${(100 * (move - first)) / (last - first || 1)}%`,
    );

    this.#shadow.querySelectorAll('button').forEach((button, index) => {
      const { label, icon } = (index === 3 && playing ? pause : controls[index]) ?? pause;
      button.title = label[language];
      button.setAttribute('aria-label', label[language]);
      button.setAttribute(
        'aria-disabled',
        `${index < 3 ? move === first : index > 3 && move === last}`,
      );
      button.querySelector('path')?.setAttribute('d', icon);
    });

    if (playing) return;
    this.canvas.setAttribute(
      'aria-label',
      both(`${size} by ${size} board`, `${size}×${size} 체스판`)[language],
    );
    const colours = cells.map((colour, index) => {
      const row = index / size + 1;
      return (
        (index % size ? ' ' : both(`. Row ${row}: `, `. ${row}행: `)[language]) +
        colourNames[colour][language]
      );
    });
    const pieces = timeline
      .position(move)
      .map((piece, index) => pieceText(piece, index + 1)[language]);
    this.#part('.spoken').textContent = pieces.join('. ') + colours.join('');
  }

  /** The canvas has a pixel for each of the screen's. */
  draw(side: number, scene: Scene, time: number, palette: Palette, focus?: Cell): void {
    const { canvas } = this;
    const pixels = Math.round(side * devicePixelRatio);
    const pen = canvas.getContext('2d');
    if (!pen || !pixels) return;
    if (canvas.width !== pixels || canvas.height !== pixels) canvas.width = canvas.height = pixels;
    const { style } = this.#part('.square');
    style.width = style.height = `${pixels / devicePixelRatio}px`;
    pen.setTransform(pixels / side, 0, 0, pixels / side, 0, 0);
    drawScene(pen, side, scene, time, palette, focus);
  }

  #part<Part extends Element = HTMLElement>(selector: string): Part {
    return this.#shadow.querySelector(selector) as Part;
  }
}
