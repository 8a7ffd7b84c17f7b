import type { Consult } from '../../wasm/api/consult.js';
import { backgroundDoor, type Search } from '../ui/search.js';

/** The checker's side of the core, in a worker of its own. */
export const backgroundConsultant = (): Search<Consult> => backgroundDoor('consult');
