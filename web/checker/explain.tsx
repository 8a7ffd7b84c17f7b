/** For the board in the playground: what a printed answer, or a debug trace, says about a program. */

import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { core, encode, format, type Game, mistakeRows } from '../../wasm/engine.js';
import { traceText } from '../../wasm/messages/check.js';
import { mistakeText } from '../../wasm/messages/mistakes.js';
import type { TraceVerdict } from '../../wasm/searcher.js';
import { CopyButton } from '../page/copy.js';
import { say, t } from '../page/preferences.js';
import { navigate } from '../page/route.js';
import { backgroundSearch } from '../page/search.js';
import { Alert, useTask } from '../page/task.js';
import { timeline } from '../play/document.js';
import { DebugAdvice, RightGame } from './report.js';
import { activity, runOn } from './session.js';
import { current } from './solution.js';

const search = backgroundSearch();

interface Finding {
  printed?: number;
  suspects: number[];
  trace: TraceVerdict;
}

async function examine(game: Game, output: string): Promise<Finding> {
  const last = /(?:^|\n)\s*(-?\d{1,9})\s*$/.exec(output.slice(-100))?.[1];
  const printed = last === undefined ? undefined : Number(last);
  const found =
    printed === undefined
      ? []
      : await search.ask('suspects', [{ board: game.board, printed }], game.settings, false);
  // One row for each id.
  const suspects = new Map(
    found
      .flat()
      .reverse()
      .map((row) => [mistakeRows[row], row]),
  );
  return {
    printed,
    suspects: [...suspects.values()].reverse(),
    trace: await search.ask('followTrace', game, output),
  };
}

function Suspects({ game, printed, suspects }: Finding & { game: Game }): JSX.Element {
  if (printed === timeline.value.answer)
    return (
      <p class="success">
        {t('That is the right answer for this board.', '이 입력에서는 맞는 답입니다.')}
      </p>
    );
  if (suspects.length === 0)
    return (
      <p>
        {t(
          `No known mistake prints ${printed} here.`,
          `이 입력에서 출력이 ${printed}인 알려진 실수는 없습니다.`,
        )}
      </p>
    );
  const compare = (row: number): void => {
    const mistaken = { ...game, mistakes: [row] };
    navigate({
      view: 'compare',
      link: { game: mistaken, move: core.firstDifference(mistaken), goal: 0 },
    });
  };
  return (
    <>
      <p>
        {t(
          `Each of these would print ${printed} here. One board is not proof.`,
          `아래 실수가 있으면 이 입력의 출력이 ${printed}입니다. 입력 하나만으로 단정할 수는 없습니다.`,
        )}
      </p>
      {suspects.map((row) => (
        <div key={row} class="row line mistake">
          <span>{say(mistakeText(row).what)}</span>
          <button type="button" onClick={() => compare(row)}>
            {t('Compare', '비교')}
          </button>
        </div>
      ))}
    </>
  );
}

export function Explain(): JSX.Element {
  const { game, answer } = timeline.value;
  const { size, pieces } = game.board;
  const output = useSignal('');
  const finding = useSignal<Finding | undefined>(undefined);
  const task = useTask();

  useEffect(() => {
    const text = output.value;
    finding.value = undefined;
    if (!text.trim()) return;
    task.run(async () => {
      const found = await examine(game, text);
      if (text === output.value) finding.value = found;
    });
  }, [output.value, game]);

  async function run(): Promise<void> {
    const ran = await runOn(format(game.board));
    if (ran) output.value = ran.stderr + ran.stdout;
  }

  const found = finding.value;
  const traced = found && (found.trace.agreement !== 'noTrace' || found.printed === undefined);
  return (
    <section class="card column" aria-labelledby="explain-title">
      <h2 id="explain-title">{t('Explain an output', '출력으로 원인 찾기')}</h2>
      <p>
        {t(
          `The board in the playground (N = ${size}, K = ${pieces.length}) has the answer ${answer}. What did your program print for it?`,
          `실행 화면에 있는 입력(N = ${size}, K = ${pieces.length})의 답은 ${answer}입니다. 내 프로그램은 무엇을 출력했나요?`,
        )}
      </p>
      <textarea
        rows={3}
        wrap="off"
        maxLength={2 ** 22}
        aria-label={t('What your program printed', '내 프로그램의 출력')}
        placeholder={t('A number, or debug output', '숫자 하나, 또는 디버그 출력')}
        value={output.value}
        onInput={({ currentTarget }) => {
          output.value = currentTarget.value;
        }}
      />
      <div class="row">
        <CopyButton label={t('Copy that input', '그 입력 복사')} text={() => format(game.board)} />
        {current.value.language !== 'java' && (
          <button type="button" disabled={!!activity.value} onClick={run}>
            {t('Run my code on it', '내 코드로 실행')}
          </button>
        )}
      </div>
      <Alert text={task.trouble} />
      <div class="column" aria-live="polite">
        {traced && <p class="mistake">{say(traceText(found.trace, pieces.length))}</p>}
        {found?.printed !== undefined && <Suspects game={game} {...found} />}
      </div>
      {!!found?.trace.move && (
        <RightGame key={encode(game, found.trace.move)} game={game} opening={found.trace.move} />
      )}
      <details>
        <summary>{t('How to print a debug trace', '디버그 출력 넣는 법')}</summary>
        <div class="column">
          <DebugAdvice />
          <p class="remark">
            {t(
              'Rows like [[], [0, 1], []], after each move or turn, also work.',
              '이동이나 턴마다 [[], [0, 1], []] 모양으로 행을 출력해도 됩니다.',
            )}
          </p>
        </div>
      </details>
    </section>
  );
}
