/** What "Save as HTML" writes. */

import { core } from '../api/engine.js';
import { Timeline } from '../api/timeline.js';
import { both, type Language } from '../messages/text.js';
import { elementMarkup, type Figure, figureTitle } from './figure.js';
import { escaped, type Player, savedPage } from './html.js';
import { recordMistake } from './record-games.js';
import type { Recording } from './recording.js';
import { runPage } from './run-page.js';

/** Gets a player: one of the two elements, or the frame view with its search. */
export type LoadPlayer = (name: 'embed' | 'run' | 'puzzle') => Promise<Player>;

export const practiceTitle = both('New Game 2 practice', '새로운 게임 2 연습');

const layout = `
body { margin: 0; font-family: system-ui, sans-serif }
[fit] { height: 100vh }`;

function comparisonOf(figure: Figure): Recording {
  const { game, captions } = figure;
  const right = new Timeline({ ...game, mistakes: [] });
  const recording = recordMistake(new Timeline(game), right, core.firstDifference(game), figure);
  for (const [move, caption] of captions ?? []) {
    const moment = recording.moments[move - recording.first];
    if (moment) moment.sentence = both(caption, caption);
  }
  return recording;
}

/** The board fills the window. A game with a mistake is shown beside the right one, and named as wrong. */
export async function gamePage(
  figure: Figure,
  authorsLanguage: Language,
  load: LoadPlayer,
): Promise<string> {
  const { game, theme = 'light dark', lang: language = authorsLanguage } = figure;
  if (game.mistakes.length > 0) return runPage(comparisonOf(figure), language, await load('run'));
  const { script } = await load('embed');
  const style = `:root { color-scheme: ${theme} }${layout}`;
  const body = elementMarkup(figure, 'fit');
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
