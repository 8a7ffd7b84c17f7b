import { signal, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { core, format, gameOf } from '../../wasm/api/engine.js';
import { type Find, generate, mostSeed, randomSeed } from '../../wasm/api/generate.js';
import { findText } from '../../wasm/messages/search.js';
import { both } from '../../wasm/messages/text.js';
import { doc, open } from '../state/document.js';
import { closeDialog, Dialog } from '../ui/dialog.js';
import { Choice, NumberField, Toggle } from '../ui/fields.js';
import { notify } from '../ui/notices.js';
import { t } from '../ui/preferences.js';
import { backgroundSearch } from '../ui/search.js';
import { Alert, useTask } from '../ui/task.js';

const search = backgroundSearch();
const form = signal({
  size: 8,
  pieces: 7,
  red: 35,
  blue: 10,
  outcome: 'turn',
  turn: 1000,
  seed: 1,
  fresh: true,
});

const set =
  <Key extends keyof typeof form.value>(key: Key) =>
  (value: (typeof form.value)[Key]): void => {
    form.value = { ...form.value, [key]: value };
  };

export function GenerateDialog(): JSX.Element {
  const { size, pieces, red, blue, outcome, turn, seed, fresh } = form.value;
  const { settings } = doc.value.game;
  const usualHeight = core.defaultSettings().endingHeight;
  const task = useTask();
  const spent = useSignal(0);
  const nearest = useSignal<Find | undefined>(undefined);
  useEffect(() => search.stop, []);

  /** The settings stay, but for an ending height that would undo the outcome that was asked for. */
  function take(find: Find): void {
    const { outcome, seed } = form.value;
    const height = outcome === 'any' ? {} : { endingHeight: usualHeight };
    const game = gameOf(find.board, { ...settings, ...height });
    const chosen = { ...doc.value.chosen, ...height };
    open({ text: format(game.board), index: 0, settings: game.settings, chosen }, game);
    closeDialog();
    notify(both(`Generated with seed ${seed}.`, `시드 ${seed}번으로 만든 입력입니다.`));
  }

  async function start(): Promise<void> {
    if (form.value.fresh) set('seed')(randomSeed() % 1e6);
    spent.value = 0;
    nearest.value = undefined;
    // Enter has only just settled the field that it was pressed in, so the form is read afresh.
    const { outcome, turn } = form.value;
    const ends = outcome === 'turn' ? turn : outcome === 'never' ? outcome : undefined;
    const order = { ...form.value, ends, rules: settings.rules } as const;
    const find = await generate(search.ask, order, (share, best) => {
      spent.value = share;
      nearest.value = best;
    });
    nearest.value = find;
    if (find.supply === 'found') take(find);
  }

  const offer = task.busy ? undefined : nearest.value;
  return (
    <Dialog title={t('Generate a board', '입력 생성')}>
      <form id="generate" class="fields" noValidate>
        <NumberField
          label={t('Size N', '크기 N')}
          value={size}
          {...core.limits().size}
          onChange={set('size')}
        />
        <NumberField
          label={t('Pieces K', '말의 수 K')}
          value={pieces}
          {...core.limits().pieces}
          onChange={set('pieces')}
        />
        <NumberField
          label={t('Red cells, %', '빨간색 칸 (%)')}
          value={red}
          least={0}
          most={100}
          onChange={set('red')}
        />
        <NumberField
          label={t('Blue cells, %', '파란색 칸 (%)')}
          value={blue}
          least={0}
          most={100}
          onChange={set('blue')}
        />
        <Choice
          label={t('Outcome', '결과')}
          value={outcome}
          onChange={set('outcome')}
          options={[
            ['any', t('Any', '상관없음')],
            ['turn', t('Ends on a turn', '정한 턴에 끝남')],
            ['never', t('Never ends', '끝나지 않음')],
          ]}
        />
        {outcome === 'turn' && (
          <NumberField
            label={t('Turn', '턴')}
            value={turn}
            {...core.limits().turnLimit}
            onChange={set('turn')}
          />
        )}
        <div class="whole row">
          <Toggle
            label={t('A new seed each time', '매번 새 시드 사용')}
            value={fresh}
            onChange={set('fresh')}
          />
        </div>
        {!fresh && (
          <NumberField
            label={t('Seed', '시드')}
            value={seed}
            least={0}
            most={mostSeed}
            onChange={set('seed')}
          />
        )}
      </form>
      {outcome !== 'any' && settings.endingHeight !== usualHeight && (
        <p class="unusual">
          {t(
            `An outcome is found for a stack of ${usualHeight}, so the new board will end at ${usualHeight}, not ${settings.endingHeight}.`,
            `결과는 말 ${usualHeight}개 기준으로 찾으므로, 새 입력은 ${settings.endingHeight}개가 아니라 ${usualHeight}개가 쌓이면 끝납니다.`,
          )}
        </p>
      )}
      <Alert text={task.trouble ?? (offer && findText(offer))} />
      <div class="row end">
        {task.busy && <progress aria-label={t('Searching', '찾는 중')} value={spent.value} />}
        {offer && (
          <button type="button" onClick={() => take(offer)}>
            {t('Open the nearest', '가장 가까운 입력 열기')}
          </button>
        )}
        <button
          type="submit"
          form="generate"
          class="primary"
          autofocus
          onClick={(event) => {
            event.preventDefault();
            if (task.busy) search.stop();
            else task.run(start);
          }}
        >
          {task.busy ? t('Cancel', '취소') : t('Generate', '생성')}
        </button>
      </div>
    </Dialog>
  );
}
