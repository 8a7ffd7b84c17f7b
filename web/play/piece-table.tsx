import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { stacksOf } from '../../wasm/api/timeline.js';
import { cellName, directionNames } from '../../wasm/messages/moves.js';
import { arrows } from '../editor/edits.js';
import { move, timeline } from '../state/document.js';
import { CopyButton } from '../ui/copy.js';
import { Dialog, openDialog } from '../ui/dialog.js';
import { Choice } from '../ui/fields.js';
import { say, t } from '../ui/preferences.js';
import { type StateForm, stateText } from './state-text.js';

const form = signal<StateForm>('python');
const countFrom = signal(1);

function StateDialog(): JSX.Element {
  const text = stateText(
    timeline.value.position(move.value),
    timeline.value.game.board.size,
    form.value,
    countFrom.value,
  );
  return (
    <Dialog title={t(`The state after move ${move.value}`, `${move.value}번째 이동 뒤의 상태`)}>
      <div class="fields">
        <Choice<StateForm>
          label={t('Format', '형식')}
          value={form.value}
          onChange={(value) => {
            form.value = value;
          }}
          options={[
            ['python', t('Python lists', '파이썬 리스트')],
            ['pieces', t('A line for each piece', '말마다 한 줄')],
          ]}
        />
        <Choice
          label={t('Counted from', '시작 번호')}
          value={countFrom.value}
          onChange={(value) => {
            countFrom.value = value;
          }}
          options={[
            [1, '1'],
            [0, '0'],
          ]}
        />
      </div>
      {form.value === 'pieces' && (
        <p class="remark">
          {t('Piece, row, column, direction, level.', '말 번호, 행, 열, 방향, 층 순서입니다.')}
        </p>
      )}
      <textarea readOnly wrap="off" rows={10} aria-label={t('State', '상태')} value={text} />
      <div class="row end">
        <CopyButton primary label={t('Copy', '복사')} text={() => text} />
      </div>
    </Dialog>
  );
}

export function PieceTable(): JSX.Element {
  const { size } = timeline.value.game.board;
  const position = timeline.value.position(move.value);
  const stacks = [...stacksOf(position, size).values()];
  const mover = timeline.value.record(move.value)?.piece;
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard */}
      <section class="scrolls" tabIndex={0} aria-labelledby="pieces-title">
        <table>
          <thead>
            <tr>
              <th>{t('Piece', '말')}</th>
              <th>{t('Cell', '칸')}</th>
              <th>{t('Faces', '방향')}</th>
              <th>{t('Stack, bottom first', '쌓인 순서 (아래부터)')}</th>
            </tr>
          </thead>
          <tbody>
            {position.map((piece, index) => {
              const stack = stacks.find((pieces) => pieces.includes(index + 1)) ?? [];
              return (
                <tr key={index} class={index + 1 === mover ? 'current' : ''}>
                  <th scope="row">{index + 1}</th>
                  <td>{cellName(piece)}</td>
                  <td
                    aria-label={say(directionNames[piece.direction])}
                  >{`${arrows[piece.direction]} ${piece.direction}`}</td>
                  <td>
                    {stack
                      .slice(0, piece.level)
                      .map((other) => `${other} · `)
                      .join('')}
                    <b>{index + 1}</b>
                    {stack
                      .slice(piece.level + 1)
                      .map((other) => ` · ${other}`)
                      .join('')}
                  </td>
                </tr>
              );
            })}
          </tbody>
        </table>
      </section>
      <button type="button" onClick={() => openDialog(StateDialog)}>
        {t('Copy state…', '상태 복사…')}
      </button>
    </>
  );
}
