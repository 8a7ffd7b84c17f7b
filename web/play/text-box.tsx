import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { problemText } from '../../wasm/messages/problems.js';
import { doc, move, openGame, timeline, travel } from '../state/document.js';
import { say, t } from '../ui/preferences.js';
import { takeLink, takeTyping } from './opening.js';

const lineHeight = 22;

/** A mark under a stretch of the text. Only that line is laid out again, however long the text is. */
function Mark({
  text,
  offset,
  length,
  kind,
}: {
  text: string;
  offset: number;
  length: number;
  kind: string;
}): JSX.Element {
  let line = 0;
  let start = 0;
  for (let at = text.indexOf('\n'); at >= 0 && at < offset; at = text.indexOf('\n', start)) {
    line++;
    start = at + 1;
  }
  return (
    <div class={`marked ${kind}`} style={{ top: `${line * lineHeight}px` }}>
      {text.slice(start, offset)}
      <mark>{text.slice(offset, offset + length).split('\n')[0]}</mark>
    </div>
  );
}

/** The numbers of the piece that has just moved. */
function MoverMark(): JSX.Element | null {
  const { text, entry } = doc.value;
  const mover = timeline.value.record(move.value)?.piece ?? 1;
  const fromEnd = 6 * (timeline.value.movesPerTurn - mover + 1);
  const [offset, , , , last = 0, length = 0] = entry?.spans.slice(-fromEnd) ?? [];
  return move.value > 0 && offset ? (
    <Mark text={text} offset={offset} length={last + length - offset} kind="mover" />
  ) : null;
}

export function TextBox(): JSX.Element {
  const { text, problem, game } = doc.value;
  const scroll = useSignal('none');
  const allSelected = useRef(false);

  function showPlace(): void {
    const box = document.querySelector<HTMLTextAreaElement>('.text-box textarea');
    if (!box || !problem) return;
    box.focus();
    box.setSelectionRange(problem.place.offset, problem.place.offset + problem.place.length);
    box.scrollTop = (problem.place.line - 4) * lineHeight;
  }

  return (
    <>
      <div class="text-box">
        <div class="marks" aria-hidden="true" style={{ transform: scroll.value }}>
          {problem?.place.line ? (
            <Mark text={text} {...problem.place} kind="fault" />
          ) : (
            <MoverMark />
          )}
        </div>
        <textarea
          aria-labelledby="input-title"
          aria-describedby="input-problem"
          aria-invalid={!!problem}
          placeholder={t(
            'Paste the problem’s input, or a link',
            '문제의 입력이나 링크를 붙여 넣으세요',
          )}
          rows={Math.min(game.board.size + game.board.pieces.length + 2, 20)}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          value={text}
          onScroll={({ currentTarget: box }) => {
            scroll.value = `translate(${-box.scrollLeft}px, ${-box.scrollTop}px)`;
          }}
          onPaste={(event) =>
            takeLink(event.clipboardData?.getData('text') ?? '') && event.preventDefault()
          }
          onBeforeInput={(event) => {
            const { selectionStart, selectionEnd, value } = event.currentTarget;
            allSelected.current =
              !!value.trim() && selectionEnd - selectionStart >= value.trim().length;
            if (!event.inputType.startsWith('history')) return;
            event.preventDefault();
            travel(event.inputType === 'historyUndo' ? -1 : 1);
          }}
          onInput={({ currentTarget: box }) => {
            takeTyping(box.value, allSelected.current);
            allSelected.current = false; // One insertion may raise an event for each of its lines.
            if (box.value !== doc.value.text) box.value = doc.value.text;
          }}
        />
      </div>
      <div id="input-problem" aria-live="polite">
        {problem && (
          <div class="alert">
            <p>{say(problemText(problem))}</p>
            <div class="row">
              {problem.place.line > 0 && (
                <button type="button" onClick={showPlace}>
                  {t('Show me', '위치 보기')}
                </button>
              )}
              <button type="button" onClick={() => openGame(game)}>
                {t('Use the last good board', '오류 나기 전 입력 열기')}
              </button>
            </div>
          </div>
        )}
      </div>
    </>
  );
}
