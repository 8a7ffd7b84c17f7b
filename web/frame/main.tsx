/** frame.html: one figure that fills its frame, for hosts that take only an address. */

import { type JSX, render } from 'preact';
import { decode, encode, type Link, loadEngine } from '../../wasm/api/engine.js';
import { Timeline } from '../../wasm/api/timeline.js';
import { EditableBoard } from '../editor/editable-board.js';
import { Toolbar } from '../editor/toolbar.js';
import { PuzzlePlayer } from '../practice/player.js';
import { frameAttributes, pageUrl } from '../share/figure.js';
import { doc, move, openGame, saving, timeline } from '../state/document.js';
import { Board } from '../ui/board.js';
import { site } from '../ui/lazy.js';
import { Notices, troubleText } from '../ui/notices.js';
import { t } from '../ui/preferences.js';
import { Alert } from '../ui/task.js';

const query = new URLSearchParams(location.search);
const editable = query.has('edit');
const attributes = Object.fromEntries([
  ['fit', ''],
  ...frameAttributes.filter((name) => query.has(name)).map((name) => [name, query.get(name)]),
]);
const captions = new Map(
  query
    .getAll('caption')
    .map((caption) => [Number.parseInt(caption, 10), caption.slice(caption.indexOf(':') + 1)]),
);

function PlaygroundLink({ code }: { code: string }): JSX.Element {
  return (
    <a href={pageUrl(site, code)} target="_blank" rel="noopener">
      {t('Playground ↗', '크게 열기 ↗')}
    </a>
  );
}

/** `original` is the linked game. The captions are about it, and go once it is edited. Editing needs the start, so it has no range. */
function Figure({ original }: { original: Timeline }): JSX.Element {
  const edited = encode(doc.value.game) !== encode({ ...original.game, mistakes: [] });
  const shared = {
    captions: edited ? undefined : captions,
    attributes: editable
      ? {
          ...attributes,
          from: undefined,
          to: undefined,
          autoplay: edited ? undefined : attributes.autoplay,
        }
      : attributes,
  };
  const onMove = (to: number): void => {
    move.value = to;
  };
  const { answer, game } = editable ? timeline.value : original;
  return (
    <>
      {editable && <Toolbar />}
      {editable ? (
        <EditableBoard {...shared} />
      ) : (
        <Board
          {...shared}
          label={t('The game', '게임')}
          timeline={original}
          move={move.value}
          onMove={onMove}
        />
      )}
      <p class="row footer">
        <span>{t(`Answer: ${answer}`, `답: ${answer}`)}</span>
        <PlaygroundLink code={encode(game, move.value)} />
      </p>
    </>
  );
}

function contentOf(link: Link): JSX.Element {
  if (link.goal > 0) {
    return (
      <PuzzlePlayer link={link} fit>
        <PlaygroundLink code={encode(link.game, 0, link.goal)} />
      </PuzzlePlayer>
    );
  }
  saving.on = false;
  openGame({ ...link.game, mistakes: [] }, link.move);
  return <Figure original={new Timeline(link.game)} />;
}

addEventListener('hashchange', () => location.reload());

loadEngine()
  .then(() => contentOf(decode(location.hash.slice(1))))
  .catch((error) => <Alert text={troubleText(error)} />)
  .then((content) =>
    render(
      <main class="frame">
        <h1 class="spoken">{t('New Game 2', '새로운 게임 2')}</h1>
        {content}
        <Notices />
      </main>,
      document.body,
    ),
  );
