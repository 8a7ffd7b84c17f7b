/**
 * The address bar holds the game, and the history entry holds the work behind it: the text as
 * typed, the solution's code, and captions. So a reload loses nothing, even where storage is blocked.
 */

import { batch, computed, effect } from '@preact/signals';
import { decode, encode, type Link, roundCodeIn } from '../../wasm/api/engine.js';
import { both } from '../../wasm/messages/text.js';
import * as solution from '../checker/solution.js';
import * as captions from '../share/captions.js';
import { type Chosen, chosen } from '../share/choices.js';
import * as play from '../state/document.js';
import type { Claim } from '../state/drafts.js';
import { type Route, route, routeOf } from '../state/route.js';
import { openFirstSample } from '../state/samples.js';
import { notify, troubleText } from '../ui/notices.js';
import { keep, onlyInTab, unsaved, type Values } from '../ui/storage.js';
import { enterEntry, pushEntry, replaceEntry } from './history-entry.js';

interface Saved {
  board: { content: play.Stored; claim?: Claim };
  solution: { content: solution.Solution; claim?: Claim };
  captions: captions.Written;
  figures?: Chosen;
  /** What the browser has not stored. */
  onlyInTab?: Values;
}

/** The code as of now, made only if it is asked for: a large board's takes milliseconds. */
function lazyCode(): () => string {
  const now = route.value;
  if (now.view === 'puzzles' || now.view === 'compare') {
    const { link } = now;
    const round = now.view === 'puzzles' ? now.round : undefined;
    return () => round ?? (link ? encode(link.game, link.move, link.goal) : '');
  }
  const [{ game }, move] = [play.doc.value, play.move.value];
  return () => encode(game, move);
}

export const currentCode = (): string => lazyCode()();

function linkInAddress(): Link | undefined {
  try {
    return location.hash.length > 1 ? decode(location.hash.slice(1)) : undefined;
  } catch (error) {
    const { en, ko } = troubleText(error);
    notify(
      both(
        `${en} It was not opened, and your own work is untouched.`,
        `${ko} 링크는 열지 않았고, 작업하던 내용은 그대로입니다.`,
      ),
      true,
    );
    return undefined;
  }
}

function openLatest(): void {
  const [draft] = play.drafts.list();
  if (draft) play.restore(draft.content, draft);
  else openFirstSample();
}

function readAddress(starting: boolean): void {
  const saved = enterEntry<Saved>(starting);
  const round = roundCodeIn(location.hash.slice(1));
  const link = round ? undefined : linkInAddress();
  const special: Route | undefined = round ? { view: 'puzzles', round } : link && routeOf(link);
  const asked = new URLSearchParams(location.search).get('view');
  batch(() => {
    const game = special ? undefined : link;
    // The board is edited only in the play view, so that view's entry has it as it was left.
    const returning = saved && (starting || (game && !asked));
    if (starting) {
      for (const [key, value] of Object.entries(saved?.onlyInTab ?? {})) keep(key, value);
      solution.restore(saved?.solution);
      captions.written.value = saved?.captions ?? {};
      chosen.value = saved?.figures ?? {};
    }
    if (returning) play.restore(saved.board.content, saved.board.claim, game?.move);
    else if (game && !saved) play.openGame(game.game, game.move);
    else if (starting) openLatest();
    route.value = special ?? { view: asked === 'check' || asked === 'puzzles' ? asked : 'play' };
  });
}

const work = computed(
  (): Saved => ({
    board: { content: play.stored(), claim: play.drafts.claim },
    solution: { content: solution.current.value, claim: solution.drafts.claim },
    captions: captions.written.value,
    figures: chosen.value,
    onlyInTab: onlyInTab.value,
  }),
);

function lazyUrl(): () => string {
  const { view } = route.value;
  const makeCode = lazyCode();
  return () => {
    const code = makeCode();
    const query = view === 'check' || (view === 'puzzles' && !code) ? `?view=${view}` : '';
    return `${location.pathname}${query}${code && `#${code}`}`;
  };
}

export function followAddress(): void {
  readAddress(true);
  let view = route.value.view;
  addEventListener('popstate', () =>
    batch(() => {
      readAddress(false);
      view = route.value.view;
    }),
  );
  addEventListener('beforeunload', (event) => unsaved.value && event.preventDefault());

  effect(() => {
    const write = route.value.view === view ? replaceEntry : pushEntry;
    view = route.value.view;
    write(work.value, lazyUrl());
  });
}
