/** Fresh boards on every run, so that nothing can be tuned to them. */

import { format } from '../api/engine.js';
import { type GenerateOptions, generate } from '../api/generate.js';
import { ask } from '../api/searcher.js';

export const draw = async (options: GenerateOptions): Promise<string> =>
  format((await generate(ask, options)).board);

export async function drawMany(count: number, options: () => GenerateOptions): Promise<string> {
  const boards: string[] = [];
  while (boards.length < count) boards.push(await draw(options()));
  return boards.join('');
}

/** A small game, the judge's largest playing 1000 turns, and the limits playing 10,000. */
export async function scales(): Promise<
  { name: string; text: string; endingHeight: number; turnLimit: number }[]
> {
  return [
    {
      name: 'small',
      text: await draw({ size: 4, pieces: 4, ends: 5 }),
      endingHeight: 4,
      turnLimit: 1000,
    },
    { name: 'judge-sized', text: await draw({ ends: 1000 }), endingHeight: 4, turnLimit: 1000 },
    {
      name: 'limit-sized',
      text: await draw({ size: 40, pieces: 100 }),
      endingHeight: 101,
      turnLimit: 10_000,
    },
  ];
}
