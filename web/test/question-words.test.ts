import { expect, test } from 'vitest';
import { loadEngine, mistakeRows } from '../../wasm/api/engine.js';
import { loadSearcher } from '../../wasm/api/searcher.js';
import { Timeline } from '../../wasm/api/timeline.js';
import { sameCell } from '../board/layout.js';
import { mistakeWords } from '../practice/question-words.js';

/** Every order of every selection. */
const arrangements = (pieces) => [
  [],
  ...pieces.flatMap((piece) =>
    arrangements(pieces.filter((other) => other !== piece)).map((rest) => [piece, ...rest]),
  ),
];

test('every mistake that a prediction is matched to has words', async () => {
  await loadEngine();
  const searcher = await loadSearcher();
  const matched = new Set();
  for (const question of searcher.decodeRound(searcher.makeRound(1)).questions) {
    const timeline = new Timeline(question.game);
    const { from, to, piece, faced, direction } = timeline.record(question.move + 1);
    const involved = timeline
      .position(question.move)
      .flatMap((each, index) => (sameCell(each, from) || sameCell(each, to) ? index + 1 : []));
    for (const stack of arrangements(involved).filter((pieces) => pieces.includes(piece))) {
      for (const prediction of [
        { ...from, direction },
        { ...to, direction },
        { ...to, direction: faced },
      ]) {
        const marking = searcher.markPrediction(question, { ...prediction, stack, ends: false });
        for (const row of marking.mistakes) matched.add(mistakeRows[row]);
      }
    }
  }
  expect(matched.size).toBeGreaterThanOrEqual(10);
  expect(Object.keys(mistakeWords)).toEqual(expect.arrayContaining([...matched]));
});
