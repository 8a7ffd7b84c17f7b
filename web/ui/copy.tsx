import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { t } from './preferences.js';

/** Where the clipboard is barred, as in many frames, it offers the text already selected. */
export function CopyButton({
  label,
  text,
  primary,
}: {
  label: string;
  text(): string;
  primary?: boolean;
}): JSX.Element {
  const copied = useSignal(false);
  const offered = useSignal('');

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text());
      copied.value = true;
      setTimeout(() => {
        copied.value = false;
      }, 1500);
    } catch {
      offered.value = text();
    }
  }

  return (
    <span class="copy">
      <button type="button" class={primary ? 'primary' : ''} aria-live="polite" onClick={copy}>
        {copied.value ? t('Copied ✓', '복사됨 ✓') : label}
      </button>
      {offered.value && (
        <label class="offer">
          {t('Copy the selected text:', '선택된 내용을 복사하세요:')}
          <textarea
            readOnly
            value={offered.value}
            ref={(area) => {
              area?.focus();
              area?.select();
            }}
            onBlur={() => {
              offered.value = '';
            }}
          />
        </label>
      )}
    </span>
  );
}
