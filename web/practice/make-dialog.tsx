import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { encode } from '../../wasm/api/engine.js';
import type { Change } from '../../wasm/api/searcher.js';
import { both, counted } from '../../wasm/messages/text.js';
import { timeline } from '../state/document.js';
import { navigate } from '../state/route.js';
import { closeDialog, Dialog } from '../ui/dialog.js';
import { NumberField } from '../ui/fields.js';
import { say, t } from '../ui/preferences.js';
import { backgroundSearch } from '../ui/search.js';
import { Alert, useTask } from '../ui/task.js';
import { changeText, goalText } from './puzzle-words.js';
import { PracticeShare } from './share.js';

/** How far the first look goes, to suggest a goal. */
const firstGoal = 30;
const mostListed = 8;

const counter = backgroundSearch();

function Count({ count }: { count: number }): JSX.Element {
  return (
    <p class={count === 1 ? 'success' : 'alert'}>
      {t(`It has ${counted(count, 'solution')}.`, `정답이 ${count}개입니다.`)}{' '}
      {count > 1 && t('A good puzzle has exactly one.', '좋은 퍼즐은 정답이 하나입니다.')}
    </p>
  );
}

export function MakePuzzleDialog(): JSX.Element {
  const { game, ended, answer } = timeline.value;
  // The game as it stands must not meet the goal.
  const latest = ended ? answer - 1 : game.settings.turnLimit;
  const asked = useSignal<number | undefined>(undefined);
  const found = useSignal<{ goal: number; solutions: Change[] } | undefined>(undefined);
  const task = useTask();

  useEffect(() => {
    found.value = undefined;
    if (latest < 1) return undefined;
    task.run(async () => {
      const horizon = asked.value ?? Math.min(latest, firstGoal);
      const all = await counter.ask('solutions', game, horizon);
      const goal = asked.value ?? all[0]?.ends ?? horizon;
      found.value = { goal, solutions: all.filter(({ ends }) => ends <= goal) };
    });
    return () => found.value || counter.stop();
  }, [asked.value]);

  const goal = asked.value ?? found.value?.goal ?? 1;
  const solutions = found.value?.solutions;
  const link = { game, move: 0, goal };
  const tooShort = both(
    'This game already ends on turn 1, so there is nothing to improve.',
    '이미 1턴에 끝나는 게임이라 퍼즐로 만들 수 없습니다.',
  );
  const title = t('Make a puzzle of this board', '이 입력으로 퍼즐 만들기');
  if (latest < 1) {
    return (
      <Dialog title={title}>
        <Alert text={tooShort} />
      </Dialog>
    );
  }
  function tryIt(): void {
    closeDialog();
    navigate({ view: 'puzzles', link });
  }
  return (
    <Dialog title={title}>
      <p>{say(goalText(goal, game.settings))}</p>
      <div class="fields making">
        <NumberField
          label={t('End by turn', '목표 턴')}
          value={goal}
          least={1}
          most={latest}
          onChange={(turn) => {
            asked.value = turn;
          }}
        />
        <div aria-live="polite">
          {task.busy && (
            <progress aria-label={t('Trying every change', '모든 경우를 확인하는 중')} />
          )}
          {solutions && <Count count={solutions.length} />}
          <Alert text={task.trouble} />
        </div>
      </div>
      {/* Pressing a button is what settles a typed goal, so the buttons stay while it is counted. */}
      <fieldset
        class="column offers"
        disabled={solutions ? solutions.length === 0 : asked.value === undefined}
      >
        <PracticeShare code={encode(game, 0, goal)} />
        <button type="button" onClick={tryIt}>
          {t('Try it', '풀어 보기')}
        </button>
      </fieldset>
      {!!solutions?.length && (
        <details>
          <summary>{t('Show the solutions', '정답 보기')}</summary>
          {solutions.slice(0, mostListed).map((change) => (
            <p key={changeText(change).en}>{say(changeText(change))}</p>
          ))}
          {solutions.length > mostListed && '…'}
        </details>
      )}
    </Dialog>
  );
}
