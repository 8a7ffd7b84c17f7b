import { type MistakeText, mistakeTextById } from '../messages/mistakes.js';
import { mistakeRows } from './engine.js';

/** The words for a row of the catalogue, as a game's `mistakes` lists them. */
export const mistakeText = (row: number): MistakeText => mistakeTextById(mistakeRows[row] ?? '');
