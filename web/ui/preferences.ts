/** Language and theme: the browser's, until the user chooses. */

import { effect, signal } from '@preact/signals';
import { type Language, languageOf, type Text } from '../../wasm/messages/text.js';
import { store } from './storage.js';
import { asked } from './theme.js';

export { switchTheme, theme } from './theme.js';

const browserLanguage = navigator.languages.find((tag) => /^(ko|en)\b/.test(tag));
export const language = signal<Language>(languageOf(asked('lang') ?? browserLanguage));

effect(() => {
  document.documentElement.lang = language.value;
});

export function switchLanguage(): void {
  language.value = language.value === 'en' ? 'ko' : 'en';
  store('lang', language.value);
}

/** The tutorial's links name a language, and the address is about to be rewritten. */
export function keepLanguageFromAddress(): void {
  if (new URLSearchParams(location.search).has('lang')) store('lang', language.value);
}

/** A component that calls either of these is drawn again when the language changes. */
export const say = (text: Text): string => text[language.value];
export const t = (en: string, ko: string): string => say({ en, ko });
