/** Every language. No file outside a language's own folder names one, except this. */

import { c, cpp } from './cpp/language.js';
import { java } from './java/language.js';
import { javascript } from './javascript/language.js';
import type { ProgrammingLanguage } from './language.js';
import { python } from './python/language.js';

export const languages: [ProgrammingLanguage, ...ProgrammingLanguage[]] = [
  python,
  cpp,
  java,
  c,
  javascript,
];

export const languageWithId = (id: string): ProgrammingLanguage =>
  languages.find((language) => language.id === id) ?? languages[0];

export const languageOfFile = (name: string): ProgrammingLanguage | undefined =>
  languages.find(({ extensions }) => extensions.some((end) => name.toLowerCase().endsWith(end)));

/** The language that a source is plainly in. */
export const languageOfSource = (source: string): ProgrammingLanguage | undefined =>
  languages.find(({ sign }) => sign.test(source));
