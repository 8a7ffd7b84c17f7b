/** The element's shadow tree. */

import type { Cell } from '../../wasm/api/engine.js';
import type { Timeline } from '../../wasm/api/timeline.js';
import { colourNames, pieceText } from '../../wasm/messages/moves.js';
import { both, type Language } from '../../wasm/messages/text.js';
import { drawScene, type Scene } from '../board/draw.js';
import { fontFamily, type Palette } from '../board/palette.js';
import type { Captions } from '../board/sentence.js';
import boardCss from './board.shadow.css';
import { type Control, controls, pause, play, type Transport } from './controls.js';
import type { Cursor } from './cursor.js';
import fitCss from './fit.shadow.css';
import { Scrubber } from './scrubber.js';

const markup =
  '<div class=gauge></div><div class=root><div class=parts>' +
  '<div class=stage><div class=square><canvas role=img></canvas><slot name=overlay></slot></div>' +
  '<div class=error role=alert></div></div><div class=spoken></div><div class=below>' +
  '<div class=caption part=words><div class=words></div><div class=room></div></div>' +
  '<div class=scrubber></div><div class=buttons></div></div></div></div>';

const css = boardCss + fitCss;
let sheet: CSSStyleSheet | undefined;

function buttonFor(control: Control, board: Transport): HTMLButtonElement {
  const button = document.createElement('button');
  button.className = control.way ?? 'play';
  button.classList.toggle('extra', !control.basic);
  button.innerHTML = '<svg aria-hidden=true viewBox="0 0 24 24"><path/></svg>';
  button.onclick = () => control.act(board);
  return button;
}

export class View {
  readonly stage: HTMLElement;
  readonly canvas: HTMLCanvasElement;
  /** An empty box that the host page's text colour reaches. */
  readonly gauge: HTMLElement;
  readonly scrubber: Scrubber;
  readonly #buttons: Map<Control, HTMLButtonElement>;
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
    this.gauge = this.#part('.gauge');
    this.scrubber = new Scrubber(this.#part('.scrubber'), host);
    this.#buttons = new Map(controls.map((control) => [control, buttonFor(control, host)]));
    this.#part('.buttons').append(...this.#buttons.values());
  }

  /** The side of the largest board that there is room for. */
  get side(): number {
    return Math.min(this.stage.clientWidth, this.stage.clientHeight);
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

  /** Unseen copies make the box as tall as the longest caption, so that stepping moves nothing. */
  makeRoomFor(captions: Captions): void {
    const copies = [...captions.values()].map((textContent) =>
      Object.assign(document.createElement('div'), { textContent }),
    );
    this.#part('.room').replaceChildren(...copies);
    this.#part('.caption').classList.toggle('grows', copies.length > 0);
  }

  showMove(timeline: Timeline, cursor: Cursor, sentence: string, language: Language): void {
    const { move, first, last, playing } = cursor;
    const { size, cells } = timeline.game.board;
    const words = this.#part('.words');
    words.setAttribute('aria-live', playing ? 'off' : 'polite');
    if (words.textContent !== sentence) words.textContent = sentence;
    this.scrubber.showMove(cursor, language);

    for (const [control, button] of this.#buttons) {
      const { label, icon } = control === play && playing ? pause : control;
      const spent = control.way && move === { back: first, on: last }[control.way];
      button.title = label[language];
      button.setAttribute('aria-label', label[language]);
      button.setAttribute('aria-disabled', `${!!spent}`);
      button.querySelector('path')?.setAttribute('d', icon);
    }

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
