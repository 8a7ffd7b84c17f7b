import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { consult } from '../../wasm/api/consult.js';
import { loadEngine, parse } from '../../wasm/api/engine.js';
import { recordWatched } from '../../wasm/check/exhibit/exhibits.js';
import { watch } from '../../wasm/check/follow/watch.js';
import { buildSource } from '../../wasm/languages/at-terminal.js';
import { excerptOf } from '../../wasm/publish/excerpt.js';
import { packRecording, type Recording, unpackRecording } from '../../wasm/publish/recording.js';
import { temporaryFolder } from '../../wasm/test/temporary.js';
import { en } from '../learn/en.js';
import { runBoard } from '../learn/figures.js';
import { ko } from '../learn/ko.js';
import { solutionParts } from '../learn/solution.js';

const gist = ({ board, listing, moments }: Recording) => ({
  board,
  listing,
  positions: moments.map(({ frames }) => frames[0].pieces),
});

// After changing the tutorial's solution, run this with RECORD=1 to record it again.
test.each(Object.entries({ en, ko }))(
  'the %s tutorial’s recording is of its solution as it is now',
  async (language, { comments }) => {
    await loadEngine();
    const { state, move, turns } = solutionParts(comments);
    const source = [state, move, turns].join('\n\n');
    const file = join(temporaryFolder(), 'solution.py');
    writeFileSync(file, source);
    const [{ game }] = parse(runBoard);
    const seen = await watch(await buildSource(file), consult, 17837, game.board);
    const fromLine = state.split('\n').length + 2;
    const fresh = excerptOf(recordWatched(seen, game, source), {
      fromMove: 1,
      toMove: seen.replay.moves.length,
      fromLine,
      toLine: fromLine + move.split('\n').length - 1,
      beside: false,
    });

    const kept = `web/learn/run.${language}.txt`;
    if (process.env.RECORD) writeFileSync(kept, `${await packRecording(fresh)}\n`);
    expect(gist(await unpackRecording(readFileSync(kept, 'utf8')))).toEqual(gist(fresh));
  },
);
