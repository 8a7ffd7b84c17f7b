import { backgroundSearch } from '../ui/search.js';

/** Deals and marks. Nothing stops it, so a slow count of solutions must use another. */
export const { ask } = backgroundSearch();
