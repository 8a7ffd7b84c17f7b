import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { loadPart } from '../ui/lazy.js';
import { t } from '../ui/preferences.js';
import { Alert, useTask } from '../ui/task.js';
import type * as screensPart from './screens.part.js';

type Screens = typeof screensPart;

/** From web/scripts/split.mjs. */
declare const SPLIT_PART: string;

const screens = signal<Screens>();

function Loading(): JSX.Element {
  const task = useTask();
  const load = (): Promise<void> =>
    task.run(async () => {
      screens.value = await loadPart<Screens>(SPLIT_PART);
    });
  useEffect(() => void load(), []);
  return (
    <main aria-busy={task.busy}>
      <Alert text={task.trouble} />
      {task.trouble && (
        <div class="row">
          <button type="button" onClick={load}>
            {t('Try again', '다시 시도')}
          </button>
          <button type="button" onClick={() => location.reload()}>
            {t('Reload the page', '새로고침')}
          </button>
        </div>
      )}
    </main>
  );
}

/** Draws one of the screens that load on demand. */
export const Later = ({ draw }: { draw: (screens: Screens) => JSX.Element }): JSX.Element =>
  screens.value ? draw(screens.value) : <Loading />;
