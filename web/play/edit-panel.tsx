import { batch } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { type Board, format } from '../../wasm/api/engine.js';
import { Toolbar } from '../editor/toolbar.js';
import { board, chosen, tool } from '../editor/tools.js';
import { doc, newSource, open } from '../state/document.js';
import { foldNamed, Panel } from '../ui/panel.js';
import { t } from '../ui/preferences.js';

const fold = foldNamed('editing');

/** A white board of the size on show. A board needs a piece, so it has one. */
export function openBlankBoard(): void {
  const { size } = board.value;
  const blank: Board = {
    size,
    cells: Array(size * size).fill(0),
    pieces: [{ row: 1, col: 1, direction: 1 }],
  };
  batch(() => {
    open(newSource(format(blank)), doc.value.game);
    fold.open.value = true;
    tool.value = 'piece';
  });
}

export function EditPanel(): JSX.Element {
  const holding = !!chosen.value;
  useEffect(() => {
    if (holding) fold.open.value = true;
  }, [holding]);
  // No brush stays in hand once the tools are out of sight.
  useEffect(() => {
    if (!fold.open.value) tool.value = 'select';
  }, [fold.open.value]);

  return (
    <Panel fold={fold} title={t('Edit the board', '체스판 편집')}>
      <Toolbar />
    </Panel>
  );
}
