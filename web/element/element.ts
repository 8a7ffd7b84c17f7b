import { loadEngine, type MoveRecord } from '../../wasm/api/engine.js';
import { Timeline } from '../../wasm/api/timeline.js';
import { InputError } from '../../wasm/messages/problems.js';
import { both } from '../../wasm/messages/text.js';
import { palettes } from '../board/palette.js';
import type { Captions } from '../board/sentence.js';
import { handleKey } from './controls.js';
import { Cursor } from './cursor.js';
import { Painter } from './painter.js';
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
/** In moves' time: how long play stays on a caption, on its opening, and before it loops. */
const readingRest = 2;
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
  readonly #painter = new Painter(this.#view, this.#cursor);
  #failure?: Error;
  #loading = Promise.resolve();
  #stale = true;
  /** Whether `show` gave the game, which then outranks the markup. */
  #given = false;
  /** A move that was set before the game had loaded. */
  #wanted?: number;
  #markupWhenRemoved?: string;
  #printing = false;
  #unwatch?: () => void;

  constructor() {
    super();
    this.addEventListener('keydown', (event) => handleKey(event, this));
  }

  /** Resolves once the current markup is on show, or its error is. */
  get ready(): Promise<void> {
    // One turn of the microtask queue lets a change that was just made be noticed.
    return Promise.resolve().then(() => this.#loading);
  }

  /** The turn on which the game ends, or -1. NaN until ready, and after an error. */
  get answer(): number {
    return this.timeline?.answer ?? Number.NaN;
  }

  /** How many moves the game has. */
  get length(): number {
    return this.timeline?.length ?? 0;
  }

  get timeline(): Timeline | undefined {
    return this.#painter.content?.timeline;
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
    this.#painter.update();
  }

  play(): void {
    this.#cursor.play();
    this.#painter.update();
  }

  pause(): void {
    this.#cursor.playing = false;
    this.#painter.update();
  }

  /** Forwards, or backwards if negative. */
  step(moves = 1): void {
    this.#cursor.go(this.move + moves, true);
    this.#painter.update();
  }

  /** To the end of a later turn, or of an earlier one if negative. */
  stepTurn(turns = 1): void {
    const pieces = this.timeline?.movesPerTurn ?? 1;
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
      onSize: () => this.#painter.resized(),
      onPrint: (printing) => {
        this.#printing = printing;
        this.#restyle();
        this.#painter.renderUnseen();
      },
      onVisible: (visible) => {
        this.#painter.visible = visible;
      },
    });
    if (this.#stale || this.#markupWhenRemoved !== this.innerHTML) this.#reload();
    this.#restyle();
  }

  disconnectedCallback(): void {
    this.#unwatch?.();
    this.#markupWhenRemoved = this.innerHTML;
    this.#painter.stop();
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
      this.#painter.content = this.#wanted = undefined;
      this.#cursor.playing = false;
      this.#failure = error;
      this.#restyle();
    });
  }

  #open(timeline: Timeline, move: number, captions: Captions): void {
    const cursor = this.#cursor;
    this.#painter.content = { timeline, captions };
    this.#stale = false;
    this.#failure = this.#wanted = undefined;
    cursor.first = timeline.clamp(numberAttribute(this, 'from') ?? 0);
    cursor.last = Math.max(
      cursor.first,
      timeline.clamp(numberAttribute(this, 'to') ?? timeline.length),
    );
    cursor.go(move);
    this.#view.scrubber.showHeights(timeline, cursor);
    this.#view.makeRoomFor(captions);
    this.#restyle();
    this.#painter.render();
  }

  #autoplay(): void {
    if (!this.hasAttribute('autoplay') || prefersStillness()) return;
    this.play();
    this.#cursor.rest = readingRest;
  }

  #moved(): void {
    const { move, last, loop } = this.#cursor;
    const { timeline, captions } = this.#painter.content ?? {};
    this.#cursor.rest = captions?.has(move) || (loop && move === last) ? readingRest : 0;
    this.#painter.moved();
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
    const language = languageAround(this);
    if (this.isConnected) {
      keepWidth(this);
      nameUnlessNamed(this, defaultName, language);
    }
    this.#view.showError(
      failure instanceof InputError ? failure.in(language) : (failure?.message ?? ''),
    );
    this.#painter.restyle(palettes[this.#printing ? 'light' : themeOf(this)], language);
  }
}
