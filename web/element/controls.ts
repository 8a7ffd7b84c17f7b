/** The buttons and keys, in the order of the buttons. */

import { both, type Text } from '../../wasm/messages/text.js';

/** What a control may do to a board. */
export interface Transport {
  move: number;
  readonly length: number;
  readonly playing: boolean;
  play(): void;
  pause(): void;
  step(moves: number): void;
  stepTurn(turns: number): void;
}

export interface Control {
  label: Text;
  /** As `KeyboardEvent.key` has it, after `Shift+` if that is held. */
  key: string;
  /** A path in a box of 24. */
  icon: string;
  /** Which way it goes. It is dimmed at that end of the range. */
  way?: 'back' | 'on';
  /** Whether `controls="basic"` keeps it. */
  basic?: boolean;
  act(board: Transport): void;
}

const icons = {
  end: 'M6 6l9 6-9 6zM18 6v12',
  turn: 'M4 7l7 5-7 5zM13 7l7 5-7 5z',
  move: 'M9 7l7 5-7 5z',
};

export const play: Control = {
  label: both('Play', '재생'),
  key: ' ',
  icon: 'M8 5l11 7-11 7z',
  basic: true,
  act: (board) => (board.playing ? board.pause() : board.play()),
};

/** How `play` looks while the board is playing. */
export const pause = { label: both('Pause', '일시 정지'), icon: 'M7 6h2v12H7zM15 6h2v12h-2z' };

export const controls: Control[] = [
  {
    label: both('Start', '처음으로'),
    key: 'Home',
    icon: icons.end,
    way: 'back',
    act: (board) => board.step(-board.length),
  },
  {
    label: both('Previous turn', '이전 턴'),
    key: 'Shift+ArrowLeft',
    icon: icons.turn,
    way: 'back',
    act: (board) => board.stepTurn(-1),
  },
  {
    label: both('Previous move', '이전 이동'),
    key: 'ArrowLeft',
    icon: icons.move,
    way: 'back',
    basic: true,
    act: (board) => board.step(-1),
  },
  play,
  {
    label: both('Next move', '다음 이동'),
    key: 'ArrowRight',
    icon: icons.move,
    way: 'on',
    basic: true,
    act: (board) => board.step(1),
  },
  {
    label: both('Next turn', '다음 턴'),
    key: 'Shift+ArrowRight',
    icon: icons.turn,
    way: 'on',
    act: (board) => board.stepTurn(1),
  },
  {
    label: both('End', '끝으로'),
    key: 'End',
    icon: icons.end,
    way: 'on',
    act: (board) => board.step(board.length),
  },
];

/** Acts on a key, unless it belongs to the browser or to whatever has the focus. */
export function handleKey(event: KeyboardEvent, board: Transport): void {
  const target = event.composedPath()[0] as Element;
  const key = (event.shiftKey ? 'Shift+' : '') + event.key;
  const control = controls.find((candidate) => candidate.key === key);
  const taken =
    key === ' '
      ? 'button,summary,input:not([type=range]),select,textarea'
      : 'input:not([type=range]),select,textarea';
  if (
    !control ||
    event.defaultPrevented ||
    event.ctrlKey ||
    event.metaKey ||
    event.altKey ||
    target.matches(taken)
  )
    return;
  event.preventDefault();
  control.act(board);
}
