/** One door to the large module, which a worker can stand behind unchanged. */

import { loadSearcher, type Searcher } from './searcher.js';

type Questions = Omit<Searcher, 'Solver' | 'Linker'>;

export type Ask = <Name extends keyof Questions>(
  name: Name,
  ...args: Parameters<Questions[Name]>
) => Promise<ReturnType<Questions[Name]>>;

export const ask: Ask = async (name, ...args) => {
  const questions: Questions = await loadSearcher();
  return Reflect.apply(questions[name], undefined, args);
};
