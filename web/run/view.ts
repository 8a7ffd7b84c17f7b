/** The element's shadow tree. */

import { both, type Language, type Text } from '../../wasm/messages/text.js';
import type { Recording } from '../../wasm/publish/recording.js';
import { fontFamily, monoFamily, palettes, type Theme } from '../board/palette.js';
import type { Cursor } from '../element/cursor.js';
import { BoardsView } from './boards.js';
import { ControlsView, type LineTransport } from './controls.js';
import { make, worded } from './dom.js';
import layoutCss from './layout.shadow.css';
import { lightsAt, lineName, momentAt, type Place, scenesAt } from './lighting.js';
import { ListingView } from './listing.js';
import listingCss from './listing.shadow.css';
import partsCss from './parts.shadow.css';

const markup = `<div class=gauge></div><div class=root><p class=error role=alert></p><div class=run>
<div class=story><p class=headline></p><div class=details></div>
<div class=boards></div><div class=sentence></div><div class=controls></div><div class=advice></div></div>
<div class=code><div class=listing role=group tabindex=0></div>
<p class=legend></p></div></div></div>`;

const listingNames = { source: both('Code', '코드'), output: both('Output', '출력') };

let sheet: CSSStyleSheet | undefined;

interface Run extends HTMLElement, LineTransport {
  goToLine(line: number): void;
}

function sentenceAt(recording: Recording, place: Place, language: Language): HTMLElement {
  const { frames, sentence, fault, steps } = momentAt(recording, place.move);
  const step = steps[place.step ?? -1];
  if (step) {
    const { turn, piece } = frames[0]?.record ?? {};
    const count = `${(place.step ?? 0) + 1} / ${steps.length}`;
    const when = both(`Turn ${turn}, piece ${piece}`, `${turn}턴, ${piece}번 말`)[language];
    const line = make('b', '', lineName(step.line)[language]);
    const values = step.values ? make('code', '', step.values) : '';
    return make('p', '', `${when} (${count}) · `, line, ' ', values);
  }
  // The headline already says what is wrong with the opening move.
  const isTold = recording.headline && place.move === recording.opening;
  const lead = make('b', 'fault', ...worded(isTold ? '' : fault?.[language]));
  return make('p', '', lead, ' ', ...worded(sentence[language]));
}

export class View {
  readonly stage: HTMLElement;
  /** An empty box that the host page's text colour reaches. */
  readonly gauge: HTMLElement;
  readonly boards: BoardsView;
  readonly listing: ListingView;
  readonly #controls: ControlsView;
  readonly #shadow: ShadowRoot;

  constructor(private readonly run: Run) {
    this.#shadow = run.attachShadow({ mode: 'open' });
    this.#shadow.innerHTML = markup;
    if (!sheet) {
      sheet = new CSSStyleSheet();
      sheet.replaceSync(layoutCss + partsCss + listingCss);
    }
    this.#shadow.adoptedStyleSheets = [sheet];
    this.stage = this.#part('.root');
    this.gauge = this.#part('.gauge');
    this.boards = new BoardsView(this.#part('.boards'));
    this.listing = new ListingView(this.#part('.listing'), (line) => run.goToLine(line));
    this.#controls = new ControlsView(this.#part('.controls'), run);
  }

  showTheme(theme: Theme, language: Language): void {
    const { stage } = this;
    stage.lang = language;
    stage.style.colorScheme = theme;
    for (const [name, value] of Object.entries({
      ...palettes[theme],
      font: fontFamily,
      mono: monoFamily,
    }))
      stage.style.setProperty(`--${name}`, value);
  }

  showError(message = ''): void {
    this.#part('.error').textContent = message;
  }

  /** All that stays the same from move to move. */
  show(recording: Recording | undefined, language: Language): void {
    const run = this.#part('.run');
    run.hidden = !recording;
    if (!recording) return;
    const { titles, listing, headline, details = [], advice = [], legend } = recording;
    const say = (text?: Text) => worded(text?.[language]);
    run.dataset.games = `${titles.length}`;
    run.classList.toggle('listed', !!listing && !this.run.hasAttribute('no-code'));

    const blamed = listing?.kind === 'source' ? listing.blamed : [];
    const [likeliest, ...others] = blamed.map((line) => this.#link(recording, line, language));
    const headed = headline ? [likeliest ? [likeliest, ' '] : [], say(headline)].flat() : [];
    this.#part('.headline').replaceChildren(...headed);
    const also = others.length
      ? [make('p', 'also', both('Also look at', '함께 볼 곳:')[language], ' ', ...others)]
      : [];
    this.#part('.details').replaceChildren(
      ...details.map((detail) => make('p', '', ...say(detail), ' ')),
      ...also,
    );
    this.#part('.advice').replaceChildren(
      ...advice.map(({ what, fix }) =>
        make('p', '', make('b', '', ...say(what)), ' ', ...say(fix)),
      ),
    );
    this.#part('.legend').replaceChildren(...say(legend));
    this.#part('.listing').ariaLabel = listingNames[listing?.kind ?? 'source'][language];
    this.listing.show(listing ?? { firstLine: 1, lines: [] });
    this.boards.show(recording, language);
    this.#controls.show(recording, language);
  }

  showPlace(recording: Recording, place: Place, cursor: Cursor, language: Language): void {
    const { frames } = momentAt(recording, place.move);
    const box = this.#part('.sentence');
    box.setAttribute('aria-live', cursor.playing ? 'off' : 'polite');
    box.replaceChildren(sentenceAt(recording, place, language));
    this.boards.describe(frames, scenesAt(recording, place), language);
    this.#controls.showPlace(recording, place, cursor, language);
    this.listing.light(lightsAt(recording, place));
  }

  /** Leads back to the opening move, with the line in sight. */
  #link({ opening }: Recording, line: number, language: Language): HTMLElement {
    const button = make('button', 'to-line', lineName(line)[language]);
    button.onclick = () => {
      this.run.move = opening;
      this.listing.point(line);
    };
    return button;
  }

  #part(selector: string): HTMLElement {
    return this.#shadow.querySelector(selector) as HTMLElement;
  }
}
