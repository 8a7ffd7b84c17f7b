/** Which part of some code to show, where not all of it fits. */

import type { Light } from './lighting.js';

/** Where a lit line is, from the top of the code. */
export interface Span {
  kind: Light['kind'];
  top: number;
  bottom: number;
}

const worth: Record<Light['kind'], number> = { current: 1e6, blamed: 1e3, suspect: 3, ran: 1 };

/**
 * The top of the window that shows the line that matters, with its neighbours, and as many other lit
 * lines as it can. It stays at `now` unless another shows more, so that play does not jolt the code.
 */
export function bestTop(lit: Span[], room: number, now: number, lineHeight: number): number {
  const spans = lit.map(({ kind, top, bottom }) => {
    const margin = kind === 'current' || kind === 'blamed' ? lineHeight : 0;
    return { kind, top: Math.max(0, top - margin), bottom: bottom + margin };
  });
  const seenFrom = (start: number): Span[] =>
    spans.filter(({ top, bottom }) => top >= start && bottom <= start + room);
  const worthFrom = (start: number): number =>
    seenFrom(start).reduce((sum, { kind }) => sum + worth[kind], 0);

  const best = spans.reduce(
    (best, { top }) => (worthFrom(top) > worthFrom(best) ? top : best),
    now,
  );
  if (best === now) return now;
  const spare = best + room - Math.max(...seenFrom(best).map(({ bottom }) => bottom));
  return Math.max(0, best - Math.floor(spare / 2 / lineHeight) * lineHeight);
}
