import { both, type Language, type Text } from '../../wasm/messages/text.js';
import {
  damagedText,
  lastMoveOf,
  type Recording,
  UnreadableRecording,
  unpackRecording,
} from '../../wasm/publish/recording.js';
import { palettes, type Theme } from '../board/palette.js';
import { handleKey } from '../element/controls.js';
import { Cursor } from '../element/cursor.js';
import {
  languageAround,
  nameUnlessNamed,
  prefersStillness,
  themeOf,
  watch,
} from '../element/surroundings.js';
import { isPlayed, momentAt, type Place, placeBeside, scenesAt } from './lighting.js';
import { View } from './view.js';

const defaultName = both('Code and its game, move by move', '코드와 게임 진행');
const lineKeys: Record<string, 1 | -1> = { ArrowUp: -1, ArrowDown: 1 };
/** In moves' time: how long play stays on a wrong move. */
const faultRest = 2;
/** Lines take longer to read than a board does. */
const playingSpeed = 0.7;

/** `<newgame2-run>`. docs/embedding.md lists its attributes, properties and events. */
export class RunElement extends HTMLElement {
  static readonly observedAttributes = ['recording', 'theme', 'lang', 'no-code'];

  readonly #view = new View(this);
  readonly #cursor = new Cursor(() => this.#moved());
  #recording?: Recording;
  #failure?: Text;
  /** Which of the move's lines is current, if one is. */
  #step?: number;
  #theme: Theme = 'light';
  #language: Language = 'en';
  #printing = false;
  #frame = 0;
  #unwatch?: () => void;

  constructor() {
    super();
    this.#cursor.speed = playingSpeed;
    this.addEventListener('keydown', (event) => this.#onKey(event));
  }

  /** How many moves have been played. */
  get move(): number {
    return this.#cursor.move;
  }

  set move(move: number) {
    this.#go({ move });
  }

  /** The number of the last recorded move. */
  get length(): number {
    return this.#cursor.last;
  }

  get playing(): boolean {
    return this.#cursor.playing;
  }

  play(): void {
    this.#step = undefined;
    this.#cursor.play();
    this.#update();
  }

  pause(): void {
    this.#cursor.playing = false;
    this.#update();
  }

  step(moves = 1): void {
    this.#go({ move: this.move + moves }, true);
  }

  stepTurn(turns = 1): void {
    const pieces = this.#recording?.board.pieces.length ?? 1;
    this.move = ((turns > 0 ? Math.floor : Math.ceil)(this.move / pieces) + turns) * pieces;
  }

  stepLine(way: 1 | -1 = 1): void {
    if (!this.#recording) return;
    const place = placeBeside(this.#recording, this.#place, way);
    if (!place) return;
    this.#go(place);
    // Stepping on by lines, the pieces travel when the move's last line has run.
    if (way < 0 || !isPlayed(this.#recording, place)) return;
    this.#cursor.shown = place.move - 1;
    this.#update();
  }

  /** To the next time that this move runs the line, if it does. */
  goToLine(line: number): void {
    const steps = this.#recording ? momentAt(this.#recording, this.move).steps : [];
    const visits = steps.flatMap((step, index) => (step.line === line ? index : []));
    const step = visits.find((visit) => visit > (this.#step ?? -1)) ?? visits[0];
    if (step !== undefined) this.#go({ move: this.move, step });
  }

  /** In place of the attribute's recording. */
  show(recording: Recording, move = recording.opening): void {
    this.#recording = recording;
    this.#failure = this.#step = undefined;
    Object.assign(this.#cursor, { first: recording.first, last: lastMoveOf(recording) });
    this.#cursor.go(move);
    this.#rebuild();
  }

  connectedCallback(): void {
    if (!this.hasAttribute('tabindex')) this.tabIndex = 0;
    this.setAttribute('role', 'group');
    this.#unwatch = watch(this, this.#view, {
      onContent: () => {},
      onLooks: () => this.#restyle(),
      onSize: () => {
        this.#draw();
        this.#view.listing.reveal();
      },
      onVisible: (visible) => !visible && this.playing && this.pause(),
      onPrint: (printing) => {
        this.#printing = printing;
        this.#restyle();
      },
    });
    this.#restyle();
  }

  disconnectedCallback(): void {
    this.#unwatch?.();
    this.pause();
  }

  attributeChangedCallback(name: string, _: string | null, value: string | null): void {
    if (name === 'recording') void this.#load(value ?? '');
    else if (name === 'no-code') this.#rebuild();
    else this.#restyle();
  }

  get #place(): Place {
    return { move: this.move, step: this.#step };
  }

  async #load(packed: string): Promise<void> {
    try {
      const recording = await unpackRecording(packed);
      if (packed === this.getAttribute('recording')) this.show(recording);
    } catch (error) {
      if (packed !== this.getAttribute('recording')) return;
      this.#recording = undefined;
      this.#failure = error instanceof UnreadableRecording ? error.text : damagedText;
      this.#rebuild();
    }
  }

  #onKey(event: KeyboardEvent): void {
    const way = lineKeys[event.key];
    const isPlain = !(event.shiftKey || event.ctrlKey || event.metaKey || event.altKey);
    if (way && isPlain && this.#recording?.listing) {
      event.preventDefault();
      this.stepLine(way);
    } else {
      handleKey(event, this);
    }
  }

  #go({ move, step }: Place, animate = false): void {
    this.#cursor.go(move, animate);
    this.#step = step;
    this.#update();
  }

  #moved(): void {
    const { move } = this;
    this.#step = undefined;
    if (this.#recording && momentAt(this.#recording, move).isRight === false)
      this.#cursor.rest = faultRest;
    this.dispatchEvent(new CustomEvent('move', { bubbles: true, detail: { move } }));
  }

  #restyle(): void {
    const language = languageAround(this);
    const isReworded = language !== this.#language;
    this.#language = language;
    this.#theme = this.#printing ? 'light' : themeOf(this);
    this.#view.showTheme(this.#theme, language);
    if (this.isConnected) nameUnlessNamed(this, defaultName, language);
    if (isReworded) this.#rebuild();
    else this.#draw();
  }

  #rebuild(): void {
    this.#view.showError(this.#failure?.[this.#language]);
    this.#view.show(this.#recording, this.#language);
    this.#update();
  }

  #update(): void {
    if (this.#recording)
      this.#view.showPlace(this.#recording, this.#place, this.#cursor, this.#language);
    this.#draw();
    cancelAnimationFrame(this.#frame);
    if (this.#cursor.busy) this.#animate(performance.now());
  }

  #animate(last: number): void {
    this.#frame = requestAnimationFrame((now) => {
      const { move, playing } = this.#cursor;
      // After a stall, as in a hidden tab, play goes on from where it was.
      this.#cursor.advance(Math.max(0, Math.min(now - last, 100)));
      if (move !== this.move || playing !== this.playing) return this.#update();
      this.#draw();
      if (this.#cursor.busy) this.#animate(now);
    });
  }

  #draw(): void {
    if (!this.#recording) return;
    const shown = prefersStillness() ? this.move : this.#cursor.shown;
    const move = Math.ceil(shown);
    const scenes = scenesAt(this.#recording, { move, step: this.#step });
    this.#view.boards.draw(scenes, shown - move + 1, palettes[this.#theme]);
  }
}
