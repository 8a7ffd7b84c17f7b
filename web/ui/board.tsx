import { type ComponentChildren, h, type JSX, type RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Timeline } from '../../wasm/api/timeline.js';
import '../element/index.js';
import type { Captions } from '../board/sentence.js';
import type { BoardElement, BoardMoveEvent } from '../element/index.js';
import { language, theme } from './preferences.js';

interface BoardProps {
  timeline: Timeline;
  /** The board goes here when this changes, and tells `onMove` when it goes elsewhere. */
  move: number;
  label: string;
  onMove?(move: number): void;
  captions?: Captions;
  attributes?: Record<string, string | number | boolean | undefined>;
  element?: RefObject<BoardElement | null>;
  /** Something with `slot="overlay"`, to lie over the canvas. */
  children?: ComponentChildren;
}

/** `<newgame2-board>` as a component. */
export function Board({
  timeline,
  move,
  label,
  onMove,
  captions,
  attributes,
  element,
  children,
}: BoardProps): JSX.Element {
  const own = useRef<BoardElement>(null);
  const board = element ?? own;
  const reported = useRef(move);

  useLayoutEffect(
    () => board.current?.show(timeline, move, captions),
    [timeline, captions, attributes?.from, attributes?.to],
  );
  useLayoutEffect(() => {
    // An echo of the board's own report must not interrupt its play.
    if (move !== reported.current) board.current?.step(move - board.current.move);
    reported.current = move;
  }, [move]);

  const onmove = ({ detail }: BoardMoveEvent): void => {
    reported.current = detail.move;
    onMove?.(detail.move);
  };
  const props = {
    ref: board,
    'aria-label': label,
    theme: theme.value,
    lang: language.value,
    onmove,
    ...attributes,
  };
  return h('newgame2-board', props, children);
}
