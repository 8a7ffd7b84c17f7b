/** What "Save as HTML" writes. */

import { both, type Language } from '../messages/text.js';
import { elementMarkup, type Figure, figureTitle } from './figure.js';
import { escaped, type Player, savedPage } from './html.js';

/** Gets a player: the element alone, or the frame view with its search. */
export type LoadPlayer = (name: 'embed' | 'puzzle') => Promise<Player>;

export const practiceTitle = both('New Game 2 practice', '새로운 게임 2 연습');
const wrongTitle = both('As the wrong solution plays it', '틀린 풀이의 진행');
const rightTitle = both('As the rules play it', '규칙대로의 진행');

const layout = `
body { margin: 0; font-family: system-ui, sans-serif }
main { display: flex; flex-wrap: wrap; justify-content: center; gap: 16px }
h2 { font-size: 17px; text-align: center }
[fit] { height: 100vh }`;

/** The board fills the window. A game with a mistake is shown beside the right one, and named as wrong. */
export async function gamePage(
  figure: Figure,
  authorsLanguage: Language,
  load: LoadPlayer,
): Promise<string> {
  const { game, theme = 'light dark', lang: language = authorsLanguage } = figure;
  const right = { ...figure, game: { ...game, mistakes: [] } };
  const body = game.mistakes.length
    ? `<main>
<section><h2>${wrongTitle[language]}</h2>${elementMarkup(figure)}</section>
<section><h2>${rightTitle[language]}</h2>${elementMarkup(right)}</section>
</main>`
    : elementMarkup(figure, 'fit');
  const { script } = await load('embed');
  const style = `:root { color-scheme: ${theme} }${layout}`;
  return savedPage({ title: figureTitle[language], language, script, style, body });
}

/** A puzzle or a round of questions. It holds no solution. With a `site`, it links to the playground there. */
export async function practicePage(
  code: string,
  language: Language,
  load: LoadPlayer,
  site?: URL,
): Promise<string> {
  const body = `<div id="saved" data-code="${escaped(code)}" data-site="${escaped(site?.href ?? '')}"></div>`;
  return savedPage({ title: practiceTitle[language], language, body, ...(await load('puzzle')) });
}
