import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { MoveRecord } from '../../wasm/api/engine.js';
import { move, timeline } from '../state/document.js';
import { t } from '../ui/preferences.js';

const rowHeight = 28;
const visibleRows = 10;
/** Browsers cap an element's height, so a longer list scrolls in proportion. */
const mostPixels = 4e6;

function eventsOf(record: MoveRecord): string {
  const events = [
    record.waits && t('waits', '대기'),
    record.stuck ? t('stuck', '양쪽 막힘') : record.bounced && t('bounce', '방향 바꿈'),
    record.flipped && t('flip', '뒤집기'),
    record.ends ? t('end', '종료') : record.below > 0 && t('stacks', '쌓임'),
  ];
  return events.filter(Boolean).join(', ');
}

function Row({ number }: { number: number }): JSX.Element | null {
  const record = useMemo(() => timeline.value.record(number), [timeline.value, number]);
  if (!record) return null;
  const { turn, piece, from, to, stuck, waits } = record;
  return (
    // biome-ignore lint/a11y/useFocusableInteractive lint/a11y/useKeyWithClickEvents: the list box has the focus and the keys
    <div
      id={`move-${number}`}
      class={number > move.value ? 'move later' : 'move'}
      role="option"
      aria-selected={number === move.value}
      aria-posinset={number}
      aria-setsize={timeline.value.length}
      onClick={() => {
        move.value = number;
      }}
    >
      <span>{turn}</span> <span>{piece}</span>{' '}
      <span>{`(${from.row},${from.col})${stuck || waits ? '' : `→(${to.row},${to.col})`}`}</span>{' '}
      <span>{eventsOf(record)}</span>
    </div>
  );
}

/** Only the rows in sight exist. */
export function MoveList(): JSX.Element {
  const { length } = timeline.value;
  const list = useRef<HTMLDivElement>(null);
  const scrolled = useSignal<{ first: number; at: number } | undefined>(undefined);
  const lastFirst = Math.max(0, length - visibleRows);
  const travel = Math.min(lastFirst * rowHeight, mostPixels);
  const following = Math.max(0, Math.min(lastFirst, move.value - visibleRows / 2));
  const first = Math.min(
    lastFirst,
    scrolled.value?.at === move.value ? scrolled.value.first : following,
  );
  const placed = useRef(0);

  useLayoutEffect(() => {
    scrolled.value = undefined;
    placed.current = Math.round((following / (lastFirst || 1)) * travel);
    if (list.current) list.current.scrollTop = placed.current;
  }, [move.value, length]);

  function onScroll({ currentTarget: { scrollTop } }: { currentTarget: HTMLElement }): void {
    const byUser = Math.abs(scrollTop - placed.current) > 1;
    scrolled.value = byUser
      ? { first: Math.round((scrollTop / travel) * lastFirst), at: move.value }
      : undefined;
  }

  function onKeyDown(event: KeyboardEvent): void {
    const by = { ArrowUp: -1, ArrowDown: 1, PageUp: -visibleRows, PageDown: visibleRows }[
      event.key
    ];
    if (!by) return;
    event.preventDefault();
    move.value = timeline.value.clamp(move.value + by);
  }

  const inSight = move.value > first && move.value <= first + visibleRows;
  return (
    <div>
      <div class="move titles" aria-hidden="true">
        <span>{t('Turn', '턴')}</span> <span>{t('Piece', '말')}</span>{' '}
        <span>{t('Cells', '칸')}</span>{' '}
        <span>{`${move.value.toLocaleString('en')} / ${length.toLocaleString('en')}`}</span>
      </div>
      <div
        ref={list}
        role="listbox"
        tabIndex={0}
        aria-label={t('Moves', '이동 기록')}
        aria-activedescendant={inSight ? `move-${move.value}` : undefined}
        style={{ height: `${visibleRows * rowHeight}px` }}
        onScroll={onScroll}
        onKeyDown={onKeyDown}
      >
        <div style={{ height: `${travel + visibleRows * rowHeight}px` }}>
          <div class="in-sight">
            {Array.from({ length: visibleRows }, (_, row) => first + row + 1).map((number) => (
              <Row key={number} number={number} />
            ))}
          </div>
        </div>
      </div>
    </div>
  );
}
