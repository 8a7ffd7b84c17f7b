import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { encode, type Game } from '../../wasm/api/engine.js';
import { Timeline } from '../../wasm/api/timeline.js';
import type { Counterexample, Report } from '../../wasm/check/report.js';
import {
  acceptedText,
  causeText,
  debugAdvice,
  obstacleText,
  playedRightText,
  slowestText,
  unsupportedText,
  verdictNames,
} from '../../wasm/check/sentences.js';
import { languageWithId } from '../../wasm/languages/table.js';
import { LinkButton } from '../share/link-button.js';
import { Board } from '../ui/board.js';
import { CopyButton } from '../ui/copy.js';
import { say, t } from '../ui/preferences.js';
import { Comparison, MistakeNotes, PlaygroundButton } from './compare.js';
import { DebrisNotes } from './debris-notes.js';
import { current, type Solution } from './solution.js';

const mostShownUnits = 4000;

export function Output({ label, text }: { label: string; text: string }): JSX.Element | null {
  const half = mostShownUnits / 2;
  const shown =
    text.length > mostShownUnits
      ? `${text.slice(0, half)}\n…\n${text.slice(-half)}`
      : text.trimEnd();
  return shown ? (
    <label class="field">
      <span>{label}</span>
      <textarea readOnly wrap="off" rows={Math.min(shown.split('\n').length, 12)} value={shown} />
    </label>
  ) : null;
}

export function DebugAdvice(): JSX.Element {
  const line = languageWithId(current.value.language).debugLine;
  return (
    <>
      <p>{say(debugAdvice)}</p>
      <div class="row line">
        <code>{line}</code>
        <CopyButton label={t('Copy', '복사')} text={() => line} />
      </div>
    </>
  );
}

/** Give it a `key` for each game and opening move. */
export function RightGame({ game, opening }: { game: Game; opening: number }): JSX.Element {
  const timeline = useMemo(() => new Timeline(game), []);
  const move = useSignal(opening);
  return (
    <Board
      label={t('The right game', '올바른 진행')}
      timeline={timeline}
      move={move.value}
      onMove={(to) => {
        move.value = to;
      }}
    />
  );
}

function Failure({ found }: { found: Counterexample }): JSX.Element {
  const { game, move, cause, findings } = found;
  const named = game.mistakes.length > 0;
  const code = encode(game, move);
  return (
    <>
      <p>{say(causeText(found))}</p>
      <MistakeNotes rows={game.mistakes} />
      {findings.map(({ text }) => (
        <p key={text.en} class="mistake">
          {say(text)}
        </p>
      ))}
      <Output label={t('Its message', '오류 메시지')} text={found.stderr} />
      {(cause !== 'wrong-number' || found.stdout.trim().includes('\n')) && (
        <Output label={t('Its output', '출력')} text={found.stdout} />
      )}
      {cause === 'wrong-number' && !named && findings.length === 0 && <DebugAdvice />}
      {named ? (
        <Comparison key={code} game={game} opening={move} />
      ) : (
        <RightGame key={code} game={game} opening={move} />
      )}
      <Output label={t('The counterexample', '반례')} text={found.input} />
      <div class="row">
        <CopyButton label={t('Copy the input', '반례 복사')} text={() => found.input} />
        <LinkButton code={() => code} />
        <PlaygroundButton game={game} move={move} />
      </div>
    </>
  );
}

export function ReportCard({
  report,
  solution,
}: {
  report: Report;
  solution: Solution;
}): JSX.Element {
  const stale = JSON.stringify(solution) !== JSON.stringify(current.value);
  return (
    <section class="card column report" aria-labelledby="verdict">
      {/* Taking the focus brings the verdict into sight, and has it read out. */}
      <h2 id="verdict" class={report.verdict} tabIndex={-1} ref={focusOnce}>
        {say(verdictNames[report.verdict])}
      </h2>
      {stale && (
        <p class="alert">
          {t(
            'This is about the code as it was. Check again to judge it as it is now.',
            '바꾸기 전의 코드에 대한 결과입니다. 지금 코드는 다시 채점하세요.',
          )}
        </p>
      )}
      {report.verdict === 'accepted' && <p>{say(acceptedText(report.cases))}</p>}
      {report.verdict === 'unsupported' && <p>{say(unsupportedText)}</p>}
      {report.verdict === 'fix-before-submitting' && <p>{say(playedRightText)}</p>}
      {report.verdict === 'compile-error' && report.debris.length > 0 && (
        <DebrisNotes debris={report.debris} />
      )}
      {'message' in report && (
        <Output label={t('Its message', '오류 메시지')} text={report.message} />
      )}
      {'obstacles' in report &&
        report.obstacles.map((obstacle) => (
          <p key={obstacle.cause} class="mistake">
            {say(obstacleText(obstacle))}
          </p>
        ))}
      {'game' in report && <Failure found={report} />}
      {report.slowestMilliseconds !== undefined && (
        <p class="remark">{say(slowestText(report.slowestMilliseconds))}</p>
      )}
    </section>
  );
}

function focusOnce(heading: HTMLElement | null): void {
  // Not from someone who has gone back to typing.
  if (document.activeElement?.closest('.code-box, textarea, input')) return;
  heading?.focus({ preventScroll: true });
  heading?.scrollIntoView({ block: innerWidth < 1000 ? 'start' : 'nearest' });
}
