import { expose } from 'comlink';
import { consult } from '../../wasm/api/consult.js';

expose(consult);
