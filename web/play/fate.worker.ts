import { expose } from 'comlink';
import { fateOf, type Game, loadEngine } from '../../wasm/api/engine.js';

expose(async (game: Game) => {
  await loadEngine();
  return fateOf(game);
});
