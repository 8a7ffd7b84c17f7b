/** The strip of right and wrong moves, and the buttons under it. */

import { both, type Language, type Text } from '../../wasm/messages/text.js';
import type { Recording } from '../../wasm/publish/recording.js';
import { pause, play, type Transport } from '../element/controls.js';
import type { Cursor } from '../element/cursor.js';
import { Scrubber } from '../element/scrubber.js';
import { make } from './dom.js';
import { type Place, placeBeside } from './lighting.js';

export interface LineTransport extends Transport {
  stepLine(way: 1 | -1): void;
}

interface Stepper {
  unit: 'move' | 'line';
  way: 1 | -1;
  label: Text;
  key: string;
  icon: string;
}

const units = { move: both('Move', '이동'), line: both('Line', '줄') };

const steppers: Stepper[] = [
  {
    unit: 'move',
    way: -1,
    label: both('Previous move', '이전 이동'),
    key: '←',
    icon: 'M15 7l-7 5 7 5z',
  },
  {
    unit: 'line',
    way: -1,
    label: both('Previous line', '이전 줄'),
    key: '↑',
    icon: 'M7 15l5-6 5 6',
  },
  { unit: 'line', way: 1, label: both('Next line', '다음 줄'), key: '↓', icon: 'M7 9l5 6 5-6' },
  { unit: 'move', way: 1, label: both('Next move', '다음 이동'), key: '→', icon: 'M9 7l7 5-7 5z' },
];

function buttonFor(className: string, icon: string, act: () => void): HTMLButtonElement {
  const button = make('button', className);
  button.innerHTML = `<svg aria-hidden=true viewBox="0 0 24 24"><path d="${icon}"/></svg><span></span>`;
  button.onclick = act;
  return button;
}

export class ControlsView {
  readonly #scrubber: Scrubber;
  readonly #strip = make('div', 'strip');
  readonly #play: HTMLButtonElement;
  readonly #steppers: Map<Stepper, HTMLButtonElement>;

  constructor(
    private readonly box: HTMLElement,
    run: LineTransport,
  ) {
    const track = make('div', 'scrubber');
    this.#scrubber = new Scrubber(track, run);
    track.append(this.#strip);
    this.#play = buttonFor('play', play.icon, () => play.act(run));
    this.#steppers = new Map(
      steppers.map((stepper) => {
        const { unit, way, icon } = stepper;
        const act = () => (unit === 'move' ? run.step(way) : run.stepLine(way));
        return [stepper, buttonFor(`by-${unit} ${way > 0 ? 'on' : 'back'}`, icon, act)];
      }),
    );
    const buttons = [...this.#steppers.values()];
    buttons.splice(2, 0, this.#play);
    box.append(track, make('div', 'buttons', ...buttons));
  }

  show({ moments }: Recording, language: Language): void {
    const marks = moments.map(({ isRight }) =>
      make('i', isRight === undefined ? '' : isRight ? 'right' : 'wrong'),
    );
    this.#strip.replaceChildren(...marks);
    this.#strip.classList.toggle('dense', marks.length > 60);
    this.box.style.setProperty('--moments', `${marks.length}`);
    for (const [{ unit, label, key }, button] of this.#steppers) {
      button.hidden = unit === 'line' && !moments.some(({ steps }) => steps.length > 0);
      button.title = `${label[language]} (${key})`;
      button.setAttribute('aria-label', label[language]);
      button.lastElementChild?.replaceChildren(units[unit][language]);
    }
  }

  showPlace(recording: Recording, place: Place, cursor: Cursor, language: Language): void {
    this.#scrubber.showMove(cursor, language);
    const { label, icon } = cursor.playing ? pause : play;
    this.#play.setAttribute('aria-label', label[language]);
    this.#play.querySelector('path')?.setAttribute('d', icon);
    for (const [{ unit, way }, button] of this.#steppers) {
      const isSpent =
        unit === 'move'
          ? cursor.move === (way > 0 ? cursor.last : cursor.first)
          : !placeBeside(recording, place, way);
      button.setAttribute('aria-disabled', `${isSpent}`);
    }
  }
}
