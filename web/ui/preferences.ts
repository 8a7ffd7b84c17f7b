/** Language and theme: the browser's, until the user chooses. */

import { computed, effect, signal } from '@preact/signals';
import { type Language, languageOf, type Text } from '../../wasm/messages/text.js';
import type { Theme } from '../board/palette.js';
import { readStored, store } from './storage.js';

const asked = (name: string): string | undefined =>
  new URLSearchParams(location.search).get(name) ?? readStored(name);

const browserLanguage = navigator.languages.find((tag) => /^(ko|en)\b/.test(tag));
export const language = signal<Language>(languageOf(asked('lang') ?? browserLanguage));

const darkQuery = matchMedia('(prefers-color-scheme: dark)');
const systemIsDark = signal(darkQuery.matches);
darkQuery.addEventListener('change', () => {
  systemIsDark.value = darkQuery.matches;
});
const chosenTheme = signal(asked('theme'));
export const theme = computed<Theme>(() =>
  chosenTheme.value === 'dark' || (chosenTheme.value !== 'light' && systemIsDark.value)
    ? 'dark'
    : 'light',
);

effect(() => {
  document.documentElement.lang = language.value;
  document.documentElement.dataset.theme = theme.value;
});

export function switchLanguage(): void {
  language.value = language.value === 'en' ? 'ko' : 'en';
  store('lang', language.value);
}

/** The tutorial's links name a language, and the address is about to be rewritten. */
export function keepLanguageFromAddress(): void {
  if (new URLSearchParams(location.search).has('lang')) store('lang', language.value);
}

export function switchTheme(): void {
  chosenTheme.value = theme.value === 'dark' ? 'light' : 'dark';
  store('theme', chosenTheme.value);
}

/** A component that calls either of these is drawn again when the language changes. */
export const say = (text: Text): string => text[language.value];
export const t = (en: string, ko: string): string => say({ en, ko });
