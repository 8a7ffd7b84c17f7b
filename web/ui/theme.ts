/** Light or dark: the browser's, until the user chooses. */

import { computed, effect, signal } from '@preact/signals';
import type { Theme } from '../board/palette.js';
import { readStored, store } from './storage.js';

/** A preference that the address names, or else the stored one. */
export const asked = (name: string): string | undefined =>
  new URLSearchParams(location.search).get(name) ?? readStored(name);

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
  document.documentElement.dataset.theme = theme.value;
});

export function switchTheme(): void {
  chosenTheme.value = theme.value === 'dark' ? 'light' : 'dark';
  store('theme', chosenTheme.value);
}
