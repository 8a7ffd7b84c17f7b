import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { InputError, problemText } from '../../wasm/messages/problems.js';
import { both, type Text } from '../../wasm/messages/text.js';
import { say, t } from './preferences.js';

/** A failure that already has its words. */
export class Trouble extends Error {
  constructor(readonly text: Text) {
    super(text.en);
  }
}

export function troubleText(error: unknown): Text {
  if (error instanceof Trouble) return error.text;
  if (error instanceof InputError) return problemText(error.problem);
  return both(`Something went wrong: ${error}`, `문제가 생겼습니다: ${error}`);
}

const notice = signal<{ text: Text; lasting: boolean } | undefined>(undefined);
let timer: number | undefined;

/** A lasting notice stays until it is closed. */
export function notify(text: Text, lasting = false): void {
  notice.value = { text, lasting };
  clearTimeout(timer);
  if (!lasting) timer = window.setTimeout(dismiss, 5000);
}

function dismiss(): void {
  notice.value = undefined;
}

export function Notices(): JSX.Element {
  return (
    <div class="notices" role="status">
      {notice.value && (
        <p class={notice.value.lasting ? 'notice lasting' : 'notice'}>
          {say(notice.value.text)}
          <button type="button" class="quiet" aria-label={t('Dismiss', '닫기')} onClick={dismiss}>
            ✕
          </button>
        </p>
      )}
    </div>
  );
}
