import { type Cell, loadEngine, type MoveRecord } from '../../wasm/api/engine.js';
import { Timeline } from '../../wasm/api/timeline.js';
import { InputError } from '../../wasm/messages/problems.js';
import { both, type Language } from '../../wasm/messages/text.js';
import { type Scene, sceneOf } from '../board/draw.js';
import { Layout } from '../board/layout.js';
import { palettes } from '../board/palette.js';
import { type Captions, sentenceFor } from '../board/sentence.js';
import { handleKey } from './controls.js';
import { Cursor } from './cursor.js';
import { numberAttribute, readSource } from './source.js';
import {
  keepWidth,
  languageAround,
  nameUnlessNamed,
  prefersStillness,
  themeOf,
  watch,
} from './surroundings.js';
import { View } from './view.js';

export type BoardMoveEvent = CustomEvent<{ move: number; readonly record: MoveRecord | undefined }>;

const gameAttributes = [
  'code',
  'rules',
  'ending-height',
  'turn-limit',
  'mistake',
  'from',
  'to',
  'autoplay',
];
/** Above this speed a move lasts a frame or two, and is drawn finished. */
const fastestAnimated = 8;
/** In moves' time: how long play stays on a caption, on its opening, and before it loops. */
const readingRest = 2;
/** Boards that are out of sight wait this long to be drawn, so that those in sight come first. */
const idleMilliseconds = 500;
const defaultName = both('New Game 2, move by move', '새로운 게임 2 시뮬레이션');

// A server-side render imports this file where there is no DOM.
const Base = globalThis.HTMLElement ?? Object;

/** `<newgame2-board>`. docs/embedding.md lists its attributes, properties and events. */
export class BoardElement extends Base {
  static readonly observedAttributes = [
    ...gameAttributes,
    'move',
    'loop',
    'speed',
    'theme',
    'lang',
  ];

  readonly #view = new View(this);
  readonly #cursor = new Cursor(() => this.#moved());
  #current?: Timeline;
  #failure?: Error;
  #captions: Captions = new Map();
  #loading = Promise.resolve();
  #stale = true;
  /** Whether `show` gave the game, which then outranks the markup. */
  #given = false;
  /** A move that was set before the game had loaded. */
  #wanted?: number;
  #markupWhenRemoved?: string;

  #scene?: Scene & { move: number };
  #palette = palettes.light;
  #language: Language = 'en';
  #focused?: Cell;
  #side = 0;
  #visible = true;
  #printing = false;
  #worded = false;
  #frame = 0;
  #idle = 0;
  #unwatch?: () => void;

