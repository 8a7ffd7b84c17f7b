import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { encode } from '../../wasm/api/engine.js';
import type { Timeline } from '../../wasm/api/timeline.js';
import { pageUrl } from '../../wasm/publish/site.js';
import { EditableBoard } from '../editor/editable-board.js';
import { Toolbar } from '../editor/toolbar.js';
import { doc, move, timeline } from '../state/document.js';
import { Board } from '../ui/board.js';
import { site } from '../ui/lazy.js';
import { t } from '../ui/preferences.js';

/** The element's attributes that the address may carry. */
const passedOn = ['from', 'to', 'autoplay', 'loop', 'theme', 'lang', 'controls', 'speed'];

const query = new URLSearchParams(location.search);
const attributes = Object.fromEntries([
  ['fit', ''],
  ...[...query].filter(([name]) => passedOn.includes(name)),
]);
const captions = new Map(
  query
    .getAll('caption')
    .map((caption) => [Number.parseInt(caption, 10), caption.slice(caption.indexOf(':') + 1)]),
);

export function PlaygroundLink({ href }: { href: string }): JSX.Element {
  return (
    <a href={href} target="_blank" rel="noopener">
      {t('Playground ↗', '크게 열기 ↗')}
    </a>
  );
}

/** `original` is the linked game. The captions are about it, and go once it is edited. */
export function Figure({ original }: { original: Timeline }): JSX.Element {
  // Editing needs the whole game, so a range stays until the reader asks to edit.
  const editing = useSignal(query.has('edit') && !query.has('from') && !query.has('to'));
  const edited = encode(doc.value.game) !== encode({ ...original.game, mistakes: [] });
  const { answer, game } = editing.value ? timeline.value : original;
  function startEditing(): void {
    editing.value = true;
    move.value = 0;
  }
  return (
    <>
      {editing.value && <Toolbar />}
      {editing.value ? (
        <EditableBoard
          captions={edited ? undefined : captions}
          attributes={{
            ...attributes,
            from: undefined,
            to: undefined,
            autoplay: edited || attributes.from || attributes.to ? undefined : attributes.autoplay,
          }}
        />
      ) : (
        <Board
          label={t('The game', '게임')}
          timeline={original}
          move={move.value}
          captions={captions}
          attributes={attributes}
          onMove={(to) => {
            move.value = to;
          }}
        />
      )}
      <p class="row footer">
        <span>{t(`Answer: ${answer}`, `답: ${answer}`)}</span>
        {query.has('edit') && !editing.value && (
          <button type="button" onClick={startEditing}>
            {t('Edit the board', '직접 바꿔 보기')}
          </button>
        )}
        <PlaygroundLink href={pageUrl(site, encode(game, move.value))} />
      </p>
    </>
  );
}
