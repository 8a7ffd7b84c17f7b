import { expose } from 'comlink';
import { ask } from '../../wasm/search.js';

expose(ask);
