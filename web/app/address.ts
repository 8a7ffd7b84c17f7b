/**
 * The address bar holds the game, and the history entry holds the work behind it: the text as
 * typed, the solution's code, and captions. So a reload loses nothing, even where storage is blocked.
 */

import { batch, effect } from '@preact/signals';
import { decode, encode, type Link } from '../../wasm/api/engine.js';
import { both } from '../../wasm/messages/text.js';
import * as solution from '../checker/solution.js';
import * as captions from '../share/captions.js';
import { type Chosen, chosen } from '../share/choices.js';
import * as play from '../state/document.js';
import { type Claim, unsaved } from '../state/drafts.js';
import { route, routeOf } from '../state/route.js';
import { openFirstSample } from '../state/samples.js';
import { notify, troubleText } from '../ui/notices.js';

interface Saved {
  board: { content: play.Stored; claim?: Claim };
  solution: { content: solution.Solution; claim?: Claim };
  captions: captions.Written;
  figures?: Chosen;
  unsaved: boolean;
}

/** Safari throws if the address changes much oftener than this. */
const millisecondsBetweenMoves = 350;

export function currentCode(): string {
  const now = route.value;
  if (now.view !== 'puzzles' && now.view !== 'compare')
    return encode(play.doc.value.game, play.move.value);
  return now.link ? encode(now.link.game, now.link.move, now.link.goal) : '';
}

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
  const saved: Saved | null = history.state;
  const link = linkInAddress();
  const special = link && routeOf(link);
  const asked = new URLSearchParams(location.search).get('view');
  batch(() => {
    const game = special ? undefined : link;
    // The board is edited only in the play view, so that view's entry has it as it was left.
    const returning = saved && (starting || (game && !asked));
    if (starting) {
      solution.restore(saved?.solution);
      captions.written.value = saved?.captions ?? {};
      chosen.value = saved?.figures ?? {};
      unsaved.value = !!saved?.unsaved;
    }
    if (returning) play.restore(saved.board.content, saved.board.claim, game?.move);
    else if (game && !saved) play.openGame(game.game, game.move);
    else if (starting) openLatest();
    route.value = special ?? { view: asked === 'check' || asked === 'puzzles' ? asked : 'play' };
  });
}

function writeAddress(method: 'pushState' | 'replaceState'): void {
  const { view } = route.value;
  const code = currentCode();
  const saved: Saved = {
    board: { content: play.stored(), claim: play.drafts.claim },
    solution: { content: solution.current.value, claim: solution.drafts.claim },
    captions: captions.written.value,
    figures: chosen.value,
    unsaved: unsaved.value,
  };
  const query = view === 'check' || (view === 'puzzles' && !code) ? `?view=${view}` : '';
  try {
    history[method](saved, '', `${location.pathname}${query}${code && `#${code}`}`);
  } catch {
    // Refused for being too frequent. The trailing write makes up for it.
  }
}

export function followAddress(): void {
  readAddress(true);
  let view = route.value.view;
  let timer: number | undefined;
  const writeSoon = (): void => {
    timer ??= window.setTimeout(() => {
      timer = undefined;
      writeAddress('replaceState');
    }, millisecondsBetweenMoves);
  };

  addEventListener('popstate', () =>
    batch(() => {
      readAddress(false);
      view = route.value.view;
    }),
  );

  // Edits are written at once, and so is a single step; a run of moves waits its turn.
  let written: unknown[] = [];
  effect(() => {
    const work = [
      play.doc.value,
      solution.current.value,
      captions.written.value,
      chosen.value,
      route.value.view,
    ];
    play.move.value; // Read only to follow it.
    if (timer === undefined || work.some((part, index) => part !== written[index])) {
      writeAddress(route.value.view === view ? 'replaceState' : 'pushState');
    }
    written = work;
    view = route.value.view;
    writeSoon();
  });
}
