import { expose } from 'comlink';
import { ask } from '../../wasm/api/ask.js';

expose(ask);
