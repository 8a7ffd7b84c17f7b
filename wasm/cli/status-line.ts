import type { Text } from '../messages/text.js';
import { language } from './terminal.js';

const eraseLine = '\r\x1b[K';

/** Progress on standard error: one line that is rewritten, or in a log a line for each stage. */
export class StatusLine {
  #stage: unknown;

  show(text: Text, stage: unknown): void {
    if (process.stderr.isTTY) process.stderr.write(eraseLine + text[language]);
    else if (stage !== this.#stage) console.error(text[language]);
    this.#stage = stage;
  }

  clear(): void {
    if (process.stderr.isTTY) process.stderr.write(eraseLine);
  }
}
