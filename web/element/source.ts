/** Reads an element's attributes and children. */

import { decode, type Game, parse, withOptions } from '../../wasm/api/engine.js';
import type { Captions } from '../board/sentence.js';

export interface Source {
  game: Game;
  /** The move that a link opens on. */
  move: number;
  captions: Captions;
}

export const numberAttribute = (element: Element, name: string): number | undefined => {
  const text = element.getAttribute(name);
  return text ? Number(text) : undefined;
};

/** Throws `InputError`. */
export function readSource(host: Element): Source {
  const captions = new Map<number, string>();
  // Blog editors break lines with <br> and <p>, so every element counts as a line break.
  const textOf = (node: Node): string => {
    if (node instanceof Text) return node.data;
    if (!(node instanceof Element)) return '';
    const move = numberAttribute(node, 'data-move');
    if (move === undefined) return `${[...node.childNodes].map(textOf).join('')}\n`;
    captions.set(move, node.textContent.trim());
    return '';
  };
  const text = [...host.childNodes].map(textOf).join('');

  const options = {
    rules: numberAttribute(host, 'rules') as Game['settings']['rules'],
    endingHeight: numberAttribute(host, 'ending-height'),
    turnLimit: numberAttribute(host, 'turn-limit'),
    mistakes: host.getAttribute('mistake')?.match(/\S+/g) ?? undefined,
  };
  const code = host.getAttribute('code')?.split('#').pop()?.trim();
  const { game, move } = code ? decode(code) : parse(text, options)[0];
  return { game: withOptions(game, options), move, captions };
}
