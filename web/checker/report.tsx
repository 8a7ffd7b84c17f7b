import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { encode, format } from '../../wasm/api/engine.js';
import { type Exhibit, exhibitsOf } from '../../wasm/check/exhibit/exhibits.js';
import {
  counterexampleName,
  findingName,
  needsDebugOutput,
  openingOf,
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
  PlayButton,
  PostButton,
  SolutionRun,
  StaleNote,
} from './report-parts.js';
import type { Solution } from './solution.js';

interface Judged<Kind extends Report = Report> {
  report: Kind;
  solution: Solution;
}

/** `pager` stands beside the verdict, and `action` at the far end. */
function Verdict({
  report: { verdict },
  solution,
  pager,
  action,
}: Judged & Partial<Record<'pager' | 'action', ComponentChildren>>): JSX.Element {
  return (
    <>
      <div class="heading">
        <div class="row">
          <Announcement id="verdict" kind={verdict} text={verdictNames[verdict]} />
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
    <button type="button" aria-label={label} onClick={() => onTurn((index + way + count) % count)}>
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

function Failure({ report, solution }: Judged<Counterexample>): JSX.Element {
  const exhibits = useMemo(() => exhibitsOf(report), []);
  const index = useSignal(0);
  const { game, recording } = exhibits[index.value] as Exhibit;
  const move = useRef(recording.opening);
  const input = format(game.board);
  const hasFindings = report.findings.length > 0;
  const cause = <p>{say(causeText(report))}</p>;
  const remarks = remarksOn(report).map((remark) => (
    <p key={remark.en} class="unusual">
      {say(remark)}
    </p>
  ));
  const turn = (to: number): void => {
    index.value = to;
  };

  return (
    <>
      <Verdict
        report={report}
        solution={solution}
        pager={
          exhibits.length > 1 && <Pager index={index.value} count={exhibits.length} onTurn={turn} />
        }
        action={<CodeSwitch recording={recording} solution={solution} />}
      />
      {!hasFindings && [cause, remarks, <Outputs key="outputs" report={report} />]}
      <SolutionRun
        recording={recording}
        onMove={(to) => {
          move.current = to;
        }}
      />
      {hasFindings && remarks}
      <div class="evidence">
        <div class="column">
          <Output label={say(counterexampleName)} text={report.input} />
          {hasFindings && cause}
        </div>
        <div class="column">
          <div class="row">
            <CopyButton label={t('Copy the input', '반례 복사')} text={() => report.input} />
            {input !== report.input && (
              <CopyButton label={t('Copy the board above', '위 체스판 복사')} text={() => input} />
            )}
            <PlayButton game={game} move={() => move.current} />
            <LinkButton code={() => encode(report.game, report.move)} />
            <SaveButton
              file="newgame2-report.html"
              text={() => reportPage([{ file: '', report }], language.value, loadPlayer)}
            />
            <PostButton recording={recording} />
          </div>
          {hasFindings && <Outputs report={report} />}
          {needsDebugOutput(report) && <DebugAdvice />}
        </div>
      </div>
    </>
  );
}

function Outcome({ report, solution }: Judged): JSX.Element {
  const opening = openingOf(report);
  return (
    <>
      <Verdict report={report} solution={solution} />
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
export const ReportCard = ({ report, solution }: Judged): JSX.Element => (
  <section class="card column report" aria-labelledby="verdict">
    {'game' in report ? (
      <Failure report={report} solution={solution} />
    ) : (
      <Outcome report={report} solution={solution} />
    )}
    {report.slowestMilliseconds !== undefined && (
      <p class="remark">{say(slowestText(report.slowestMilliseconds))}</p>
    )}
  </section>
);
