/** Decides when the view is drawn: once for any number of changes, and little while out of sight. */

import type { Cell } from '../../wasm/api/engine.js';
import type { Timeline } from '../../wasm/api/timeline.js';
import type { Language } from '../../wasm/messages/text.js';
import { type Scene, sceneOf } from '../board/draw.js';
import { Layout } from '../board/layout.js';
import { type Palette, palettes } from '../board/palette.js';
import { type Captions, sentenceFor } from '../board/sentence.js';
import type { Cursor } from './cursor.js';
import { prefersStillness } from './surroundings.js';
import type { View } from './view.js';

/** Above this speed a move lasts a frame or two, and is drawn finished. */
const fastestAnimated = 8;
/** Boards that are out of sight wait this long to be drawn, so that those in sight come first. */
const idleMilliseconds = 500;

export interface Content {
  timeline: Timeline;
  captions: Captions;
}

export class Painter {
  readonly #view: View;
  readonly #cursor: Cursor;
  #content?: Content;
  #scene?: Scene & { move: number };
  #palette = palettes.light;
  #language: Language = 'en';
  /** The cell that the reader asked to have magnified. */
  #focused?: Cell;
  #side = 0;
  #visible = true;
  /** Whether the words and controls are up to date. */
  #worded = false;
  #frame = 0;
  #idle = 0;

  constructor(view: View, cursor: Cursor) {
    this.#view = view;
    this.#cursor = cursor;
    view.stage.onpointerdown = ({ clientX, clientY }) => {
      const { x, y } = view.canvas.getBoundingClientRect();
      const layout = new Layout(this.#side, this.#scene?.board.size ?? 1);
      this.#focused = layout.cellAt(clientX - x, clientY - y);
      this.update();
    };
  }

  get content(): Content | undefined {
    return this.#content;
  }

  set content(content: Content | undefined) {
    this.#content = content;
    this.#scene = undefined;
  }

  set visible(visible: boolean) {
    this.#visible = visible;
    this.update();
  }

  moved(): void {
    this.#focused = undefined;
    this.#worded = false;
  }

  resized(): void {
    this.#side = this.#view.side;
    this.render();
  }

  restyle(palette: Palette, language: Language): void {
    this.#palette = palette;
    this.#language = language;
    this.#view.showTheme(palette, language);
    this.update();
    clearTimeout(this.#idle);
    this.#idle = window.setTimeout(() => {
      if (!this.#visible || !this.#side) this.renderUnseen();
    }, idleMilliseconds);
  }

  /** Draws in the next frame. The frames go on only while something moves. */
  update(): void {
    const cursor = this.#cursor;
    const { canvas } = this.#view;
    this.#worded = false;
    if (this.#frame || !canvas.isConnected) return;
    let last = performance.now();
    const tick = (now: number): void => {
      const wasPlaying = cursor.playing;
      // After a stall, as in a hidden tab, play goes on from where it was.
      if (this.#visible) cursor.advance(Math.max(0, Math.min(now - last, 100)));
      last = now;
      this.#worded &&= cursor.playing === wasPlaying;
      this.render();
      this.#frame =
        cursor.busy && this.#visible && canvas.isConnected ? requestAnimationFrame(tick) : 0;
    };
    this.#frame = requestAnimationFrame(tick);
  }

  /** For paper and whole-page captures. A frame that is out of sight is not even told its size. */
  renderUnseen(): void {
    this.#side = this.#view.side;
    this.render(true);
  }

  render(withPicture = this.#visible): void {
    if (!this.#content) return;
    const cursor = this.#cursor;
    const { timeline, captions } = this.#content;
    if (!cursor.playing && prefersStillness()) cursor.shown = cursor.move;
    const move = Math.ceil(cursor.shown);
    if (this.#scene?.move !== move) this.#scene = { ...sceneOf(timeline, move), move };
    if (!this.#worded) {
      const sentence = sentenceFor(timeline, cursor.move, captions, this.#language);
      this.#view.showMove(timeline, cursor, sentence, this.#language);
      this.#worded = true;
    }
    if (!withPicture) return;
    const still = prefersStillness() || (cursor.playing && cursor.speed > fastestAnimated);
    const time = still ? 1 : cursor.shown - move + 1;
    this.#view.draw(this.#side, this.#scene, time, this.#palette, this.#focused);
  }

  stop(): void {
    clearTimeout(this.#idle);
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
  }
}
