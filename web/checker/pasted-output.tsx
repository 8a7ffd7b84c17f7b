/** The way in for a language that cannot run here: its debug output, followed like a program. */

import { signal, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { format, type Game } from '../../wasm/api/engine.js';
import { recordPrinted } from '../../wasm/check/exhibit/exhibits.js';
import { printedText } from '../../wasm/check/follow/defect.js';
import type { Text } from '../../wasm/messages/text.js';
import type { Recording } from '../../wasm/publish/recording.js';
import { CopyButton } from '../ui/copy.js';
import { say, t } from '../ui/preferences.js';
import { Run } from '../ui/run.js';
import { Alert, useTask } from '../ui/task.js';
import { backgroundConsultant } from './consultant.js';
import { DebugAdvice, PostButton } from './report-parts.js';

const reader = backgroundConsultant();

/** It outlives the view. Output means something only on its own board, so each has its own. */
const outputs = signal<Record<string, string>>({});

export function PastedOutput({ game }: { game: Game }): JSX.Element {
  const input = format(game.board);
  const output = outputs.value[input] ?? '';
  const reading = useSignal<{ text: Text; recording?: Recording } | undefined>(undefined);
  const task = useTask();

  useEffect(() => {
    let isLatest = true;
    reading.value = undefined;
    const read = async (): Promise<void> => {
      const printed = await reader.ask('followPrinted', game, output);
      if (!isLatest) return;
      const text = printedText(printed, game.board.pieces.length);
      reading.value = { text, recording: recordPrinted(printed, game, output) };
    };
    if (output.trim()) task.run(read);
    return () => {
      isLatest = false;
    };
  }, [output, game]);

  const { text, recording } = reading.value ?? {};
  return (
    <details>
      <summary>
        {t(
          'Another language? Paste its debug output',
          '다른 언어로 풀었나요? 디버그 출력 붙여 넣기',
        )}
      </summary>
      <div class="column">
        <DebugAdvice />
        <textarea
          rows={4}
          wrap="off"
          aria-label={t('What your program printed', '내 프로그램의 출력')}
          placeholder={t(
            'What it printed for the chosen board',
            '위에서 고른 입력으로 실행한 출력',
          )}
          value={output}
          onInput={({ currentTarget }) => {
            outputs.value = { ...outputs.value, [input]: currentTarget.value };
          }}
        />
        <div class="row">
          <CopyButton label={t('Copy that board', '그 입력 복사')} text={() => input} />
          {recording && <PostButton recording={recording} />}
        </div>
        <Alert text={task.trouble} />
        <p class={recording || !text ? 'spoken' : 'unusual'} role="status">
          {text && say(text)}
        </p>
        {recording && <Run recording={recording} />}
      </div>
    </details>
  );
}
