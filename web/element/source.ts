/** Reads an element's attributes and children. */

import { decode, type Game, mistakeRows, parse, settingsFrom } from '../../wasm/engine.js';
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

  const settings = {
    rules: numberAttribute(host, 'rules') as Game['settings']['rules'],
    endingHeight: numberAttribute(host, 'ending-height'),
    turnLimit: numberAttribute(host, 'turn-limit'),
  };
  const code = host.getAttribute('code')?.split('#').pop()?.trim();
  const { game, move } = code ? decode(code) : parse(text, settings)[0];
  const mistakes = host
    .getAttribute('mistake')
    ?.match(/\S+/g)
    ?.map((id) => mistakeRows.indexOf(id));
  return {
    game: {
      board: game.board,
      settings: settingsFrom(settings, game.settings),
      mistakes: mistakes ?? game.mistakes,
    },
    move,
    captions,
  };
}
