/**
 * Reads text of any length as it arrives. Settings that are given hold for links too.
 * A bad board throws `InputError`, after the results for the boards before it.
 */

import { refuse } from '../messages/problems.js';
import type { Problem, Settings } from './engine.js';
import { loadSearcher, type WrongClaim } from './searcher.js';

type Chunks = AsyncIterable<string> | Iterable<string>;

interface Reader<Result> {
  feed(bytes: Uint8Array, last: boolean): Result;
  delete(): void;
}

const noOverrides = { rules: undefined, endingHeight: undefined, turnLimit: undefined };
const sliceUnits = 1 << 16;

async function* readWith<Result extends { problem?: Problem }>(
  reader: Reader<Result>,
  text: Chunks,
): AsyncGenerator<Result> {
  const encoder = new TextEncoder();
  const buffer = new Uint8Array(3 * sliceUnits);

  function* feed(bytes: Uint8Array, last: boolean): Generator<Result> {
    const result = reader.feed(bytes, last);
    yield result;
    refuse(result.problem);
  }

  try {
    yield* feed(new Uint8Array(), false); // Bad settings are refused before any input is awaited.
    for await (const chunk of text) {
      // Browsers copy the whole of a string that they are handed, so it is sliced first.
      for (let at = 0; at < chunk.length; at += sliceUnits) {
        const { written } = encoder.encodeInto(chunk.slice(at, at + sliceUnits), buffer);
        yield* feed(buffer.subarray(0, written), false);
      }
    }
    yield* feed(new Uint8Array(), true);
  } finally {
    reader.delete();
  }
}

export interface SolvedChunk {
  /** One to a line. */
  answers: string;
  wrongClaims: WrongClaim[];
  /** How many of the boards just read the judge could not give. */
  outsideJudge: number;
  /** How many were links that carry a mistake, and were played with it. */
  mistaken: number;
}

/** Only benchmarks turn `detectLoops` off. */
export async function* solveStream(
  text: Chunks,
  settings: Partial<Settings>,
  detectLoops = true,
): AsyncGenerator<SolvedChunk> {
  const { Solver } = await loadSearcher();
  for await (const solved of readWith(
    new Solver({ ...noOverrides, ...settings }, detectLoops),
    text,
  ))
    yield { ...solved, answers: solved.answers as string };
}

/** The link codes of the boards just read. */
export async function* linkStream(
  text: Chunks,
  settings: Partial<Settings>,
  move?: number,
): AsyncGenerator<string[]> {
  const { Linker } = await loadSearcher();
  for await (const { codes } of readWith(new Linker({ ...noOverrides, ...settings }, move), text))
    yield (codes as string).split('\n').slice(0, -1);
}
