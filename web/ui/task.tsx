import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Text } from '../../wasm/messages/text.js';
import { Cancelled } from './lazy.js';
import { troubleText } from './notices.js';
import { say } from './preferences.js';

export interface Task {
  busy: boolean;
  trouble?: Text;
  run(work: () => Promise<unknown>): Promise<void>;
}

/** Something slow that a button starts, and that may fail or be cancelled. */
export function useTask(): Task {
  const running = useSignal(0);
  const trouble = useSignal<Text | undefined>(undefined);
  return {
    busy: running.value > 0,
    trouble: trouble.value,
    async run(work) {
      running.value++;
      trouble.value = undefined;
      try {
        await work();
      } catch (error) {
        if (!(error instanceof Cancelled)) trouble.value = troubleText(error);
      } finally {
        running.value--;
      }
    },
  };
}

export function Alert({ text }: { text?: Text }): JSX.Element | null {
  return text ? (
    <p class="alert" role="alert">
      {say(text)}
    </p>
  ) : null;
}
