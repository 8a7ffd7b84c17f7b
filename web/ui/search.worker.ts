import { expose } from 'comlink';
import { ask } from '../../wasm/api/searcher.js';

expose(ask);
