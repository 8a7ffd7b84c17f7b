import { h, type JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import type { Recording } from '../../wasm/publish/recording.js';
import type { RunElement } from '../run/element.js';
import { loadPart } from './lazy.js';
import { language, t, theme } from './preferences.js';
import { Alert, useTask } from './task.js';

interface Props {
  /** It opens afresh whenever this is another object. */
  recording: Recording;
  /** In place of the recording's own. */
  opening?: number;
  /** For where the code is already in sight. */
  withoutCode?: boolean;
  onMove?(move: number): void;
}

/** Call it early, so that a recording shows at once. */
export const loadRunElement = (): Promise<unknown> => loadPart('run');

/** `<newgame2-run>` as a component. Its script loads on demand. */
export function Run({ recording, opening, withoutCode, onMove }: Props): JSX.Element {
  const element = useRef<RunElement>(null);
  const task = useTask();
  const isLoaded = !!customElements.get('newgame2-run');
  const load = (): Promise<void> => task.run(loadRunElement);
  useEffect(() => {
    if (!isLoaded) load();
  }, []);
  useLayoutEffect(() => element.current?.show(recording, opening), [recording, isLoaded]);

  if (isLoaded) {
    return h('newgame2-run', {
      ref: element,
      theme: theme.value,
      lang: language.value,
      'no-code': withoutCode ? '' : undefined,
      onmove: ({ detail }: CustomEvent<{ move: number }>) => onMove?.(detail.move),
    });
  }
  return task.trouble ? (
    <div class="row">
      <Alert text={task.trouble} />
      <button type="button" onClick={load}>
        {t('Try again', '다시 시도')}
      </button>
    </div>
  ) : (
    <progress aria-label={t('Loading', '불러오는 중')} />
  );
}
