import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Cell, Link } from '../../wasm/api/engine.js';
import type { Change } from '../../wasm/api/searcher.js';
import { moveText } from '../../wasm/messages/moves.js';
import { sameCell } from '../board/layout.js';
import { clockwise, piecesAt } from '../editor/edits.js';
import { colourOfKey, Surface } from '../editor/surface.js';
import type { BoardElement } from '../element/index.js';
import { unusualSettings } from '../state/settings-text.js';
import { Board } from '../ui/board.js';
import { say, t } from '../ui/preferences.js';
import { Alert, useTask } from '../ui/task.js';
import { keyOf } from './attempt.js';
import { CopyResult, Exercise, type Surroundings } from './exercise.js';
import { CellChanges, ChoiceButtons, ChoiceTags } from './puzzle-choices.js';
import { goalText, missText, puzzleName, resultText, turnText } from './puzzle-words.js';
import { Solving } from './solving.js';

/** An attempt plays faster the longer it is, so that it takes about this many moves' time. */
const watchingTime = 6;

function Status({ solving }: { solving: Solving }): JSX.Element {
  const { effort, link, hints, watched } = solving;
  const { ended, length, tallest, movesPerTurn } = solving.timeline.value;
  const move = solving.move.value;
  if (move > 0 && !(watched.value && move === length))
    return <p>{say(moveText(solving.timeline.value.record(move)))}</p>;
  if (move > 0 && !ended)
    return (
      <p class="alert">
        {say(
          missText(
            link.goal,
            tallest.reduce((a, b) => Math.max(a, b)),
          ),
        )}
      </p>
    );
  if (effort.result)
    return (
      <p class={effort.result === 'solved' ? 'success' : 'unusual'}>{say(resultText(effort))}</p>
    );
  if (hints.value.length > 0) return <p class="unusual">{hints.value.map(say).join(' ')}</p>;
  return <p>{say(turnText(movesPerTurn))}</p>;
}

function Actions({ solving, site, next }: { solving: Solving } & Surroundings): JSX.Element {
  const { effort, code, attempt, watched, timeline } = solving;
  const task = useTask();
  if (effort.result) {
    const solved = effort.result === 'solved';
    return (
      <>
        <CopyResult
          name={say(puzzleName(effort))}
          marks={effort.tried.map((_, index, all) => solved && index === all.length - 1)}
          summary={say(resultText(effort))}
          {...{ code, site }}
        />
        {next}
      </>
    );
  }
  return (
    <>
      <button type="button" onClick={() => task.run(() => solving.hint())}>
        {t('Hint', '힌트')}
      </button>
      <button type="button" onClick={() => task.run(() => solving.reveal())}>
        {t('Reveal', '정답 보기')}
      </button>
      <button
        type="button"
        class={watched.value && !timeline.value.ended ? 'primary' : ''}
        aria-disabled={!attempt.value && !solving.move.value}
        onClick={() => solving.reset()}
      >
        {t('Try again', '다시 하기')}
      </button>
      <Alert text={task.trouble} />
    </>
  );
}

/** Give it a `key`, so that each puzzle starts afresh. */
export function PuzzlePlayer({
  link,
  standing,
  ...around
}: { link: Link; standing?: ComponentChildren } & Surroundings): JSX.Element {
  const [solving] = useState(() => new Solving(link));
  const element = useRef<BoardElement>(null);
  const [choices, attempt, move] = [
    solving.choices.value,
    solving.attempt.value,
    solving.move.value,
  ];
  const timeline = solving.timeline.value;
  const { board, settings } = timeline.game;
  const free = choices?.length === 0;
  useLayoutEffect(() => attempt && element.current?.play(), [timeline]);

  function onActivate(cell: Cell): void {
    const choice = !attempt && !move && choices?.find((each) => sameCell(each, cell));
    if (choice) solving.tryOut(choice);
    else solving.reset(free && !move ? cell : undefined);
  }

  function onKey(code: string, cell: Cell): boolean {
    const colour = colourOfKey(code);
    const piece = code === 'KeyT' ? piecesAt(board, cell).at(-1) : undefined;
    const facing = piece && board.pieces[piece - 1]?.direction;
    if (colour !== undefined) solving.tryOut({ ...cell, piece: 0, value: colour });
    else if (piece && facing) solving.tryOut({ ...cell, piece, value: clockwise[facing] });
    return colour !== undefined || !!piece;
  }

  function standingOf(choice: Change): 'playing' | 'right' | 'wrong' | undefined {
    const { tried, result } = solving.effort;
    if (attempt && keyOf(attempt) === keyOf(choice) && !solving.watched.value) return 'playing';
    if (choice.ends > 0) return result && 'right';
    return tried.includes(keyOf(choice)) ? 'wrong' : undefined;
  }

  const stepButton = (step: number, label: string, sign: string): JSX.Element => (
    <button
      type="button"
      class="step"
      aria-label={label}
      title={label}
      aria-disabled={timeline.clamp(move + step) === move}
      onClick={() => element.current?.step(step)}
    >
      {sign}
    </button>
  );
  // The goal has said how tall a stack ends the game.
  const [otherRules] = settings.rules === 17837 ? [] : unusualSettings(settings);
  return (
    <Exercise
      standing={standing ?? <b>{t('Puzzle', '퍼즐')}</b>}
      tool={around.tool}
      task={
        <>
          {say(goalText(link.goal, settings))} {otherRules && <small>{say(otherRules)}</small>}
        </>
      }
      board={
        <Board
          label={t('The puzzle’s board', '퍼즐의 체스판')}
          attributes={{ controls: 'none', speed: Math.max(1, timeline.length / watchingTime) }}
          onMove={(to) => solving.reach(to)}
          {...{ element, timeline, move }}
        >
          <Surface
            label={
              free
                ? t(
                    'Arrows choose; 0, 1, 2 paint; T turns',
                    '방향키로 고르기, 0 1 2 칠하기, T 돌리기',
                  )
                : t('Arrows choose; Enter tries', '방향키로 고르고 Enter')
            }
            marked={move ? undefined : solving.cell.value}
            onKey={free ? onKey : undefined}
            {...{ board, onActivate }}
          />
          {choices && !attempt && !move && <ChoiceTags choices={choices} size={board.size} />}
        </Board>
      }
    >
      {free ? (
        <CellChanges
          board={board}
          cell={solving.cell.value}
          onAttempt={(to) => solving.tryOut(to)}
        />
      ) : (
        <ChoiceButtons
          choices={choices ?? []}
          standing={standingOf}
          onAttempt={(to) => solving.tryOut(to)}
        />
      )}
      <div class="outcome" aria-live={attempt && !solving.watched.value ? 'off' : 'polite'}>
        <Status solving={solving} />
      </div>
      <div class="actions">
        {stepButton(-1, t('Previous move', '이전 이동'), '‹')}
        {stepButton(1, t('Next move', '다음 이동'), '›')}
        <Actions solving={solving} {...around} />
      </div>
    </Exercise>
  );
}
