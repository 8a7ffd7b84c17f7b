/** What the first view has no need of. It shares the page's state: see web/scripts/split.mjs. */

export { CheckView } from '../checker/check-view.js';
export { CompareView } from '../checker/compare.js';
export { PracticeView } from '../practice/practice-view.js';
