import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { testFiles } from '../../wasm/check/test-files.js';
import type { Text } from '../../wasm/messages/text.js';
import { CopyButton } from '../page/copy.js';
import { openDialog } from '../page/dialog.js';
import { DraftsDialog } from '../page/drafts-dialog.js';
import { Segments } from '../page/fields.js';
import { chooseFile, readFile, saveFile } from '../page/files.js';
import { loadPart, site } from '../page/lazy.js';
import { say, t } from '../page/preferences.js';
import { Alert, useTask } from '../page/task.js';
import { RulesChoice } from '../play/input.js';
import { CodeBox } from './code-box.js';
import { Explain } from './explain.js';
import { ReportCard } from './report.js';
import { downloadSize, type Language } from './runners/index.js';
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

function Launcher({ language }: { language: Language }): JSX.Element {
  const size = useSignal<number | undefined>(undefined);
  const missing = useSignal<Text | undefined>(undefined);
  useEffect(() => {
    downloadSize(language, site).then(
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
        {size.value &&
          t(
            `The first check downloads ${megabytes(size.value)} MB.`,
            `처음 채점할 때 ${megabytes(size.value)} MB를 내려받습니다.`,
          )}
      </p>
    </>
  );
}

function JavaCommand(): JSX.Element {
  const command = `npx --no newgame2 check ${current.value.rules === 17780 ? '--rules 17780 ' : ''}Main.java`;
  return (
    <>
      <p>
        {t(
          'Java cannot run in a browser. In a terminal where newgame2 is installed, this does the same check:',
          'Java는 브라우저에서 실행할 수 없습니다. newgame2를 설치한 곳의 터미널에서 아래 명령으로 똑같이 채점할 수 있습니다.',
        )}
      </p>
      <div class="row line">
        <code>{command}</code>
        <CopyButton label={t('Copy', '복사')} text={() => command} />
      </div>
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
            options={[
              ['python', 'Python'],
              ['cpp', 'C++'],
              ['javascript', 'JavaScript'],
              ['java', 'Java'],
            ]}
          />
        </div>
        <CodeBox />
        {language === 'java' ? <JavaCommand /> : <Launcher key={language} language={language} />}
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