  constructor() {
    super();
    this.addEventListener('keydown', (event) => handleKey(event, this));
    this.#view.stage.onpointerdown = ({ clientX, clientY }) => {
      const { x, y } = this.#view.canvas.getBoundingClientRect();
      this.#focused = new Layout(this.#side, this.#scene?.board.size ?? 1).cellAt(
        clientX - x,
        clientY - y,
      );
      this.#update();
    };
  }

  /** Resolves once the current markup is on show, or its error is. */
  get ready(): Promise<void> {
    // One turn of the microtask queue lets a change that was just made be noticed.
    return Promise.resolve().then(() => this.#loading);
  }

  /** The turn on which the game ends, or -1. NaN until ready, and after an error. */
  get answer(): number {
    return this.#current?.answer ?? Number.NaN;
  }

  /** How many moves the game has. */
  get length(): number {
    return this.#current?.length ?? 0;
  }

  get timeline(): Timeline | undefined {
    return this.#current;
  }

  get error(): Error | undefined {
    return this.#failure;
  }

  get playing(): boolean {
    return this.#cursor.playing;
  }

  /** How many moves have been played. */
  get move(): number {
    return this.#wanted ?? this.#cursor.move;
  }

  set move(move: number) {
    if (this.#stale) this.#wanted = Number(move);
    this.#cursor.go(move);
    this.#update();
  }

  play(): void {
    this.#cursor.play();
    this.#update();
  }

  pause(): void {
    this.#cursor.playing = false;
    this.#update();
  }

  /** Forwards, or backwards if negative. */
  step(moves = 1): void {
    this.#cursor.go(this.move + moves, true);
    this.#update();
  }

  /** To the end of a later turn, or of an earlier one if negative. */
  stepTurn(turns = 1): void {
    const pieces = this.#current?.movesPerTurn ?? 1;
    this.move = ((turns > 0 ? Math.floor : Math.ceil)(this.move / pieces) + turns) * pieces;
  }

  /** Shows a timeline made with `play()`, in place of the markup's game. */
  show(timeline: Timeline, move = 0, captions: Captions = new Map()): void {
    this.#given = true;
    this.#open(timeline, move, captions);
    this.#autoplay();
  }

  connectedCallback(): void {
    if (!this.hasAttribute('tabindex')) this.tabIndex = 0;
    this.setAttribute('role', 'group');
    // A script may have set this before the element was defined.
    if (Object.hasOwn(this, 'move')) {
      this.#wanted = this.move;
      Reflect.deleteProperty(this, 'move');
    }
    this.#unwatch = watch(this, this.#view, {
      onContent: () => this.#reload(),
      onLooks: () => this.#restyle(),
      onSize: () => {
        this.#side = this.#view.side;
        this.#render();
      },
      onPrint: (printing) => {
        this.#printing = printing;
        this.#restyle();
        this.#renderUnseen();
      },
      onVisible: (visible) => {
        this.#visible = visible;
        this.#update();
      },
    });
    if (this.#stale || this.#markupWhenRemoved !== this.innerHTML) this.#reload();
    this.#restyle();
  }

  disconnectedCallback(): void {
    this.#unwatch?.();
    this.#markupWhenRemoved = this.innerHTML;
    clearTimeout(this.#idle);
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
  }

  attributeChangedCallback(name: string, before: string | null, value: string | null): void {
    if (before === value) return;
    this.#cursor.loop = this.hasAttribute('loop');
    this.#cursor.speed = Math.min(Math.abs(numberAttribute(this, 'speed') || 1), 1000);
    if (gameAttributes.includes(name)) this.#reload();
    else if (name !== 'move') this.#restyle();
    else if (!this.#stale) this.move = Number(value);
  }

  #reload(): void {
    if (this.#given) return;
    this.#stale = true;
    this.#loading = (async () => {
      await loadEngine();
      // The parser may not have reached the children yet.
      if (document.readyState === 'loading' && !this.nextSibling) {
        await new Promise((parsed) => document.addEventListener('DOMContentLoaded', parsed));
      }
      if (!this.#stale) return;
      const { game, move, captions } = readSource(this);
      this.#open(
        new Timeline(game),
        this.#wanted ?? numberAttribute(this, 'move') ?? move,
        captions,
      );
      this.#autoplay();
    })().catch((error: Error) => {
      this.#stale = false;
      this.#current = this.#scene = this.#wanted = undefined;
      this.#cursor.playing = false;
      this.#failure = error;
      this.#restyle();
    });
  }

  #open(timeline: Timeline, move: number, captions: Captions): void {
    const cursor = this.#cursor;
    this.#current = timeline;
    this.#captions = captions;
    this.#stale = false;
    this.#failure = this.#scene = this.#wanted = undefined;
    cursor.first = timeline.clamp(numberAttribute(this, 'from') ?? 0);
    cursor.last = Math.max(
      cursor.first,
      timeline.clamp(numberAttribute(this, 'to') ?? timeline.length),
    );
    cursor.go(move);
    this.#view.scrubber.showHeights(timeline, cursor);
    this.#view.makeRoomFor(captions);
    this.#restyle();
    this.#render();
  }

  #autoplay(): void {
    if (!this.hasAttribute('autoplay') || prefersStillness()) return;
    this.play();
    this.#cursor.rest = readingRest;
  }

  #moved(): void {
    const { move, last, loop } = this.#cursor;
    this.#cursor.rest = this.#captions.has(move) || (loop && move === last) ? readingRest : 0;
    const timeline = this.#current;
    this.#focused = undefined;
    this.#worded = false;
    const detail = {
      move,
      get record() {
        return timeline?.record(move);
      },
    };
    this.dispatchEvent(new CustomEvent('move', { detail, bubbles: true }));
  }

  #restyle(): void {
    const failure = this.#failure;
    this.#palette = palettes[this.#printing ? 'light' : themeOf(this)];
    this.#language = languageAround(this);
    if (this.isConnected) {
      keepWidth(this);
      nameUnlessNamed(this, defaultName, this.#language);
    }
    this.#view.showTheme(this.#palette, this.#language);
    this.#view.showError(
      failure instanceof InputError ? failure.in(this.#language) : (failure?.message ?? ''),
    );
    this.#update();
    clearTimeout(this.#idle);
    this.#idle = window.setTimeout(() => {
      if (!this.#visible || !this.#side) this.#renderUnseen();
    }, idleMilliseconds);
  }

  /** For paper and whole-page captures. A frame that is out of sight is not even told its size. */
  #renderUnseen(): void {
    this.#side = this.#view.side;
    this.#render(true);
  }

  /** Any number of changes make one redraw. The frames go on only while something moves. */
  #update(): void {
    this.#worded = false;
    if (this.#frame || !this.isConnected) return;
    let last = performance.now();
    const tick = (now: number): void => {
      const cursor = this.#cursor;
      const wasPlaying = cursor.playing;
      // After a stall, as in a hidden tab, play goes on from where it was.
      if (this.#visible) cursor.advance(Math.max(0, Math.min(now - last, 100)));
      last = now;
      this.#worded &&= cursor.playing === wasPlaying;
      this.#render();
      this.#frame =
        cursor.busy && this.#visible && this.isConnected ? requestAnimationFrame(tick) : 0;
    };
    this.#frame = requestAnimationFrame(tick);
  }

  #render(wanted = this.#visible): void {
    const cursor = this.#cursor;
    const current = this.#current;
    if (!current) return;
    if (!cursor.playing && prefersStillness()) cursor.shown = cursor.move;
    const move = Math.ceil(cursor.shown);
    if (this.#scene?.move !== move) this.#scene = { ...sceneOf(current, move), move };
    if (!this.#worded) {
      const sentence = sentenceFor(current, cursor.move, this.#captions, this.#language);
      this.#view.showMove(current, cursor, sentence, this.#language);
      this.#worded = true;
    }
    const still = prefersStillness() || (cursor.playing && cursor.speed > fastestAnimated);
    if (wanted)
      this.#view.draw(
        this.#side,
        this.#scene,
        still ? 1 : cursor.shown - move + 1,
        this.#palette,
        this.#focused,
      );
  }
}
