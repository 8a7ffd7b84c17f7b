/** The part of a recording that an author puts in a post. */

import { lastLineOf, lastMoveOf, type Moment, type Recording, startOf } from './recording.js';

export interface Excerpt {
  fromMove: number;
  toMove: number;
  fromLine: number;
  toLine: number;
  /** Whether the right game stays beside the author's. */
  beside: boolean;
}

const movesAround = 3;
const linesAround = 10;
const movesOfRightGame = 12;

/** A few moves about the fault or else from the start, and the lines that they run near it. */
export function usualExcerpt(recording: Recording): Excerpt {
  const { first, moments, opening, listing, headline } = recording;
  const fromMove = Math.max(first + 1, headline ? opening - movesAround : 0);
  const wanted = headline ? Math.max(fromMove, opening) : first + movesOfRightGame;
  const toMove = Math.min(lastMoveOf(recording), wanted);
  const [faulty] = listing?.blamed ?? [];
  const lines = moments
    .slice(fromMove - first, toMove - first + 1)
    .flatMap(({ steps }) => steps.map(({ line }) => line))
    .filter((line) => !faulty || Math.abs(line - faulty) <= linesAround)
    .concat(listing?.blamed ?? []);
  const [fromLine, toLine] = lines.length
    ? [Math.min(...lines), Math.max(...lines)]
    : [1, listing ? lastLineOf(listing) : 1];
  return { fromMove, toMove, fromLine, toLine, beside: !!headline };
}

/** Nothing is kept of the other lines, not even their values. */
export function excerptOf(recording: Recording, excerpt: Excerpt): Recording {
  const { version, board, titles, first, moments, opening, listing } = recording;
  const { fromMove, toMove, fromLine, toLine, beside } = excerpt;
  const games = beside ? titles.length : 1;
  const isKept = (line: number): boolean => fromLine <= line && line <= toLine;
  const [start, ...moves] = moments.slice(fromMove - first - 1, toMove - first + 1).map(
    (moment): Moment => ({
      ...moment,
      frames: moment.frames.slice(0, games),
      steps: moment.steps.filter(({ line }) => isKept(line)),
    }),
  );
  const { headline, details, advice } = recording;
  // A crash may come before the first move.
  const showsFault = !!headline && fromMove <= Math.max(opening, first + 1) && opening <= toMove;
  // Without the likeliest line, the next would pass for it.
  const blamed = showsFault && isKept(listing?.blamed[0] ?? 0) ? listing?.blamed : undefined;
  return {
    version,
    board,
    titles: titles.slice(0, games),
    first: fromMove - 1,
    moments: [startOf(fromMove - 1, start?.frames.map(({ pieces }) => pieces) ?? []), ...moves],
    opening: showsFault ? opening : Math.min(fromMove, toMove),
    listing: listing && {
      kind: listing.kind,
      firstLine: fromLine,
      lines: listing.lines.filter((_, index) => isKept(listing.firstLine + index)),
      blamed: blamed?.filter(isKept) ?? [],
    },
    ...(showsFault && { headline, details, advice }),
  };
}
