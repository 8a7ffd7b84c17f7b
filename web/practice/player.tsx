import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Board as BoardData, Cell, Colour, Direction, Link } from '../../wasm/api/engine.js';
import type { Change } from '../../wasm/api/searcher.js';
import { Timeline } from '../../wasm/api/timeline.js';
import { cellName } from '../../wasm/messages/moves.js';
import { both } from '../../wasm/messages/text.js';
import { changePiece, clockwise, colourAt, paint, piecesAt } from '../editor/edits.js';
import { colourOptions, DirectionPicker } from '../editor/pickers.js';
import { colourOfKey, Surface } from '../editor/surface.js';
import type { BoardElement } from '../element/index.js';
import { unusualSettings } from '../state/settings-text.js';
import { Board } from '../ui/board.js';
import { Segments } from '../ui/fields.js';
import { Trouble } from '../ui/notices.js';
import { say, t } from '../ui/preferences.js';
import { backgroundSearch } from '../ui/search.js';
import { Alert, useTask } from '../ui/task.js';
import { changeText, hintsFor, taskText } from './words.js';

type Attempt = Omit<Change, 'ends'>;

export const puzzleSearch = backgroundSearch();

const apply = (board: BoardData, { row, col, piece, value }: Attempt): BoardData =>
  piece
    ? changePiece(board, piece, { direction: value as Direction })
    : paint(board, { row, col }, value as Colour);

function Options({
  board,
  cell,
  onAttempt,
}: {
  board: BoardData;
  cell: Cell;
  onAttempt(attempt: Attempt): void;
}): JSX.Element {
  return (
    <div class="row">
      <b>{cellName(cell)}</b>
      <Segments
        label={t('Colour', '색')}
        value={colourAt(board, cell)}
        options={colourOptions()}
        onChange={(value) => onAttempt({ ...cell, piece: 0, value })}
      />
      {piecesAt(board, cell).map((piece) => (
        <DirectionPicker
          key={piece}
          value={board.pieces[piece - 1]?.direction ?? 1}
          onChange={(value) => onAttempt({ ...cell, piece, value })}
        />
      ))}
    </div>
  );
}

/** Give it a `key`, so that each puzzle starts afresh. The link holds no solution: that is searched for on request. */
export function PuzzlePlayer({
  link: { game, goal },
  fit,
  children,
}: {
  link: Link;
  fit?: boolean;
  children?: ComponentChildren;
}): JSX.Element {
  const element = useRef<BoardElement>(null);
  const cell = useSignal<Cell | undefined>(undefined);
  const attempt = useSignal<Attempt | undefined>(undefined);
  const move = useSignal(0);
  const watched = useSignal(false);
  const help = useSignal<{ solution: Change; hints: number } | undefined>(undefined);
  const task = useTask();

  const board = attempt.value ? apply(game.board, attempt.value) : game.board;
  const timeline = useMemo(
    () => new Timeline({ ...game, board, settings: { ...game.settings, turnLimit: goal } }),
    [attempt.value],
  );
  useLayoutEffect(() => attempt.value && element.current?.play(), [timeline]);

  function tryOut(next?: Attempt): void {
    const changes = next && JSON.stringify(apply(game.board, next)) !== JSON.stringify(game.board);
    attempt.value = changes ? { ...next } : undefined;
    move.value = 0;
    watched.value = false;
  }

  async function getHelp(reveal: boolean): Promise<void> {
    const solution = help.value?.solution ?? (await puzzleSearch.ask('solutions', game, goal))[0];
    if (!solution)
      throw new Trouble(both('This puzzle has no solution.', '이 퍼즐에는 답이 없습니다.'));
    help.value = { solution, hints: (help.value?.hints ?? 0) + (reveal ? 0 : 1) };
    if (!reveal) return;
    cell.value = { row: solution.row, col: solution.col };
    tryOut(solution);
  }

  function onKey(code: string, at: Cell): boolean {
    const colour = colourOfKey(code);
    const piece = code === 'KeyT' ? piecesAt(board, at).at(-1) : undefined;
    if (colour !== undefined) tryOut({ ...at, piece: 0, value: colour });
    else if (piece)
      tryOut({ ...at, piece, value: clockwise[board.pieces[piece - 1]?.direction ?? 1] });
    else return false;
    cell.value = at;
    return true;
  }

  const outcome = timeline.ended
    ? t(
        `Solved! The game ends on turn ${timeline.answer}.`,
        `정답입니다! ${timeline.answer}턴에 끝납니다.`,
      )
    : t(
        `Not yet: turn ${goal} is over, and the game goes on.`,
        `아직 아닙니다. ${goal}턴이 지나도 끝나지 않습니다.`,
      );
  return (
    <div class="puzzle">
      <section class="card column" aria-label={t('The puzzle', '퍼즐')}>
        <p class="task">{[taskText(goal), ...unusualSettings(game.settings)].map(say).join(' ')}</p>
        <div class="options">
          {cell.value ? (
            <Options board={board} cell={cell.value} onAttempt={tryOut} />
          ) : (
            <p class="remark">
              {t('Choose a cell or a piece on the board.', '체스판에서 칸이나 말을 고르세요.')}
            </p>
          )}
        </div>
        <div class="outcome" aria-live="polite">
          {attempt.value && (
            <p
              class={!watched.value ? 'remark' : timeline.ended ? 'success' : 'alert'}
            >{`${say(changeText(attempt.value))} ${watched.value ? outcome : ''}`}</p>
          )}
          {help.value && (
            <p>{hintsFor(help.value.solution).slice(0, help.value.hints).map(say).join(' ')}</p>
          )}
        </div>
        <Alert text={task.trouble} />
        <div class="row">
          <button type="button" onClick={() => task.run(() => getHelp(false))}>
            {t('Hint', '힌트')}
          </button>
          <button type="button" onClick={() => task.run(() => getHelp(true))}>
            {t('Reveal', '정답 보기')}
          </button>
          <button type="button" aria-disabled={!attempt.value} onClick={() => tryOut()}>
            {t('Reset', '초기화')}
          </button>
        </div>
        {children}
      </section>
      <div class="card table">
        <Board
          element={element}
          label={t('The puzzle’s board', '퍼즐의 체스판')}
          timeline={timeline}
          move={move.value}
          attributes={{ speed: 2, fit }}
          onMove={(to) => {
            move.value = to;
            if (to === element.current?.length) watched.value = true;
          }}
        >
          <Surface
            board={board}
            label={t(
              'Arrows choose a cell; 0, 1 and 2 paint; T turns',
              '방향키로 칸 고르기, 0 1 2 칠하기, T 돌리기',
            )}
            marked={cell.value}
            onKey={onKey}
            onActivate={(chosen) => {
              cell.value = chosen;
              move.value = 0;
            }}
          />
        </Board>
      </div>
    </div>
  );
}
