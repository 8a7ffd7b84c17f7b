/** A recording as an element in a post, and as a page of its own. */

import { both, type Language } from '../messages/text.js';
import { type Player, savedPage } from './html.js';
import { packRecording, type Recording } from './recording.js';

const runTitle = both('New Game 2: a recorded run', '새로운 게임 2 실행 기록');

export const runPageStyle = `
:root { color-scheme: light dark; background: Canvas }
body { max-width: 1300px; margin: auto; padding: 8px; font: 15px / 1.5 system-ui, sans-serif; word-break: keep-all; overflow-wrap: anywhere }
newgame2-run { border: 1px solid #8884 }`;

/** The code is in an attribute, where a host's typography and Markdown leave it alone. */
export const runMarkup = async (recording: Recording): Promise<string> =>
  `<newgame2-run recording="${await packRecording(recording)}"></newgame2-run>`;

export async function runPage(
  recording: Recording,
  language: Language,
  { script }: Player,
): Promise<string> {
  const body = `<main>${await runMarkup(recording)}</main>`;
  return savedPage({ title: runTitle[language], language, script, style: runPageStyle, body });
}
