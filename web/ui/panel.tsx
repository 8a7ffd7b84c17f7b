import { type Signal, signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { readStored, store } from './storage.js';

export interface Fold {
  name: string;
  open: Signal<boolean>;
}

/** Whether a panel is open. It starts as it was last left. */
export const foldNamed = (name: string): Fold => ({
  name,
  open: signal(readStored(`open:${name}`) === 'true'),
});

/** A card that folds away, for what few people need. Its content exists only while it is open. */
export function Panel({
  fold: { name, open },
  title,
  children,
}: {
  fold: Fold;
  title: string;
  children: ComponentChildren;
}): JSX.Element {
  function toggle(): void {
    open.value = !open.value;
    store(`open:${name}`, `${open.value}`);
  }
  return (
    <section class={`card panel ${name}`}>
      <h2>
        <button type="button" id={`${name}-title`} aria-expanded={open.value} onClick={toggle}>
          {title}
        </button>
      </h2>
      {open.value && children}
    </section>
  );
}
