import { format } from '../api/engine.js';
import { type GenerateOptions, generate, randomSeed } from '../api/generate.js';
import { ask } from '../api/searcher.js';
import { findText } from '../messages/search.js';
import { both } from '../messages/text.js';
import { note, print, Refusal } from './terminal.js';

/** Odd, and far from a round number, so that nearby seeds share no board. */
const seedStride = 0x9e3779b9;

export async function generateBoards(options: GenerateOptions & { count: number }): Promise<void> {
  const { seed = randomSeed() } = options;
  for (let index = 0; index < options.count; index++) {
    const find = await generate(ask, {
      ...options,
      seed: (seed + Math.imul(index, seedStride)) >>> 0,
    });
    if (find.supply !== 'found') {
      const { en, ko } = findText(find);
      const nearest = format(find.board).trimEnd();
      throw new Refusal(both(`${en}\n${nearest}`, `${ko}\n${nearest}`));
    }
    await print(format(find.board));
  }
  if (options.seed === undefined) note(both(`Seed: ${seed}`, `시드: ${seed}`));
}
