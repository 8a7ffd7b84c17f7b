import type { mistakeFigures, ruleFigures } from './figures.js';

export interface Passage {
  heading: string;
  body: string;
}

/** The tutorial's text in one language. All of it but `comments` is HTML. */
export interface Words {
  product: string;
  back: string;
  languageName: string;
  intro: Passage;

  rulesHeading: string;
  rules: Record<keyof typeof ruleFigures, Passage>;
  showSplit: string;
  /** For the first board, by move. */
  captions: string[];

  codeHeading: string;
  state: Passage;
  move: Passage;
  comments: Record<'aim' | 'stuck' | 'split' | 'flip' | 'land' | 'check', string>;
  turnsHeading: string;
  run: Passage;

  mistakesIntro: Passage;
  mistakes: Record<keyof typeof mistakeFigures, Passage>;
  right: string;
  wrong: string;
}
