import type { JSX } from 'preact';
import type { Cell } from '../../wasm/api/engine.js';
import type { Prediction } from '../../wasm/api/searcher.js';
import { sameCell } from '../board/layout.js';
import { DirectionPicker } from '../editor/pickers.js';
import { t } from '../ui/preferences.js';
import { Chip } from './chip.js';
import { type Situation, Stack } from './stack.js';

/** Stands for "show me": it is on no cell, so it is never right. */
const noPrediction: Prediction = { row: 0, col: 0, stack: [], direction: 1, ends: false };

/** Under a lower stack, asking whether the game ends would only be a chore. */
const tallEnoughToAsk = 3;

/** The pieces on the mover's cell and on the chosen one. */
function candidates({ position, mover }: Situation, cell: Cell): number[] {
  const cells = [cell, position[mover - 1] ?? cell];
  return position.flatMap((piece, index) =>
    cells.some((each) => sameCell(each, piece)) ? index + 1 : [],
  );
}

export function startPrediction(situation: Situation, { row, col }: Cell): Prediction {
  const pieces = candidates(situation, { row, col });
  const direction = situation.position[situation.mover - 1]?.direction ?? 1;
  return { row, col, stack: pieces.length === 1 ? pieces : [], direction, ends: false };
}

interface Props {
  situation: Situation;
  /** Undefined until a cell is chosen. */
  draft?: Prediction;
  onChange(draft: Prediction): void;
  onSubmit(prediction: Prediction): void;
}

function Details({ situation, draft, onChange }: Props & { draft: Prediction }): JSX.Element {
  const { stack, direction } = draft;
  const toggled = (number: number): number[] =>
    stack.includes(number) ? stack.filter((other) => other !== number) : [...stack, number];
  return (
    <div class="answering">
      <Stack situation={situation} prediction={draft} />
      <div class="asks">
        <fieldset class="tray">
          <legend>
            {t('Tap all that end up there, bottom first', '그 칸에 쌓이는 말을 아래부터 누르세요')}
          </legend>
          {candidates(situation, draft).map((number) => (
            <button
              key={number}
              type="button"
              aria-label={t(`Piece ${number}`, `${number}번 말`)}
              aria-pressed={stack.includes(number)}
              onClick={() => onChange({ ...draft, stack: toggled(number) })}
            >
              <Chip number={number} />
            </button>
          ))}
        </fieldset>
        <div class="row facing">
          <span>{t(`Piece ${situation.mover} faces`, `${situation.mover}번의 방향`)}</span>
          <DirectionPicker
            value={direction}
            onChange={(direction) => onChange({ ...draft, direction })}
          />
        </div>
      </div>
    </div>
  );
}

export function PredictionForm(props: Props): JSX.Element {
  const { situation, draft, onSubmit } = props;
  const whole = draft?.stack.includes(situation.mover);
  const submit = (label: string, ends: boolean): JSX.Element => (
    <button
      type="button"
      class="primary"
      aria-disabled={!whole}
      onClick={() => draft && whole && onSubmit({ ...draft, ends })}
    >
      {label}
    </button>
  );
  const asksEnding = !!draft && draft.stack.length >= tallEnoughToAsk;
  return (
    <>
      {draft ? (
        <Details {...props} draft={draft} />
      ) : (
        <p class="answering invitation">
          {t(
            'Tap the cell where it ends up. If it stays, tap its own.',
            '도착할 칸을 누르세요. 움직이지 않는다면 지금 있는 칸을 누르세요.',
          )}
        </p>
      )}
      <div class="actions">
        <button type="button" onClick={() => onSubmit(noPrediction)}>
          {t('Reveal', '정답 보기')}
        </button>
        {submit(asksEnding ? t('Play goes on', '게임 계속') : t('Check', '확인'), false)}
        {asksEnding && submit(t('Game ends', '게임 종료'), true)}
      </div>
    </>
  );
}
