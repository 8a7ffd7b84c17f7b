/** For the board in the playground: what a printed answer, or a debug trace, says about a program. */

import { computed, signal, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { PrintedGame } from '../../wasm/api/consult.js';
import { core, encode, format, type Game, gameOf, mistakeRows } from '../../wasm/api/engine.js';
import { mistakeText } from '../../wasm/api/mistakes.js';
import { Timeline } from '../../wasm/api/timeline.js';
import { answerIn } from '../../wasm/check/answer.js';
import { printedText } from '../../wasm/check/follow/defect.js';
import { causeText } from '../../wasm/check/sentences.js';
import type { Text } from '../../wasm/messages/text.js';
import { timeline } from '../state/document.js';
import { navigate } from '../state/route.js';
import { CopyButton } from '../ui/copy.js';
import { say, t } from '../ui/preferences.js';
import { Alert, useTask } from '../ui/task.js';
import { backgroundConsultant } from './consultant.js';
import { DebugAdvice, RightGame } from './report.js';
import { activity, runOn } from './session.js';
import { current } from './solution.js';

const search = backgroundConsultant();

/** The playground's board, under the rules that the solution is written for. */
const rules = computed(() => current.value.rules);
const board = computed(() => timeline.value.game.board);
const played = computed(() => new Timeline(gameOf(board.value, { rules: rules.value })));

/** Outlives the view, but not the board that it is about. */
const typed = signal<{ game?: Game; text: string; failure?: Text }>({ text: '' });

interface Finding {
  printed?: number;
  suspects: number[];
  trace: PrintedGame;
}

async function examine(game: Game, output: string): Promise<Finding> {
  const printed = answerIn(output);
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
    trace: await search.ask('followPrinted', game, output),
  };
}

function Suspects({ game, printed, suspects }: Finding & { game: Game }): JSX.Element {
  if (printed === played.value.answer)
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
          '알려진 실수로는 이 출력이 나오지 않습니다.',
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
  const height = timeline.value.game.settings.endingHeight;
  const judges = core.defaultSettings().endingHeight;
  return (
    <section class="card column" aria-labelledby="explain-title">
      <h2 id="explain-title">{t('Explain an output', '출력으로 원인 찾기')}</h2>
      {height === judges ? (
        <OutputForm />
      ) : (
        <p>
          {t(
            `The game in the playground ends at a height of ${height}, but a solution ends it at ${judges}. Set it back to compare them.`,
            `실행 화면의 종료 높이는 ${height}인데, 문제의 종료 높이는 ${judges}입니다. 되돌린 뒤에 비교할 수 있습니다.`,
          )}
        </p>
      )}
    </section>
  );
}

function OutputForm(): JSX.Element {
  const { game, answer } = played.value;
  const { size, pieces } = game.board;
  const { text: output, failure } = typed.value.game === game ? typed.value : { text: '' };
  const finding = useSignal<Finding | undefined>(undefined);
  const task = useTask();
  const reading = useTask();

  useEffect(() => {
    finding.value = undefined;
    if (!output.trim()) return;
    reading.run(async () => {
      const found = await examine(game, output);
      if (output === typed.value.text) finding.value = found;
    });
  }, [output, game]);

  async function run(): Promise<void> {
    const ran = await runOn(format(game.board));
    if (!ran) return;
    // After a failure the last line is no answer, so the program's own message goes there.
    const { stdout, stderr, ending } = ran;
    const parts = ending === 'exit' ? [stderr, stdout] : [stdout, stderr, `(${ending})`];
    typed.value = {
      game,
      text: parts.flatMap((part) => part.trimEnd() || []).join('\n'),
      failure:
        ending === 'exit' ? undefined : causeText({ cause: ending, expected: answer, stdout }),
    };
  }

  const found = finding.value;
  const traced = found && (found.trace.agreement !== 'noTrace' || found.printed === undefined);
  return (
    <>
      <p>
        {t(
          `In problem ${game.settings.rules}, the board in the playground (N = ${size}, K = ${pieces.length}) has the answer ${answer}. What did your program print for it?`,
          `실행 화면에 있는 입력(N = ${size}, K = ${pieces.length})의 ${game.settings.rules}번 문제 답은 ${answer}입니다. 내 프로그램은 무엇을 출력했나요?`,
        )}
      </p>
      <textarea
        rows={3}
        wrap="off"
        maxLength={2 ** 22}
        aria-label={t('What your program printed', '내 프로그램의 출력')}
        placeholder={t('A number, or debug output', '숫자 하나, 또는 디버그 출력')}
        value={output}
        onInput={({ currentTarget }) => {
          typed.value = { game, text: currentTarget.value };
        }}
      />
      <div class="row">
        <CopyButton label={t('Copy that input', '그 입력 복사')} text={() => format(game.board)} />
        <button type="button" disabled={!!activity.value} onClick={() => task.run(run)}>
          {t('Run my code on it', '내 코드로 실행')}
        </button>
      </div>
      <Alert text={failure ?? task.trouble ?? reading.trouble} />
      <div class="column" aria-live="polite">
        {traced && <p class="mistake">{say(printedText(found.trace, pieces.length))}</p>}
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
    </>
  );
}
