import { signal } from '@preact/signals';
import type { ComponentChildren, FunctionComponent, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from './preferences.js';

const current = signal<{ Content: FunctionComponent } | undefined>(undefined);

export function openDialog(Content: FunctionComponent): void {
  current.value = { Content };
}

/** Through the element, so that the browser gives the focus back. */
export const closeDialog = (): void => document.querySelector('dialog')?.close();

export function OpenDialog(): JSX.Element | null {
  return current.value ? <current.value.Content /> : null;
}

export function Dialog({
  title,
  wide,
  children,
}: {
  title: string;
  wide?: boolean;
  children: ComponentChildren;
}): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const forget = (): void => {
    // The event comes late, and another dialog may have opened since.
    if (dialog.current) current.value = undefined;
  };
  return (
    <dialog ref={dialog} class={wide ? 'wide' : ''} aria-labelledby="dialog-title" onClose={forget}>
      <div class="heading">
        <h2 id="dialog-title">{title}</h2>
        <button type="button" class="quiet" aria-label={t('Close', '닫기')} onClick={closeDialog}>
          ✕
        </button>
      </div>
      {children}
    </dialog>
  );
}
