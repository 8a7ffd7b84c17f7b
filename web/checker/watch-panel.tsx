/** Any program, right or wrong, on a board of the learner's choice. */

import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { type Board, core, gameOf } from '../../wasm/api/engine.js';
import { Timeline } from '../../wasm/api/timeline.js';
import { answerIn } from '../../wasm/check/answer.js';
import { recordWatched } from '../../wasm/check/exhibit/exhibits.js';
import { unreadText } from '../../wasm/check/follow/legend.js';
import { causeText } from '../../wasm/check/sentences.js';
import { trialOf } from '../../wasm/check/trial.js';
import { both, type Text } from '../../wasm/messages/text.js';
import { timeline } from '../state/document.js';
import { sampleGroups } from '../state/samples.js';
import { Choice } from '../ui/fields.js';
import { say, t } from '../ui/preferences.js';
import { loadRunElement } from '../ui/run.js';
import { Alert } from '../ui/task.js';
import { ActivityLine } from './launcher.js';
import { PastedOutput } from './pasted-output.js';
import { Announcement, CodeSwitch, Output, SolutionRun, StaleNote } from './report-parts.js';
import {
  activity,
  cancel,
  isEditing,
  judged,
  trouble,
  type Watching,
  watched,
  watchOn,
} from './session.js';
import { current } from './solution.js';

interface Offer {
  name: Text;
  board: Board;
}

/** By its English name. Until the learner chooses, it is the first on offer. */
const chosen = signal('');

function offers(): [Offer, ...Offer[]] {
  const report = judged.value?.report;
  const samples = sampleGroups()
    .flatMap(({ samples }) => samples)
    .filter(({ game }) => game.settings.rules === current.value.rules)
    .map(({ name, game }) => ({ name, board: game.board }));
  const inPlay = {
    name: both('The board in Play', '시뮬레이터의 입력'),
    board: timeline.value.game.board,
  };
  return report && 'game' in report
    ? [{ name: both('The counterexample', '반례'), board: report.game.board }, inPlay, ...samples]
    : [inPlay, ...samples];
}

function outcomeOf({ run, game }: Watching): [isRight: boolean, Text] {
  const expected = new Timeline(game).answer;
  const { failure, blemish } = trialOf({ board: game.board, expected, run, elapsed: 0 });
  const cause = failure ?? blemish;
  if (cause) return [false, causeText({ ...run, cause, expected })];
  return [
    true,
    both(
      `It prints ${expected}, which is right for this board.`,
      `이 입력에서는 정답(${expected})을 출력합니다.`,
    ),
  ];
}

function WatchedRun({ seen }: { seen: Watching }): JSX.Element {
  const { game, solution, run, replay } = seen;
  const recording = useMemo(() => recordWatched(seen, game, solution.source), []);
  const [isRight, outcome] = useMemo(() => outcomeOf(seen), []);
  return (
    <div class="column">
      <div class="heading">
        <Announcement kind={isRight ? 'right' : 'wrong'} text={outcome} />
        <CodeSwitch recording={recording} solution={solution} />
      </div>
      <StaleNote solution={solution} />
      {!replay && <p class="unusual">{say(unreadText)}</p>}
      <SolutionRun recording={recording} game={game} />
      <Output label={t('Its message', '오류 메시지')} text={run.stderr} />
      {run.stdout.trim() !== `${answerIn(run.stdout)}` && (
        <Output label={t('Its output', '출력')} text={run.stdout} />
      )}
    </div>
  );
}

export function WatchPanel(): JSX.Element {
  // A failure is told when a run is first shown.
  useEffect(() => void loadRunElement().catch(() => {}), []);
  const all = offers();
  const { name, board } = all.find(({ name }) => name.en === chosen.value) ?? all[0];
  const { rules } = current.value;
  const game = useMemo(() => gameOf(board, { rules }), [board, rules]);
  // Play may have another ending height, and so start with a stack that ends a solution's game.
  const isPlayable = !core.validate(game);
  // The editor's own line tells of these while it is in sight.
  const now = isEditing.value ? undefined : activity.value;

  return (
    <section class="card column watch" aria-labelledby="watch-title">
      <div class="heading">
        <div>
          <h2 id="watch-title">{t('Watch your code play', '내 코드 따라가 보기')}</h2>
          <p class="remark">
            {t(
              'Right or wrong, see it move by move and line by line, beside the right game.',
              '맞는 코드든 틀린 코드든, 올바른 진행과 나란히 놓고 한 줄씩 따라가 볼 수 있습니다.',
            )}
          </p>
        </div>
        <div class="row choice">
          <Choice
            label={t('On this board', '입력')}
            value={name.en}
            options={all.map(({ name }) => [name.en, say(name)])}
            onChange={(value) => {
              chosen.value = value;
            }}
          />
          <button
            type="button"
            disabled={!isPlayable || (isEditing.value && !!activity.value)}
            onClick={() => (now ? cancel() : watchOn(board))}
          >
            {now ? t('Stop', '중지') : t('Watch', '따라가기')}
          </button>
        </div>
      </div>
      {!isPlayable && <Alert text={startsEnded} />}
      {now && <ActivityLine {...now} />}
      {!isEditing.value && <Alert text={trouble.value} />}
      {watched.value && <WatchedRun key={watched.value} seen={watched.value} />}
      {isPlayable && <PastedOutput game={game} />}
    </section>
  );
}

const startsEnded = both(
  'This board starts with a stack of 4 or more, so a solution has no game to play on it.',
  '이 입력은 처음부터 말이 4개 이상 쌓여 있어서, 풀이가 진행할 게임이 없습니다.',
);
