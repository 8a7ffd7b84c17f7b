/** Text that arrives by typing, pasting or from a file. */

import { type Link, type Parsed, roundCodeIn, tryParse } from '../../wasm/api/engine.js';
import { refuse } from '../../wasm/messages/problems.js';
import {
  type Doc,
  doc,
  edit,
  newSource,
  open,
  openGame,
  type Stored,
  save,
  stored,
} from '../state/document.js';
import { navigate, routeOf } from '../state/route.js';
import { readFile } from '../ui/files.js';
import { notify, troubleText } from '../ui/notices.js';

/** Keystrokes closer together than this are undone as one. */
const burstMilliseconds = 700;
let burst = { time: 0 };

/** A run of deletions: the work as it was before, and whether its draft has been left behind. */
let erasure: { whole: Stored; left: boolean; reached?: Doc } | undefined;

/** The link, if the text is one and nothing else. Throws `InputError` for a damaged link. */
function onlyLink(text: string): Link | undefined {
  if (text.trim().includes('\n')) return undefined;
  const { entries, problem } = tryParse(text);
  if (problem?.fault.startsWith('link') || problem?.fault === 'textTooLong') refuse(problem);
  return entries[0]?.linked ? entries[0] : undefined;
}

/** Returns whether the text was dealt with: opened as a link, or refused with a notice. */
function takeLink(text: string): boolean {
  const round = roundCodeIn(/^\S*#(\S+)$/.exec(text.trim())?.[1] ?? '');
  if (round) {
    navigate({ view: 'puzzles', round });
    return true;
  }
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

/** Takes a whole new text, as a draft of its own. */
export function replaceText(text: string): void {
  if (!takeLink(text)) edit(newSource(text), { anew: true });
}

/**
 * Shows a pasted link or board, and returns false for any other text. A board joins the text, between
 * `start` and `end`, if it can still be read there. Otherwise, or with no place given, it replaces it.
 */
export function takePaste(clipping: string, start = 0, end = doc.value.text.length): boolean {
  const pasted = clipping.replace(/\r\n?/g, '\n');
  if (takeLink(pasted)) return true;
  const { entries, problem } = tryParse(pasted);
  const [first] = entries;
  if (!first || problem) return false;

  const [before, after] = [doc.value.text.slice(0, start), doc.value.text.slice(end)];
  const text = before + pasted + after;
  const at = start + first.place.offset;
  const fits = (joined: Parsed): boolean =>
    !joined.problem && joined.entries.some(({ place }) => place.offset === at);
  if ((before + after).trim() && fits(tryParse(text))) edit(newSource(text), { at });
  else edit(newSource(pasted), { anew: true });
  return true;
}

/** Erasing most of a text is clearing it, so its draft stays as it was before the first deletion. */
function erase(text: string, at: number): void {
  if (erasure?.reached !== doc.value) erasure = { whole: stored(), left: false };
  const leaves = !erasure.left && text.length < erasure.whole.text.length / 2;
  if (leaves) save(erasure.whole);
  erasure.left ||= leaves;
  const change = text.trim() ? { text } : newSource(text);
  edit(change, { gesture: burst, at, anew: leaves, tentative: true });
  if (doc.value.entry) save();
  erasure.reached = doc.value;
}

/** `caret` is where the change ends, and the board there is the one to show. */
export function takeTyping(text: string, caret: number, replacesAll: boolean): void {
  const growth = text.length - doc.value.text.length;
  const isKeystroke = !replacesAll && Math.abs(growth) <= 1;
  if (!isKeystroke || performance.now() - burst.time > burstMilliseconds) burst = { time: 0 };
  burst.time = isKeystroke ? performance.now() : Number.NEGATIVE_INFINITY;
  try {
    if (replacesAll) replaceText(text);
    else if (growth < 0) erase(text, caret);
    else edit({ text }, { gesture: burst, at: caret });
  } catch (error) {
    notify(troubleText(error), true);
  }
}

export async function takeFile(file: File): Promise<void> {
  try {
    const text = await readFile(file);
    if (!takeLink(text)) open(newSource(text), doc.value.game);
  } catch (error) {
    const { en, ko } = troubleText(error);
    notify({ en: `${file.name}: ${en}`, ko: `${file.name}: ${ko}` }, true);
  }
}
