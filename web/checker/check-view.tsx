import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { testFiles } from '../../wasm/check/test-files.js';
import { languages } from '../../wasm/languages/table.js';
import { DraftsDialog } from '../state/drafts-dialog.js';
import { openDialog } from '../ui/dialog.js';
import { Segments } from '../ui/fields.js';
import { chooseFiles, saveFile, takeDroppedFiles } from '../ui/files.js';
import { loadPart } from '../ui/lazy.js';
import { t } from '../ui/preferences.js';
import { RulesChoice } from '../ui/rules-choice.js';
import { Alert, useTask } from '../ui/task.js';
import { CodeBox } from './code-box.js';
import { members, openFiles } from './group.js';
import { GroupTable } from './group-table.js';
import { CheckButton, CheckStatus } from './launcher.js';
import { ReportCard } from './report.js';
import { checkerSearch, isEditing, judged } from './session.js';
import { current, drafts, restore, type Solution, update } from './solution.js';
import { WatchPanel } from './watch-panel.js';
import type * as zipPart from './zip.part.js';

const CodeDrafts = (): JSX.Element => (
  <DraftsDialog
    drafts={drafts}
    textOf={({ source }) => source}
    onOpen={(draft) => restore({ content: draft.content, claim: draft })}
  />
);

async function saveTests(): Promise<void> {
  const { ask } = checkerSearch;
  const { rules } = current.value;
  const { zip } = await loadPart<typeof zipPart>('zip');
  saveFile(
    `newgame2-tests-${rules}.zip`,
    zip(await testFiles(ask, await ask('suite', rules), rules)),
  );
}

export function CheckView(): JSX.Element {
  const { language, rules } = current.value;
  const task = useTask();
  useEffect(() => takeDroppedFiles((files) => task.run(() => openFiles(files))), []);
  const open = async (): Promise<void> => openFiles(await chooseFiles());

  return (
    <main class={isEditing.value ? 'check editing' : 'check'}>
      {members.value.length > 0 && <GroupTable />}
      <section
        class="card column solution"
        aria-labelledby="solution-title"
        hidden={!isEditing.value}
      >
        <div class="heading">
          <h2 id="solution-title">{t('Your solution', '내 풀이')}</h2>
          <Segments<Solution['language']>
            label={t('Language', '언어')}
            value={language}
            onChange={(language) => update({ language })}
            options={languages.map(({ id, name }) => [id, name])}
          />
          <CheckButton />
        </div>
        <CheckStatus key={language} language={language} />
        <Alert text={task.trouble} />
        <CodeBox />
        <div class="row extras">
          <RulesChoice value={rules} onChange={(rules) => update({ rules })} />
          <button type="button" onClick={() => task.run(open)}>
            {t('Open…', '파일…')}
          </button>
          <button type="button" onClick={() => openDialog(CodeDrafts)}>
            {t('Drafts…', '저장 목록…')}
          </button>
        </div>
        <p class="remark">
          {t(
            'For a study group, open or drop several files at once.',
            '파일 여러 개를 한꺼번에 열거나 끌어다 놓으면 스터디원 모두의 풀이를 채점합니다.',
          )}{' '}
          <button type="button" class="link" onClick={() => task.run(saveTests)}>
            {t('Download the tests', '테스트 내려받기')}
          </button>
        </p>
      </section>
      <div class="column">
        {judged.value && <ReportCard key={judged.value.report} {...judged.value} />}
        <WatchPanel />
      </div>
    </main>
  );
}
