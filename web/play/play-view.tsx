import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { EditableBoard } from '../editor/editable-board.js';
import type { BoardElement } from '../element/index.js';
import { openDialog } from '../ui/dialog.js';
import { takeDroppedFiles } from '../ui/files.js';
import { foldNamed, Panel } from '../ui/panel.js';
import { t } from '../ui/preferences.js';
import { Answer } from './answer.js';
import { EditPanel } from './edit-panel.js';
import { Input } from './input.js';
import { MoveList } from './move-list.js';
import { takeFile, takePaste } from './opening.js';
import { PieceTable } from './piece-table.js';
import { Playback, speed } from './playback.js';
import { SettingsFields } from './settings-fields.js';
import { HelpDialog, handleShortcut } from './shortcuts.js';
import { Invitations, Premise } from './welcome.js';

const folds = {
  moves: foldNamed('moves'),
  pieces: foldNamed('pieces'),
  settings: foldNamed('settings'),
};

/** A board may be pasted anywhere that takes no text of its own. */
function onPaste({ clipboardData }: ClipboardEvent): void {
  if (!document.querySelector('dialog[open], :is(input, textarea):focus'))
    takePaste(clipboardData?.getData('text') ?? '');
}

export function PlayView({ onMakePuzzle }: { onMakePuzzle(): void }): JSX.Element {
  const board = useRef<BoardElement>(null);

  useEffect(() => takeDroppedFiles(([file]) => takeFile(file)), []);
  useEffect(() => {
    const stop = new AbortController();
    addEventListener(
      'keydown',
      (event) => board.current && handleShortcut(event, board.current),
      stop,
    );
    document.addEventListener('paste', onPaste, stop);
    return () => stop.abort();
  }, []);

  return (
    <main class="play">
      <section class="card stage" aria-label={t('Board', '체스판')}>
        <EditableBoard element={board} attributes={{ speed: speed.value }} />
      </section>
      <div class="beside">
        <div class="essentials">
          <Premise />
          <Invitations />
          <Answer />
          <Input />
        </div>
        <div class="panels">
          <EditPanel />
          <Panel fold={folds.moves} title={t('Moves and speed', '이동 기록과 속도')}>
            <Playback />
            <MoveList />
          </Panel>
          <Panel fold={folds.pieces} title={t('Where each piece is', '말의 현재 위치')}>
            <PieceTable />
          </Panel>
          <Panel fold={folds.settings} title={t('Rules and limits', '규칙과 턴 제한')}>
            <SettingsFields />
          </Panel>
          <div class="row asides">
            <button type="button" class="quiet" onClick={onMakePuzzle}>
              {t('Make a puzzle…', '퍼즐 만들기…')}
            </button>
            <button type="button" class="quiet" onClick={() => openDialog(HelpDialog)}>
              {t('Shortcuts', '단축키')}
            </button>
          </div>
        </div>
      </div>
    </main>
  );
}
