import type { JSX } from 'preact';
import { asCsv, asMarkdown, columnNames, tallyText } from '../../wasm/check/group.js';
import { verdictNames } from '../../wasm/check/sentences.js';
import { summaryOf } from '../../wasm/check/summary.js';
import { withCode } from '../../wasm/messages/text.js';
import { CopyButton } from '../ui/copy.js';
import { saveFile } from '../ui/files.js';
import { language, say, t } from '../ui/preferences.js';
import {
  closeGroup,
  isWaiting,
  judgeGroup,
  type Member,
  members,
  openMember,
  running,
  stopGroup,
} from './group.js';
import { judged } from './session.js';

function Row({ member }: { member: Member }): JSX.Element {
  const { file, solution } = member;
  const report = member.report.value;
  const now = member.activity.value;
  if (now || !report) {
    return (
      <tr class="waiting">
        <th scope="row">{file}</th>
        <td colSpan={3}>{now ? say(now.text) : t('Waiting', '대기 중')}</td>
      </tr>
    );
  }
  const { line, reason } = summaryOf(report);
  return (
    <tr aria-current={judged.value?.report === report}>
      <th scope="row">
        {solution ? (
          <button type="button" onClick={() => openMember(member)}>
            {file}
          </button>
        ) : (
          file
        )}
      </th>
      <td>
        <span class={`badge ${report.verdict}`}>{say(verdictNames[report.verdict])}</span>
      </td>
      <td data-label={t('Line', '줄')}>{line}</td>
      <td>
        {withCode(say(reason), (code) => (
          <code>{code}</code>
        ))}
      </td>
    </tr>
  );
}

export function GroupTable(): JSX.Element {
  const group = members.value;
  const results = group.flatMap(({ file, report: { value: report } }) =>
    report ? { file, report } : [],
  );
  const rules = group.find(({ solution }) => solution)?.solution?.rules;
  const saveCsv = (): void =>
    saveFile(
      'newgame2-results.csv',
      new Blob([asCsv(results, language.value)], { type: 'text/csv' }),
    );

  return (
    <section class="card column group" aria-labelledby="group-title">
      <div class="heading">
        <div class="row">
          <h2 id="group-title">{t('Study group', '스터디 채점')}</h2>
          <span class="remark" role="status">
            {say(tallyText(results.map(({ report }) => report)))}
            {rules && t(` · problem ${rules}`, ` · ${rules}번`)}
          </span>
        </div>
        <div class="row">
          {running.value ? (
            <button type="button" onClick={stopGroup}>
              {t('Stop the group', '모두 중지')}
            </button>
          ) : (
            group.some(isWaiting) && (
              <button type="button" onClick={judgeGroup}>
                {t('Check the rest', '나머지 채점')}
              </button>
            )
          )}
          <CopyButton
            label={t('Copy as Markdown', 'Markdown 복사')}
            text={() => asMarkdown(results, language.value)}
          />
          <button type="button" onClick={saveCsv}>
            {t('Save as CSV', 'CSV 저장')}
          </button>
          <button
            type="button"
            class="quiet"
            aria-label={t('Close the table', '표 닫기')}
            onClick={closeGroup}
          >
            ✕
          </button>
        </div>
      </div>
      <table>
        <thead>
          <tr>
            {columnNames.map((name) => (
              <th key={name.en} scope="col">
                {say(name)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {group.map((member, index) => (
            <Row key={index} member={member} />
          ))}
        </tbody>
      </table>
    </section>
  );
}
