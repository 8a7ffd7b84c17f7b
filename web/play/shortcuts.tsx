import type { JSX } from 'preact';
import { both, type Text } from '../../wasm/messages/text.js';
import { pieceKeys } from '../editor/tools.js';
import { handleKey, type Transport } from '../element/controls.js';
import { travel } from '../state/document.js';
import { Dialog, openDialog } from '../ui/dialog.js';
import { say, t } from '../ui/preferences.js';
import { changeSpeed, runTo } from './playback.js';

/** By `code`, so that they also work while the keyboard is set to Korean. */
const keys: Record<string, () => void> = {
  KeyB: () => runTo('bounce'),
  KeyF: () => runTo('flip'),
  KeyM: () => runTo('merge'),
  KeyN: () => runTo(),
  Equal: () => changeSpeed(1),
  Minus: () => changeSpeed(-1),
  Slash: () => openDialog(HelpDialog),
  ...pieceKeys,
};

export function handleShortcut(event: KeyboardEvent, board: Transport): void {
  const target = event.target as Element;
  // The focus falls out of a dialog when the button that has it goes away.
  if (event.defaultPrevented || event.altKey || document.querySelector('dialog[open]')) return;
  const commanded = event.ctrlKey || event.metaKey;
  if (commanded && (event.code === 'KeyZ' || event.code === 'KeyY')) {
    event.preventDefault();
    travel(event.code === 'KeyY' || event.shiftKey ? 1 : -1);
  } else if (!commanded && keys[event.code] && !target.matches('input,select,textarea')) {
    event.preventDefault();
    keys[event.code]?.();
  } else {
    handleKey(event, board);
  }
}

const sheet: [title: Text, rows: [keys: string, does: Text][]][] = [
  [
    both('Playing', '재생'),
    [
      ['← →', both('Previous or next move', '이전, 다음 이동')],
      ['Shift+← Shift+→', both('Previous or next turn', '이전, 다음 턴')],
      ['Home End', both('Start or end', '처음, 끝')],
      ['Space', both('Play or pause', '재생, 일시 정지')],
      ['- +', both('Slower or faster', '느리게, 빠르게')],
      ['B F M', both('Jump to a bounce, flip or stacking', '방향 바꿈, 뒤집기, 쌓임으로 건너뛰기')],
      ['N', both('The same jump again', '같은 조건으로 다시 건너뛰기')],
      ['?', both('This list', '이 도움말')],
    ],
  ],
  [
    both('Editing: Tab to the cells first', '편집 (Tab으로 체스판의 칸을 고른 뒤)'),
    [
      ['← ↑ ↓ →', both('Choose a cell', '칸 고르기')],
      [
        'Enter',
        both('Pick up or put down a piece, or use the tool', '말 집기와 놓기, 고른 도구 쓰기'),
      ],
      ['0 1 2', both('Paint white, red or blue', '흰색, 빨간색, 파란색 칠하기')],
      ['P', both('Add a piece', '말 추가')],
      ['T', both('Turn the chosen piece', '고른 말 돌리기')],
      ['[ ]', both('Give it a lower or higher number', '번호 앞당기기, 미루기')],
      ['Delete', both('Remove it', '말 지우기')],
      ['Esc', both('Back to playing', '재생으로 돌아가기')],
      ['Ctrl+Z Ctrl+Y', both('Undo or redo', '실행 취소, 다시 실행')],
    ],
  ],
];

export function HelpDialog(): JSX.Element {
  return (
    <Dialog title={t('Keyboard shortcuts', '단축키')}>
      {sheet.map(([title, rows]) => (
        <section key={title.en}>
          <h3>{say(title)}</h3>
          <dl class="keys">
            {rows.map(([names, does]) => (
              <div key={names}>
                <dt>
                  {names.split(' ').map((name) => (
                    <kbd key={name}>{name}</kbd>
                  ))}
                </dt>
                <dd>{say(does)}</dd>
              </div>
            ))}
          </dl>
        </section>
      ))}
    </Dialog>
  );
}
