/** Which view is open. address.ts keeps the address bar in step with it. */

import { signal } from '@preact/signals';
import type { Link } from '../../wasm/api/engine.js';

export type Route =
  | { view: 'play' | 'check' }
  | { view: 'puzzles'; link?: Link; round?: string }
  | { view: 'compare'; link: Link };

export const route = signal<Route>({ view: 'play' });

/** The view that a link belongs to, unless it is a plain game. */
export function routeOf(link: Link): Route | undefined {
  if (link.goal > 0) return { view: 'puzzles', link };
  return link.game.mistakes.length > 0 ? { view: 'compare', link } : undefined;
}

export function navigate(to: Route): void {
  route.value = to;
  scrollTo(0, 0);
}
