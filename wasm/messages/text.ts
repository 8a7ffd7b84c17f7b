export type Language = 'en' | 'ko';

/** Both languages stand side by side, so that neither can be forgotten or fall behind. */
export type Text = Record<Language, string>;

export const both = (en: string, ko: string): Text => ({ en, ko });

/** From a language tag or a POSIX locale. */
export const languageOf = (tag = ''): Language => (/^ko(?![a-z])/i.test(tag) ? 'ko' : 'en');

export const counted = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? '' : 's'}`;

/** In a sentence about a program, what stands between backticks is quoted from it. */
export const withCode = <Code>(
  sentence: string,
  asCode: (code: string) => Code,
): (string | Code)[] =>
  sentence.split(/`([^`]+)`/).map((part, index) => (index % 2 ? asCode(part) : part));
