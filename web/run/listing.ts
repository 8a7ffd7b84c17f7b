/** The code, with the lines of a move lit. */

import type { Listing } from '../../wasm/publish/recording.js';
import { make } from './dom.js';
import type { Light } from './lighting.js';
import { bestTop } from './scrolling.js';

function rowOf(text: string, line: number): HTMLElement {
  const code = text.trimStart();
  const indent = text.slice(0, text.length - code.length).replaceAll('\t', '    ');
  const source = make('span', 'source', make('span', 'indent', indent), code);
  const row = make(
    'div',
    'line',
    make('span', 'number', `${line}`),
    make('span', 'text', source, make('span', 'values', make('span'))),
  );
  row.style.setProperty('--indent', `${indent.length}`);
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
      Object.assign(row?.querySelector('.values span') ?? {}, {
        textContent: values,
        title: values,
      });
    }
    this.#lights = lights;
    this.#box.classList.toggle('lit', lights.size > 0);
    this.reveal();
  }

  /** Scrolls the code alone, never the page. */
  reveal(lights = this.#lights): void {
    const spans = [...lights].flatMap(([line, { kind }]) => {
      const row = this.#rows.get(line);
      return row ? { kind, top: row.offsetTop, bottom: row.offsetTop + row.offsetHeight } : [];
    });
    const { scrollTop, clientHeight } = this.#box;
    const lineHeight = Number.parseFloat(getComputedStyle(this.#box).lineHeight);
    this.#box.scrollTop = bestTop(spans, clientHeight, scrollTop, lineHeight);
  }

  /** Brings a line into sight, and draws the eye to it. */
  point(line: number): void {
    this.reveal(new Map(this.#lights).set(line, { kind: 'current' }));
    this.#rows.get(line)?.animate({ backgroundColor: 'var(--mover)', offset: 0 }, 900);
  }
}
