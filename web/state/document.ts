/** The text being worked on, the game that it holds, and their history. */

import { batch, computed, signal } from '@preact/signals';
import {
  type Board,
  checked,
  decode,
  type Entry,
  encode,
  format,
  type Game,
  type Parsed,
  type Settings,
  tryParse,
} from '../../wasm/api/engine.js';
import { Timeline } from '../../wasm/api/timeline.js';
import { InputError } from '../../wasm/messages/problems.js';
import { type Claim, Drafts } from './drafts.js';
import { rewrite } from './rewrite.js';

interface Source {
  text: string;
  /** Which of the text's boards is shown, from 0. */
  index: number;
  settings: Settings;
}

export interface Stored extends Source {
  /** The link code of the last good game, for when the text has an error. */
  code: string;
}

export interface Doc extends Source, Parsed {
  /** The board that is shown, unless the text has an error. */
  entry?: Entry;
  /** The last good game. */
  game: Game;
}

/** Undo is an index into a list of these. A step that opened something else starts a new draft. */
interface Step extends Source {
  game: Game;
  draft: { claim?: Claim };
}

const mostSteps = 500;
const mostRememberedUnits = 20e6;

export const drafts = new Drafts<Stored>('board');
/** Set by the first `open`, before anything reads it. */
export const doc = signal<Doc>(undefined as never);
export const move = signal(0);
const game = computed(() => doc.value.game);
export const timeline = computed(() => new Timeline(game.value));

const history = signal<{ steps: Step[]; at: number }>({ steps: [], at: -1 });
let lastGesture: unknown;
export const canUndo = computed(() => history.value.at > 0);
export const canRedo = computed(() => history.value.at < history.value.steps.length - 1);

export function stored(): Stored {
  const { text, index, settings, game } = doc.value;
  return { text, index, settings, code: encode(game) };
}

function read({ text, index: wanted, settings }: Source, lastGood: Game): Doc {
  const parsed = tryParse(text, settings);
  if (parsed.problem?.fault === 'textTooLong') throw new InputError(parsed.problem);
  const index = parsed.problem ? wanted : Math.min(wanted, parsed.entries.length - 1);
  const entry = parsed.problem ? undefined : parsed.entries[index];
  const found = entry && { ...entry.game, mistakes: [] };
  // The same object for the same game spares replaying it while a note is typed.
  const game = found && JSON.stringify(found) !== JSON.stringify(lastGood) ? found : lastGood;
  return { text, index, settings, ...parsed, entry, game };
}

function show(next: Doc, at: number): void {
  batch(() => {
    doc.value = next;
    move.value = timeline.value.clamp(at);
  });
}

/** Changes that share a `gesture`, such as one stroke of paint, are undone together. */
function record(
  { text, index, settings, game }: Doc,
  draft: Step['draft'],
  gesture?: unknown,
): void {
  const { steps, at } = history.value;
  const kept = steps.slice(0, gesture !== undefined && gesture === lastGesture ? at : at + 1);
  kept.push({ text, index, settings, game, draft });
  let units = kept.reduce((sum, step) => sum + step.text.length, 0);
  while (kept.length > mostSteps || units > mostRememberedUnits)
    units -= kept.shift()?.text.length ?? 0;
  lastGesture = gesture;
  history.value = { steps: kept, at: kept.length - 1 };
}

const currentDraft = (): Step['draft'] => history.value.steps[history.value.at]?.draft ?? {};

/** Frames turn this off: what a reader does in someone's post is no draft of theirs. */
export const saving = { on: true };

function save(): void {
  if (!saving.on || !doc.value.text) return;
  drafts.save(stored());
  currentDraft().claim = drafts.claim;
}

/** Opens something else, and leaves the draft that was being written as it is. */
export function open(source: Source, fallback: Game, at = 0, claim?: Claim): void {
  const next = read(source, fallback);
  batch(() => {
    drafts.adopt(claim);
    record(next, { claim: drafts.claim });
    show(next, at);
  });
}

export const openGame = (game: Game, at = 0): void =>
  open({ text: format(game.board), index: 0, settings: game.settings }, game, at);

export const restore = (content: Stored, claim?: Claim, at = 0): void =>
  open(content, decode(content.code).game, at, claim);

/**
 * With `anew`, the edit starts a new draft and leaves the last as it is.
 * Throws `InputError`, and changes nothing, if the text is over the limit.
 */
export function edit(
  change: Partial<Source>,
  options: { gesture?: unknown; keepMove?: boolean; anew?: boolean } = {},
): void {
  const next = read({ ...doc.value, ...change }, doc.value.game);
  batch(() => {
    if (options.anew) drafts.adopt();
    record(next, options.anew ? {} : currentDraft(), options.gesture);
    show(next, options.keepMove || next.game === doc.value.game ? move.value : 0);
    save();
  });
}

/** Writes a board into the text, in the place of the one shown. Throws `InputError` if it cannot be played. */
export function editBoard(board: Board, options?: Parameters<typeof edit>[1]): void {
  const { text, entry, game } = doc.value;
  checked({ ...game, board });
  edit(
    { text: entry ? rewrite(text, entry, board) : format(board), settings: game.settings },
    options,
  );
}

export function editSettings(settings: Settings): void {
  const { text, entry } = doc.value;
  // A link has settings of its own, so it has to become a board first.
  edit(
    { settings, text: entry?.linked ? rewrite(text, entry, entry.game.board) : text },
    { keepMove: true },
  );
}

/** Undoes with -1, and redoes with 1. */
export function travel(by: -1 | 1): void {
  const { steps, at } = history.value;
  const step = steps[at + by];
  if (!step) return;
  const sameDraft = step.draft === currentDraft();
  lastGesture = undefined;
  batch(() => {
    history.value = { steps, at: at + by };
    drafts.adopt(step.draft.claim);
    show(read(step, step.game), 0);
    if (sameDraft) save();
  });
}
