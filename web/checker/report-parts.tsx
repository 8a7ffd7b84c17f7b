/** What a report, a watched run and a comparison have in common. */

import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Game } from '../../wasm/api/engine.js';
import { shortened } from '../../wasm/check/exhibit/remarks.js';
import { debugAdvice } from '../../wasm/check/sentences.js';
import { languageWithId } from '../../wasm/languages/table.js';
import type { Text } from '../../wasm/messages/text.js';
import type { Recording } from '../../wasm/publish/recording.js';
import { PostDialog } from '../share/post-dialog.js';
import { openGame } from '../state/document.js';
import { navigate } from '../state/route.js';
import { CopyButton } from '../ui/copy.js';
import { openDialog } from '../ui/dialog.js';
import { say, t } from '../ui/preferences.js';
import { Run } from '../ui/run.js';
import { edit, followed, isEditing } from './session.js';
import { current, type Solution } from './solution.js';

export function Output({ label, text }: { label: string; text: string }): JSX.Element | null {
  const shown = shortened(text);
  return shown ? (
    <label class="field">
      <span>{label}</span>
      <textarea readOnly wrap="off" rows={Math.min(shown.split('\n').length, 12)} value={shown} />
    </label>
  ) : null;
}

export function DebugAdvice(): JSX.Element {
  const line = languageWithId(current.value.language).debugLine;
  return (
    <>
      <p>{say(debugAdvice)}</p>
      <div class="row line">
        <code>{line}</code>
        <CopyButton label={t('Copy', '복사')} text={() => line} />
      </div>
    </>
  );
}

/** The arrow keys step the run that a heading or a button stands over. */
export function passArrows(event: KeyboardEvent): void {
  const run = (event.target as Element).closest('section')?.querySelector('newgame2-run');
  if (!run || !event.key.startsWith('Arrow')) return;
  if (!run.dispatchEvent(new KeyboardEvent(event.type, event))) event.preventDefault();
}

/** A result's heading. It takes the focus, which brings it into sight and has it read out. */
export function Announcement(props: { id?: string; kind: string; text: Text }): JSX.Element {
  const { id, kind, text } = props;
  const heading = useRef<HTMLHeadingElement>(null);
  // The page has its full height only once the run under the heading is drawn.
  useEffect(() => {
    // Not from someone who has gone back to typing.
    const field = document.activeElement?.closest<HTMLElement>('.code-box, textarea, input');
    if (field?.offsetParent) return;
    heading.current?.focus({ preventScroll: true });
    const top = heading.current?.getBoundingClientRect().top ?? 0;
    if (innerWidth < 1000 || top < 0 || top > innerHeight / 3) heading.current?.scrollIntoView();
  }, []);
  return (
    <h2 id={id} class={`announcement ${kind}`} tabIndex={-1} ref={heading} onKeyDown={passArrows}>
      {say(text)}
    </h2>
  );
}

export const StaleNote = ({ solution }: { solution: Solution }): JSX.Element | null =>
  isCurrent(solution) ? null : (
    <p class="unusual">
      {t(
        'This is about the code as it was before you changed it.',
        '코드를 바꾸기 전의 결과입니다.',
      )}
    </p>
  );

const isCurrent = (solution: Solution): boolean =>
  JSON.stringify(solution) === JSON.stringify(current.value);

interface OwnRun {
  recording: Recording;
  solution: Solution;
}

/** A run, over the buttons that take it elsewhere. `children` are further buttons. */
export function SolutionRun(props: {
  recording: Recording;
  game: Game;
  children?: ComponentChildren;
}): JSX.Element {
  const { recording, game, children } = props;
  const move = useRef(recording.opening);
  return (
    <>
      <Run
        recording={recording}
        // Beside the editor, the code would be there twice.
        withoutCode={isEditing.value && recording.listing?.kind === 'source'}
        onMove={(to) => {
          move.current = to;
        }}
      />
      <div class="row">
        <PlayButton game={game} move={() => move.current} />
        <PostButton recording={recording} />
        {children}
      </div>
    </>
  );
}

/** Leads from the lit lines to the editor, at the faulty line, and back. */
export function CodeSwitch({ recording: { listing }, solution }: OwnRun): JSX.Element | null {
  const hasSource = listing?.kind === 'source';
  const line = hasSource ? listing.blamed[0] : undefined;
  if (!isEditing.value) {
    return (
      <button type="button" class="primary" onClick={() => edit(line)}>
        {line ? t(`Edit line ${line}`, `${line}번째 줄 고치기`) : t('Edit the code', '코드 고치기')}
      </button>
    );
  }
  const follow = (): void => {
    followed.value = current.value;
  };
  return hasSource && isCurrent(solution) ? (
    <button type="button" onClick={follow}>
      {t('Show the lines', '줄 따라 보기')}
    </button>
  ) : null;
}

export function PlayButton({ game, move }: { game: Game; move(): number }): JSX.Element {
  function open(): void {
    openGame({ ...game, mistakes: [] }, move());
    navigate({ view: 'play' });
  }
  return (
    <button type="button" onClick={open}>
      {t('Open in Play', '시뮬레이터에서 열기')}
    </button>
  );
}

export const PostButton = ({ recording }: Pick<OwnRun, 'recording'>): JSX.Element => (
  <button
    type="button"
    aria-haspopup="dialog"
    onClick={() => openDialog(() => <PostDialog recording={recording} />)}
  >
    {t('Put this in a post…', '글에 넣기…')}
  </button>
);
