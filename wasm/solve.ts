import type { Settings } from './engine.js';
import { refuse } from './messages/problems.js';
import { loadSearcher, type WrongClaim } from './searcher.js';

export interface SolvedChunk {
  /** One to a line. */
  answers: string;
  wrongClaims: WrongClaim[];
  /** How many of the boards just read the judge could not give. */
  outsideJudge: number;
}

export interface SolveOptions {
  /** Plays links under `settings.rules` too, in place of their own. */
  overrideLinks?: boolean;
  /** Only benchmarks turn this off. */
  detectLoops?: boolean;
}

const sliceUnits = 1 << 16;

/** Answers boards as their text arrives. Throws `InputError` after the answers before a bad one. */
export async function* solveStream(
  text: AsyncIterable<string> | Iterable<string>,
  settings: Settings,
  { overrideLinks = false, detectLoops = true }: SolveOptions = {},
): AsyncGenerator<SolvedChunk> {
  const searcher = await loadSearcher();
  refuse(searcher.validateSettings(settings));
  const solver = new searcher.Solver(settings, overrideLinks, detectLoops);
  const encoder = new TextEncoder();
  const buffer = new Uint8Array(3 * sliceUnits);

  function* feed(bytes: Uint8Array, last: boolean): Generator<SolvedChunk> {
    const { answers, problem, ...notes } = solver.feed(bytes, last);
    yield { answers: answers as string, ...notes };
    refuse(problem);
  }

  try {
    for await (const chunk of text) {
      // Browsers copy the whole of a string that they are handed, so it is sliced first.
      for (let at = 0; at < chunk.length; at += sliceUnits) {
        const { written } = encoder.encodeInto(chunk.slice(at, at + sliceUnits), buffer);
        yield* feed(buffer.subarray(0, written), false);
      }
    }
    yield* feed(new Uint8Array(), true);
  } finally {
    solver.delete();
  }
}
