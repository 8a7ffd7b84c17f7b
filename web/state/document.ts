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
  settingsFrom,
  tryParse,
} from '../../wasm/api/engine.js';
import { Timeline } from '../../wasm/api/timeline.js';
import { InputError } from '../../wasm/messages/problems.js';
import { type Claim, Drafts } from './drafts.js';
import { History } from './history.js';
import { rewrite } from './rewrite.js';

interface Source {
  text: string;
  /** Which of the text's boards is shown, from 0. */
  index: number;
  settings: Settings;
  /** The settings that the user set by hand, as opposed to those that came with a link or a sample. */
  chosen?: Partial<Settings>;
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

interface Step extends Source {
  game: Game;
  /** Shared by the steps that are saved to one draft. */
  draft: { claim?: Claim };
  /** The move on show, if the edit that led here kept it. */
  keptMove?: number;
}

export interface EditOptions {
  /** Edits that share one are undone together. */
  gesture?: unknown;
  keepMove?: boolean;
  /** Starts a new draft, and leaves the last as it is. */
  anew?: boolean;
  /** Leaves the draft as it is for now. */
  tentative?: boolean;
  /** Shows the board at this offset of the text. */
  at?: number;
}

export const drafts = new Drafts<Stored>('board');
/** Set by the first `open`, before anything reads it. */
export const doc = signal<Doc>(undefined as never);
export const move = signal(0);
const game = computed(() => doc.value.game);
export const timeline = computed(() => new Timeline(game.value));

const history = new History<Step>();
export const canUndo = computed(() => !!history.step(-1));
export const canRedo = computed(() => !!history.step(1));

const sourceOf = ({ text, index, settings, chosen }: Source): Source => ({
  text,
  index,
  settings,
  chosen,
});

export const stored = (): Stored => ({ ...sourceOf(doc.value), code: encode(doc.value.game) });

/** A new board is played as the judge would play it, but for what the user chose. */
export function newSource(text: string): Source {
  const { chosen } = doc.value;
  return { text, index: 0, settings: settingsFrom(chosen ?? {}), chosen };
}

function read(source: Source, lastGood: Game, offset?: number): Doc {
  const parsed = tryParse(source.text, source.settings);
  const { entries, problem } = parsed;
  if (problem?.fault === 'textTooLong') throw new InputError(problem);
  const wanted =
    offset === undefined
      ? source.index
      : entries.filter(({ place }) => place.offset <= offset).length - 1;
  const index = problem ? source.index : Math.max(0, Math.min(wanted, entries.length - 1));
  const entry = problem ? undefined : entries[index];
  const found = entry && { ...entry.game, mistakes: [] };
  // The same object for the same game spares replaying it while a note is typed.
  const game = found && JSON.stringify(found) !== JSON.stringify(lastGood) ? found : lastGood;
  return { ...sourceOf(source), index, ...parsed, entry, game };
}

function show(next: Doc, at: number): void {
  doc.value = next;
  move.value = timeline.value.clamp(at);
}

const currentDraft = (): Step['draft'] => history.step()?.draft ?? {};

/** Frames turn this off: what a reader does in someone's post is no draft of theirs. */
export const saving = { on: true };

/** Writes to the current draft. */
export function save(content: Stored = stored()): void {
  if (!saving.on || !content.text.trim()) return;
  drafts.save(content);
  currentDraft().claim = drafts.claim;
}

/** Opens something else, and leaves the draft that was being written as it is. */
export function open(source: Source, fallback: Game, at = 0, claim?: Claim): void {
  const next = read(source, fallback);
  batch(() => {
    drafts.adopt(claim);
    history.record({ ...sourceOf(next), game: next.game, draft: { claim: drafts.claim } });
    show(next, at);
  });
}

export const openGame = (game: Game, at = 0): void =>
  open({ text: format(game.board), index: 0, settings: game.settings }, game, at);

export const restore = (content: Stored, claim?: Claim, at = 0): void =>
  open(content, decode(content.code).game, at, claim);

/** Throws `InputError`, and changes nothing, if the text is over the limit. */
export function edit(change: Partial<Source>, options: EditOptions = {}): void {
  const next = read({ ...doc.value, ...change }, doc.value.game, options.at);
  const keptMove = options.keepMove || next.game === doc.value.game ? move.value : undefined;
  const draft = options.anew ? {} : currentDraft();
  batch(() => {
    if (options.anew) drafts.adopt();
    history.record({ ...sourceOf(next), game: next.game, draft, keptMove }, options.gesture);
    show(next, keptMove ?? 0);
    if (!options.tentative) save();
  });
}

/**
 * Writes a board in the place of the one shown, into the text as it is or as it was in `over`.
 * Throws `InputError` if it cannot be played.
 */
export function editBoard(board: Board, options?: EditOptions & { over?: Doc }): void {
  const { text, entry, game } = options?.over ?? doc.value;
  checked({ ...game, board });
  edit(
    { text: entry ? rewrite(text, entry, board) : format(board), settings: game.settings },
    options,
  );
}

export function chooseSettings(change: Partial<Settings>): void {
  const { text, entry, settings, chosen } = doc.value;
  edit(
    {
      settings: settingsFrom(change, entry?.game.settings ?? settings),
      chosen: { ...chosen, ...change },
      // A link has settings of its own, so it has to become a board first.
      text: entry?.linked ? rewrite(text, entry, entry.game.board) : text,
    },
    { keepMove: true },
  );
}

/** Undoes with -1, and redoes with 1. */
export function travel(by: -1 | 1): void {
  const step = history.step(by);
  if (!step) return;
  const sameDraft = step.draft === currentDraft();
  const { keptMove } = (by < 0 ? history.step() : step) ?? {};
  // An edit that made the game shorter pulled the move back to its end.
  const pulledTo = move.value === timeline.value.length ? keptMove : 0;
  const at = keptMove === undefined ? 0 : Math.max(move.value, pulledTo ?? 0);
  batch(() => {
    history.go(by);
    drafts.adopt(step.draft.claim);
    show(read(step, step.game), at);
    if (sameDraft) save();
  });
}
