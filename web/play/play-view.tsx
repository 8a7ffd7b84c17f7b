import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { EditableBoard } from '../editor/editable-board.js';
import { Toolbar } from '../editor/toolbar.js';
import type { BoardElement } from '../element/index.js';
import { openDialog } from '../ui/dialog.js';
import { t } from '../ui/preferences.js';
import { Answer } from './answer.js';
import { Input } from './input.js';
import { MoveList } from './move-list.js';
import { takeFile } from './opening.js';
import { PieceTable } from './piece-table.js';
import { Playback, speed } from './playback.js';
import { HelpDialog, handleShortcut } from './shortcuts.js';

export function PlayView({ onMakePuzzle }: { onMakePuzzle(): void }): JSX.Element {
  const board = useRef<BoardElement>(null);

  useEffect(() => {
    const stop = new AbortController();
    addEventListener(
      'keydown',
      (event) => board.current && handleShortcut(event, board.current),
      stop,
    );
    addEventListener(
      'dragover',
      (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault(),
      stop,
    );
    const onDrop = (event: DragEvent): void => {
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      takeFile(file);
    };
    addEventListener('drop', onDrop, stop);
    return () => stop.abort();
  }, []);

  return (
    <main class="play">
      <button type="button" class="skip" onClick={() => board.current?.focus()}>
        {t('Skip to the board', '체스판으로 건너뛰기')}
      </button>
      <Answer />
      <Input />
      <section class="card table" aria-label={t('Board', '체스판')}>
        <Toolbar />
        <EditableBoard element={board} attributes={{ speed: speed.value }} />
        <Playback />
      </section>
      <div class="side">
        <MoveList />
        <PieceTable />
        <div class="row spread">
          <button type="button" onClick={onMakePuzzle}>
            {t('Make a puzzle…', '퍼즐 만들기…')}
          </button>
          <button type="button" onClick={() => openDialog(HelpDialog)}>
            {t('Shortcuts', '단축키')}
          </button>
        </div>
      </div>
    </main>
  );
}
