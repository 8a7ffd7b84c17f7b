import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { testFiles } from '../../wasm/check/test-files.js';
import { downloadSize } from '../../wasm/languages/in-page.js';
import { languages, languageWithId } from '../../wasm/languages/table.js';
import type { Text } from '../../wasm/messages/text.js';
import { DraftsDialog } from '../state/drafts-dialog.js';
import { openDialog } from '../ui/dialog.js';
import { Segments } from '../ui/fields.js';
import { chooseFile, readFile, saveFile } from '../ui/files.js';
import { loadPart, site } from '../ui/lazy.js';
import { say, t } from '../ui/preferences.js';
import { RulesChoice } from '../ui/rules-choice.js';
import { Alert, useTask } from '../ui/task.js';
import { CodeBox } from './code-box.js';
import { Explain } from './explain.js';
import { ReportCard } from './report.js';
import {
  activity,
  cancel,
  check,
  checkerSearch,
  judged,
  megabytes,
  runnerTrouble,
  trouble,
} from './session.js';
import { current, drafts, replaceSource, restore, type Solution, update } from './solution.js';
import type * as zipPart from './zip.part.js';

const CodeDrafts = (): JSX.Element => (
  <DraftsDialog
    drafts={drafts}
    textOf={({ source }) => source}
    onOpen={(draft) => restore({ content: draft.content, claim: draft })}
  />
);

const openSource = async (): Promise<void> => replaceSource(await readFile(await chooseFile()));

async function saveTests(): Promise<void> {
  const { ask } = checkerSearch;
  const { rules } = current.value;
  const { zip } = await loadPart<typeof zipPart>('zip');
  saveFile(
    `newgame2-tests-${rules}.zip`,
    zip(await testFiles(ask, await ask('suite', rules), rules)),
  );
}

function Launcher({ language }: { language: string }): JSX.Element {
  const size = useSignal<number | undefined>(undefined);
  const missing = useSignal<Text | undefined>(undefined);
  useEffect(() => {
    downloadSize(languageWithId(language).folder, site).then(
      (bytes) => {
        size.value = bytes;
      },
      (error) => {
        missing.value = runnerTrouble(error);
      },
    );
  }, []);

  const now = activity.value;
  return (
    <>
      <div class="row">
        <button type="button" class="primary large" onClick={now ? cancel : check}>
          {now ? t('Stop', '중지') : t('Check', '채점하기')}
        </button>
        {now && (
          <progress
            aria-label={t('Progress', '진행률')}
            {...(now.share === undefined ? {} : { value: now.share })}
            key={now.share === undefined}
          />
        )}
        {now && <span class="remark">{say(now.text)}</span>}
      </div>
      <Alert text={trouble.value ?? (judged.value || now ? undefined : missing.value)} />
      <p class="remark">
        {t(
          'Your code runs in this browser and never leaves it.',
          '코드는 이 브라우저 안에서만 실행되며 어디로도 전송되지 않습니다.',
        )}{' '}
        {!!size.value &&
          !judged.value &&
          t(
            `The first check downloads ${megabytes(size.value)} MB.`,
            `처음 채점할 때 ${megabytes(size.value)} MB를 내려받습니다.`,
          )}
      </p>
    </>
  );
}

export function CheckView(): JSX.Element {
  const { language, rules } = current.value;
  const task = useTask();
  return (
    <main class="check">
      <section class="card column" aria-labelledby="solution-title">
        <div class="heading">
          <h2 id="solution-title">{t('Your solution', '내 풀이')}</h2>
          <Segments<Solution['language']>
            label={t('Language', '언어')}
            value={language}
            onChange={(language) => update({ language })}
            options={languages.map(({ id, name }) => [id, name])}
          />
        </div>
        <CodeBox />
        <Launcher key={language} language={language} />
        <div class="row playback extras">
          <RulesChoice value={rules} onChange={(rules) => update({ rules })} />
          <button type="button" onClick={() => task.run(openSource)}>
            {t('Open…', '파일…')}
          </button>
          <button type="button" onClick={() => openDialog(CodeDrafts)}>
            {t('Drafts…', '저장 목록…')}
          </button>
          <button type="button" onClick={() => task.run(saveTests)}>
            {t('Download the tests', '테스트 내려받기')}
          </button>
        </div>
        <Alert text={task.trouble} />
      </section>
      <div class="column">
        {judged.value && <ReportCard {...judged.value} />}
        <Explain />
      </div>
    </main>
  );
}
