import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { encode, format } from '../../wasm/api/engine.js';
import { type Exhibit, exhibitsOf } from '../../wasm/check/exhibit/exhibits.js';
import {
  counterexampleName,
  findingName,
  needsDebugOutput,
  openingOf,
  otherBoardText,
  outputsOf,
  remarksOn,
} from '../../wasm/check/exhibit/remarks.js';
import { reportPage } from '../../wasm/check/exhibit/report-page.js';
import type { Counterexample, Report } from '../../wasm/check/report.js';
import { causeText, obstacleText, slowestText, verdictNames } from '../../wasm/check/sentences.js';
import { LinkButton } from '../share/link-button.js';
import { loadPlayer, SaveButton } from '../share/save-button.js';
import { CopyButton } from '../ui/copy.js';
import { language, say, t } from '../ui/preferences.js';
import { DebrisNotes } from './debris-notes.js';
import {
  Announcement,
  CodeSwitch,
  DebugAdvice,
  Output,
  passArrows,
  SolutionRun,
  StaleNote,
} from './report-parts.js';
import type { Judged } from './session.js';

/** `pager` stands beside the verdict, and `action` at the far end. */
function Verdict({
  report: { verdict },
  solution,
  file,
  pager,
  action,
}: Judged & Partial<Record<'pager' | 'action', ComponentChildren>>): JSX.Element {
  return (
    <>
      <div class="heading">
        <div class="row">
          <Announcement id="verdict" kind={verdict} text={verdictNames[verdict]} />
          {file && <code>{file}</code>}
          {pager}
        </div>
        {action}
      </div>
      <StaleNote solution={solution} />
    </>
  );
}

function Pager(props: { index: number; count: number; onTurn(to: number): void }): JSX.Element {
  const { index, count, onTurn } = props;
  const turn = (way: number, label: string, sign: string): JSX.Element => (
    <button
      type="button"
      aria-label={label}
      onKeyDown={passArrows}
      onClick={() => onTurn((index + way + count) % count)}
    >
      {sign}
    </button>
  );
  return (
    <div class="pager">
      {turn(-1, t('Previous finding', '이전 오류'), '‹')}
      <span aria-live="polite">{say(findingName(index + 1, count))}</span>
      {turn(1, t('Next finding', '다음 오류'), '›')}
    </div>
  );
}

const Outputs = ({ report }: { report: Report }): JSX.Element => (
  <>
    {outputsOf(report).map(({ label, text }) => (
      <Output key={label.en} label={say(label)} text={text} />
    ))}
  </>
);

/** The board on which the verdict was passed. `isOnShow` is whether the run above is of that board. */
function Evidence({
  report,
  isOnShow,
}: {
  report: Counterexample;
  isOnShow: boolean;
}): JSX.Element {
  const isExplained = report.findings.length > 0;
  return (
    <div class="evidence">
      <Output label={say(counterexampleName)} text={report.input} />
      <div class="column">
        {isExplained && (
          <p>
            {!isOnShow && `${say(otherBoardText)} `}
            {say(causeText(report))}
          </p>
        )}
        <div class="row">
          <CopyButton label={t('Copy the input', '반례 복사')} text={() => report.input} />
          <LinkButton code={() => encode(report.game, report.move)} />
        </div>
        {isExplained && <Outputs report={report} />}
        {needsDebugOutput(report) && <DebugAdvice />}
      </div>
    </div>
  );
}

function Failure(judged: Judged<Counterexample>): JSX.Element {
  const { report, solution, file = '' } = judged;
  const exhibits = useMemo(() => exhibitsOf(report), []);
  const [index, setIndex] = useState(0);
  const { game, recording } = exhibits[index] as Exhibit;
  const input = format(game.board);
  const isExplained = report.findings.length > 0;
  const remarks = remarksOn(report).map((remark) => (
    <p key={remark.en} class="unusual">
      {say(remark)}
    </p>
  ));

  return (
    <>
      <Verdict
        {...judged}
        pager={
          exhibits.length > 1 && <Pager index={index} count={exhibits.length} onTurn={setIndex} />
        }
        action={<CodeSwitch recording={recording} solution={solution} />}
      />
      {!isExplained && (
        <>
          <p>{say(causeText(report))}</p>
          {remarks}
          <Outputs report={report} />
        </>
      )}
      <SolutionRun recording={recording} game={game}>
        <SaveButton
          file="newgame2-report.html"
          text={() => reportPage([{ file, report }], language.value, loadPlayer)}
        />
        {input !== report.input && (
          <CopyButton label={t('Copy the board above', '위 입력 복사')} text={() => input} />
        )}
      </SolutionRun>
      {isExplained && remarks}
      <Evidence report={report} isOnShow={input === report.input} />
    </>
  );
}

function Outcome(judged: Judged): JSX.Element {
  const { report } = judged;
  const opening = openingOf(report);
  return (
    <>
      <Verdict {...judged} />
      {opening && <p>{say(opening)}</p>}
      {'debris' in report && report.debris.length > 0 && <DebrisNotes debris={report.debris} />}
      <Outputs report={report} />
      {'obstacles' in report &&
        report.obstacles.map((obstacle) => (
          <p key={obstacle.cause} class="mistake">
            {say(obstacleText(obstacle))}
          </p>
        ))}
    </>
  );
}

/** Give it a `key` for each report. */
export const ReportCard = ({ report, ...source }: Judged): JSX.Element => (
  <section class="card column report" aria-labelledby="verdict">
    {'game' in report ? (
      <Failure report={report} {...source} />
    ) : (
      <Outcome report={report} {...source} />
    )}
    {report.slowestMilliseconds !== undefined && (
      <p class="remark">{say(slowestText(report.slowestMilliseconds))}</p>
    )}
  </section>
);
