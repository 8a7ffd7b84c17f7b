/** The button that starts a check, and the line that says how it is going. */

import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { downloadSize } from '../../wasm/languages/in-page.js';
import { languageWithId } from '../../wasm/languages/table.js';
import type { Text } from '../../wasm/messages/text.js';
import { site } from '../ui/lazy.js';
import { say, t } from '../ui/preferences.js';
import { Alert } from '../ui/task.js';
import { type Activity, megabytes, runnerTrouble } from './judging.js';
import { activity, cancel, check, judged, trouble } from './session.js';

export function CheckButton(): JSX.Element {
  const busy = !!activity.value;
  return (
    <button type="button" class="primary large" onClick={busy ? cancel : check}>
      {busy ? t('Stop', '중지') : t('Check', '채점하기')}
    </button>
  );
}

export const ActivityLine = ({ text, share }: Activity): JSX.Element => (
  <div class="row status">
    <span class="remark">{say(text)}</span>
    <progress
      aria-label={t('Progress', '진행률')}
      {...(share === undefined ? {} : { value: share })}
      key={share === undefined}
    />
  </div>
);

/** Give it a `key` for each language. */
export function CheckStatus({ language }: { language: string }): JSX.Element {
  const bytes = useSignal(0);
  const missing = useSignal<Text | undefined>(undefined);
  useEffect(() => {
    downloadSize(languageWithId(language).folder, site).then(
      (size) => {
        bytes.value = size;
      },
      (error) => {
        missing.value = runnerTrouble(error, language);
      },
    );
  }, []);

  if (activity.value) return <ActivityLine {...activity.value} />;
  const isNew = judged.value?.solution.language !== language;
  const size = megabytes(bytes.value);
  return (
    <>
      <Alert text={trouble.value ?? (isNew ? missing.value : undefined)} />
      <p class="remark status">
        {t(
          'Your code runs in this browser and never leaves it.',
          '코드는 이 브라우저 안에서만 실행되며 어디로도 전송되지 않습니다.',
        )}{' '}
        {isNew &&
          bytes.value > 0 &&
          t(`The first check downloads ${size} MB.`, `처음 채점할 때 ${size} MB를 내려받습니다.`)}
      </p>
    </>
  );
}
