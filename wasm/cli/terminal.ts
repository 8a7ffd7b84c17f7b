/** What the commands share: their language, their output, and where the package is. */

import { once } from 'node:events';
import { createRequire } from 'node:module';
import { languageOf, type Text } from '../messages/text.js';

const { LC_ALL, LC_MESSAGES, LANG } = process.env;
export const language = languageOf(
  LC_ALL || LC_MESSAGES || LANG || Intl.DateTimeFormat().resolvedOptions().locale,
);

// This file is bundled into dist/lib/.
export const siteFolder = new URL('../site/', import.meta.url);
export const packageVersion: string = createRequire(import.meta.url)('../../package.json').version;

/** Bad input or usage: exit status 2. */
export class Refusal extends Error {
  constructor(text: Text) {
    super(text[language]);
  }
}

export const note = (text: Text): void => console.error(text[language]);

/** Waits for a slow reader, so that output does not pile up in memory. */
export async function print(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, 'drain');
}

export function linkTo(code: string, site: URL = new URL('index.html', siteFolder)): string {
  return new URL(`#${code}`, site).href;
}
