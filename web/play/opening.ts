/** Text that arrives by typing, pasting or from a file. */

import { type Link, tryParse } from '../../wasm/api/engine.js';
import { refuse } from '../../wasm/messages/problems.js';
import { doc, edit, open, openGame } from '../state/document.js';
import { navigate, routeOf } from '../state/route.js';
import { readFile } from '../ui/files.js';
import { notify, troubleText } from '../ui/notices.js';

/** Keystrokes closer together than this are undone as one. */
const burstMilliseconds = 700;
let burst = { time: 0 };

/** The link, if the text is one and nothing else. Throws `InputError` for a damaged link. */
function onlyLink(text: string): Link | undefined {
  if (text.trim().includes('\n')) return undefined;
  const { entries, problem } = tryParse(text);
  if (problem?.fault.startsWith('link') || problem?.fault === 'textTooLong') refuse(problem);
  return entries[0]?.linked ? entries[0] : undefined;
}

/** Returns whether the text was dealt with: opened as a link, or refused with a notice. */
export function takeLink(text: string): boolean {
  try {
    const link = onlyLink(text);
    const special = link && routeOf(link);
    if (special) navigate(special);
    else if (link) openGame(link.game, link.move);
    return !!link;
  } catch (error) {
    notify(troubleText(error), true);
    return true;
  }
}

export function takeTyping(text: string, replacesAll: boolean): void {
  const isKeystroke = !replacesAll && Math.abs(text.length - doc.value.text.length) <= 1;
  if (!isKeystroke && takeLink(text)) return;
  if (!isKeystroke || performance.now() - burst.time > burstMilliseconds) burst = { time: 0 };
  burst.time = isKeystroke ? performance.now() : Number.NEGATIVE_INFINITY;
  try {
    edit({ text }, { gesture: burst, anew: replacesAll });
  } catch (error) {
    notify(troubleText(error), true);
  }
}

export async function takeFile(file: File): Promise<void> {
  try {
    const text = await readFile(file);
    if (!takeLink(text)) open({ text, index: 0, settings: doc.value.settings }, doc.value.game);
  } catch (error) {
    const { en, ko } = troubleText(error);
    notify({ en: `${file.name}: ${en}`, ko: `${file.name}: ${ko}` }, true);
  }
}
