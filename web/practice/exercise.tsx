/** What a puzzle and a question have in common on screen. */

import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { both } from '../../wasm/messages/text.js';
import { pageUrl } from '../../wasm/publish/site.js';
import { CopyButton } from '../ui/copy.js';
import { Dialog, openDialog } from '../ui/dialog.js';
import { say, t } from '../ui/preferences.js';
import { topics } from './question-words.js';

/** What the page or the frame adds to a player. */
export interface Surroundings {
  /** The published site, for a result to link to. */
  site?: URL;
  /** Goes at the end of the top row. */
  tool?: ComponentChildren;
  /** Offered once it is over. */
  next?: ComponentChildren;
}

function RulesDialog(): JSX.Element {
  return (
    <Dialog title={t('The rules', '게임 규칙')}>
      <p>
        {t(
          'In each turn, the pieces move in number order, one cell the way they face.',
          '한 턴에 1번 말부터 차례로, 보고 있는 방향으로 한 칸씩 이동합니다.',
        )}
      </p>
      {Object.values(topics).map(({ name, rule }) => (
        <p key={name.en}>
          <b>{say(name)}</b>
          <br />
          {say(rule)}
        </p>
      ))}
    </Dialog>
  );
}

export function Exercise(parts: {
  standing: ComponentChildren;
  tool: ComponentChildren;
  task: ComponentChildren;
  board: ComponentChildren;
  children: ComponentChildren;
}): JSX.Element {
  const task = useRef<HTMLHeadingElement>(null);
  // The button that led here is gone, and its focus with it.
  useEffect(() => {
    if (document.hasFocus() && document.activeElement === document.body)
      task.current?.focus({ preventScroll: true });
  }, []);
  return (
    <section class="exercise card" aria-labelledby="task">
      <div class="standing">
        {parts.standing}
        <button type="button" class="quiet rules" onClick={() => openDialog(RulesDialog)}>
          {t('Rules', '규칙')}
        </button>
        {parts.tool}
      </div>
      <h2 ref={task} id="task" class="task" tabIndex={-1}>
        {parts.task}
      </h2>
      <div class="exhibit">{parts.board}</div>
      <div class="work">{parts.children}</div>
    </section>
  );
}

const gameName = both('New Game 2', '새로운 게임 2');

/** A square for each try or answer says how it went, and nothing of what it was. */
export function CopyResult(result: {
  name: string;
  marks: boolean[];
  summary: string;
  code: string;
  site?: URL;
}): JSX.Element {
  const { name, marks, summary, code, site } = result;
  const squares = marks.map((right) => (right ? '🟩' : '🟥')).join('');
  const lines = [`${say(gameName)} · ${name}`, `${squares} ${summary}`.trim()];
  if (site) lines.push(pageUrl(site, code));
  return <CopyButton label={t('Copy result', '결과 복사')} text={() => lines.join('\n')} />;
}
