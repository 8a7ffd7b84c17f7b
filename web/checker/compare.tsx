/** The right game and a mistaken one, side by side and in step. */

import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { core, encode, type Game, type Link, type PlacedPiece } from '../../wasm/api/engine.js';
import { mistakeText } from '../../wasm/api/mistakes.js';
import { Timeline } from '../../wasm/api/timeline.js';
import { pieceText } from '../../wasm/messages/moves.js';
import { openGame } from '../state/document.js';
import { navigate, route } from '../state/route.js';
import { Board } from '../ui/board.js';
import { say, t } from '../ui/preferences.js';

export function MistakeNotes({ rows }: { rows: number[] }): JSX.Element {
  return (
    <>
      {rows.map(mistakeText).map(({ id, what, fix }) => (
        <div key={id} class="mistake">
          <p>
            <b>{say(what)}</b>
          </p>
          <p>{say(fix)}</p>
          <code>{id}</code>
        </div>
      ))}
    </>
  );
}

export function PlaygroundButton({ game, move }: { game: Game; move: number }): JSX.Element {
  function open(): void {
    openGame({ ...game, mistakes: [] }, move);
    navigate({ view: 'play' });
  }
  return (
    <button type="button" onClick={open}>
      {t('Open in the playground', '실행 화면에서 열기')}
    </button>
  );
}

/** A piece that stands differently in the two games after a move: the mover, if it does. */
function oddPiece(right: Timeline, wrong: Timeline, move: number): number | undefined {
  const mover = right.record(move)?.piece;
  if (!mover || !wrong.record(move)) return undefined;
  const belief = wrong.position(move);
  const odd = right
    .position(move)
    .flatMap((piece, index) =>
      JSON.stringify(piece) === JSON.stringify(belief[index]) ? [] : index + 1,
    );
  return odd.includes(mover) ? mover : odd[0];
}

/** Give it a `key` for each game. */
export function Comparison({
  game,
  opening,
  onMove,
}: {
  game: Game;
  opening: number;
  onMove?(move: number): void;
}): JSX.Element {
  const [right, wrong, first] = useMemo(
    () =>
      [
        new Timeline({ ...game, mistakes: [] }),
        new Timeline(game),
        core.firstDifference(game),
      ] as const,
    [],
  );
  const move = useSignal(opening);
  useLayoutEffect(() => {
    move.value = opening;
  }, [opening]);
  const { turn, piece } = right.record(first) ?? wrong.record(first) ?? {};

  const odd = useMemo(() => oddPiece(right, wrong, first), []);

  const side = (timeline: Timeline, kind: string, title: string): JSX.Element => (
    <section class={kind}>
      <h3>{title}</h3>
      {odd && (
        <p class="remark odd">
          {move.value === first &&
            say(pieceText(timeline.position(first)[odd - 1] as PlacedPiece, odd))}
        </p>
      )}
      <Board
        label={title}
        attributes={{ controls: 'basic' }}
        timeline={timeline}
        move={timeline.clamp(move.value)}
        onMove={(to) => {
          // The shorter game stops at its end, and must not pull the longer one back.
          if (to !== timeline.clamp(move.value)) move.value = to;
          onMove?.(move.value);
        }}
      />
    </section>
  );
  return (
    <>
      <p class="row parting">
        {first > 0
          ? t(
              `The two games part at turn ${turn}, piece ${piece}.`,
              `두 게임은 ${turn}턴, ${piece}번 말에서 처음 달라집니다.`,
            )
          : t('On this board the two games are the same.', '이 입력에서는 두 게임이 같습니다.')}
        {first > 0 && (
          <button
            type="button"
            class={move.value === first ? 'idle' : ''}
            onClick={() => {
              move.value = first;
            }}
          >
            {t('Go there', '그 장면 보기')}
          </button>
        )}
      </p>
      <div class="comparison">
        {side(
          right,
          'right',
          t(`Right: answer ${right.answer}`, `올바른 진행: 답 ${right.answer}`),
        )}
        {side(
          wrong,
          'wrong',
          t(`Mistaken: prints ${wrong.answer}`, `틀린 진행: 출력 ${wrong.answer}`),
        )}
      </div>
    </>
  );
}

export function CompareView({ link }: { link: Link }): JSX.Element {
  return (
    <main class="narrow">
      <div class="card column">
        <h2>{t('A mistake, beside the right game', '올바른 진행과 실수 비교')}</h2>
        <MistakeNotes rows={link.game.mistakes} />
        <Comparison
          key={encode(link.game)}
          game={link.game}
          opening={link.move}
          onMove={(move) => {
            route.value = { view: 'compare', link: { ...link, move } };
          }}
        />
        <div class="row">
          <PlaygroundButton {...link} />
        </div>
      </div>
    </main>
  );
}
