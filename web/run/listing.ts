/** The code, with the lines of a move lit. */

import type { Listing } from '../../wasm/publish/recording.js';
import { make } from './dom.js';
import { type Light, linesInPlay } from './lighting.js';

function rowOf(text: string, line: number): HTMLElement {
  const code = text.trimStart();
  const indent = text.slice(0, text.length - code.length).replaceAll('\t', '    ');
  const source = make('span', 'source', make('span', 'indent', indent), code);
  source.style.setProperty('--indent', `${indent.length}`);
  const row = make(
    'div',
    'line',
    make('span', 'number', `${line}`),
    make('span', 'text', source, make('span', 'values')),
  );
  row.dataset.line = `${line}`;
  return row;
}

export class ListingView {
  readonly #box: HTMLElement;
  #rows = new Map<number, HTMLElement>();
  #lights = new Map<number, Light>();

  constructor(box: HTMLElement, onPick: (line: number) => void) {
    this.#box = box;
    box.onclick = ({ target }) => {
      const row = (target as Element).closest<HTMLElement>('.line');
      if (row && !getSelection()?.toString()) onPick(Number(row.dataset.line));
    };
  }

  show({ firstLine, lines }: Pick<Listing, 'firstLine' | 'lines'>): void {
    this.#rows = new Map(
      lines.map((text, index) => [firstLine + index, rowOf(text, firstLine + index)]),
    );
    this.#box.replaceChildren(make('div', 'lines', ...this.#rows.values()));
    this.#box.style.setProperty('--digits', `${`${firstLine + lines.length - 1}`.length}`);
  }

  light(lights: Map<number, Light>): void {
    for (const line of [...this.#lights.keys(), ...lights.keys()]) {
      const row = this.#rows.get(line);
      const { kind = '', values = '' } = lights.get(line) ?? {};
      row?.setAttribute('class', `line ${kind}`);
      Object.assign(row?.querySelector('.values') ?? {}, { textContent: values, title: values });
    }
    this.#lights = lights;
    this.#box.classList.toggle('lit', lights.size > 0);
    this.reveal();
  }

  /** Scrolls the code alone, never the page, and only if the lines are out of sight. */
  reveal(lines = linesInPlay(this.#lights)): void {
    const [first, last] = lines?.map((line) => this.#rows.get(line)) ?? [];
    if (!first || !last) return;
    const { scrollTop, clientHeight } = this.#box;
    const top = first.offsetTop - first.offsetHeight;
    const bottom = last.offsetTop + 2 * last.offsetHeight;
    if (top < scrollTop || bottom > scrollTop + clientHeight)
      this.#box.scrollTop = Math.min(top, (top + bottom - clientHeight) / 2);
  }
}
