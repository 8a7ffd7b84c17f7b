/** A game as a figure in someone's post. */

import { encode, type Game } from '../api/engine.js';
import { both, type Language } from '../messages/text.js';
import { escaped } from './html.js';

/** What is left out is as the element has it by default. */
export interface Figure {
  game: Game;
  /** The move to open on. */
  move: number;
  from?: number;
  to?: number;
  autoplay?: boolean;
  loop?: boolean;
  theme?: 'light' | 'dark';
  lang?: Language;
  controls?: 'basic' | 'none';
  /** Whether readers may change the board, which only the frame view offers. */
  editable?: boolean;
  captions?: ReadonlyMap<number, string>;
}

export const figureTitle = both('New Game 2, move by move', '새로운 게임 2 시뮬레이션');

export function attributesOf(figure: Figure): [name: string, value: string][] {
  const { from, to, autoplay, loop, theme, lang, controls } = figure;
  return Object.entries({ from, to, autoplay, loop, theme, lang, controls })
    .filter(([, value]) => value !== undefined && value !== false)
    .map(([name, value]) => [name, value === true ? '' : `${value}`]);
}

/** On one line, because Markdown and blog editors add paragraphs to anything longer. */
export function elementMarkup(figure: Figure, ...flags: string[]): string {
  const attributes = [['code', encode(figure.game, figure.move)], ...attributesOf(figure)].map(
    ([name, value]) => (value ? `${name}="${escaped(value)}"` : name),
  );
  const captions = [...(figure.captions ?? [])].map(
    ([move, text]) => `<span data-move="${move}">${escaped(text)}</span>`,
  );
  return `<newgame2-board ${[...attributes, ...flags].join(' ')}>${captions.join('')}</newgame2-board>`;
}
