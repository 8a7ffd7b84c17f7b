import type { JSX } from 'preact';
import { core } from '../../wasm/api/engine.js';
import { canRedo, canUndo, move, travel } from '../state/document.js';
import { Choice, Segments } from '../ui/fields.js';
import { t } from '../ui/preferences.js';
import { colourOptions, DirectionPicker } from './pickers.js';
import {
  board,
  changeChosen,
  choose,
  chosen,
  removeChosen,
  renumberChosen,
  resizeBoard,
  type Tool,
  tool,
} from './tools.js';

function pickTool(next: Tool): void {
  tool.value = next;
  choose(0);
  if (typeof next !== 'number') move.value = 0;
}

function Hint(): JSX.Element {
  if (typeof tool.value === 'number')
    return <p>{t('Click or drag over cells to paint them.', '칸을 누르거나 끌어서 칠하세요.')}</p>;
  if (tool.value === 'piece')
    return <p>{t('Click an empty cell to add a piece.', '빈 칸을 누르면 말이 추가됩니다.')}</p>;
  if (move.value === 0)
    return (
      <p>
        {t(
          'Drag a piece to move it, or click it for more.',
          '말을 끌어 옮기거나, 눌러서 편집하세요.',
        )}
      </p>
    );
  return (
    <button type="button" class="quiet" onClick={() => pickTool('select')}>
      {t('Back to the start, to edit pieces', '처음으로 돌아가 말 편집하기')}
    </button>
  );
}

function Inspector(): JSX.Element {
  const piece = chosen.value;
  if (!piece) return <Hint />;
  return (
    <>
      <Choice
        label={t('Number', '번호')}
        value={piece.number}
        options={board.value.pieces.map((_, index) => [index + 1, `${index + 1}`])}
        onChange={renumberChosen}
      />
      <DirectionPicker
        value={piece.direction}
        onChange={(direction) => changeChosen(() => ({ direction }))}
      />
      <button type="button" onClick={removeChosen}>
        {t('Remove', '삭제')}
      </button>
    </>
  );
}

export function Toolbar(): JSX.Element {
  const sizes = Array.from({ length: core.limits().size.most }, (_, index) => index + 1);
  return (
    <div class="toolbar">
      <div class="row">
        <Segments<Tool>
          label={t('Tool', '도구')}
          value={tool.value}
          onChange={pickTool}
          options={[
            ['select', t('Select', '선택')],
            ...colourOptions(),
            ['piece', t('+ Piece', '+ 말')],
          ]}
        />
        <select
          aria-label={t('Size', '크기')}
          value={board.value.size}
          onChange={({ currentTarget }) => {
            resizeBoard(Number(currentTarget.value));
            currentTarget.value = `${board.value.size}`;
          }}
        >
          {sizes.map((size) => (
            <option key={size} value={size}>{`${size} × ${size}`}</option>
          ))}
        </select>
        <button
          type="button"
          aria-label={t('Undo', '실행 취소')}
          title={t('Undo', '실행 취소')}
          aria-disabled={!canUndo.value}
          onClick={() => travel(-1)}
        >
          ↶
        </button>
        <button
          type="button"
          aria-label={t('Redo', '다시 실행')}
          title={t('Redo', '다시 실행')}
          aria-disabled={!canRedo.value}
          onClick={() => travel(1)}
        >
          ↷
        </button>
      </div>
      <div class="row inspector">
        <Inspector />
      </div>
    </div>
  );
}
