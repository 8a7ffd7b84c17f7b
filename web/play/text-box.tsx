import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { Problem } from '../../wasm/api/engine.js';
import { problemText } from '../../wasm/messages/problems.js';
import { doc, move, openGame, timeline, travel } from '../state/document.js';
import { writtenLines } from '../state/rewrite.js';
import { say, t } from '../ui/preferences.js';
import { takePaste, takeTyping } from './opening.js';

const lineHeight = 22;
const boxId = 'input-text';

/** Gives the box the focus, with a stretch of its text selected: all of it, unless told otherwise. */
export function selectText(start = 0, end = doc.value.text.length, line = 1): void {
  const box = document.getElementById(boxId) as HTMLTextAreaElement;
  box.focus();
  box.setSelectionRange(start, end);
  box.scrollTop = (line - 4) * lineHeight;
}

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
  const lines = useMemo(() => entry && writtenLines(text, entry).pieces, [text, entry]);
  const mover = timeline.value.record(move.value)?.piece;
  const [row, , direction] = (mover && lines?.[mover - 1]) || [];
  return row && direction ? (
    <Mark text={text} offset={row.start} length={direction.end - row.start} kind="mover" />
  ) : null;
}

const showPlace = ({ offset, length, line }: Problem['place']): void =>
  selectText(offset, offset + length, line);

export function TextBox(): JSX.Element {
  const { text, game } = doc.value;
  const scroll = useSignal('none');
  const allSelected = useRef(false);

  // An empty box is no error.
  const problem = text.trim() ? doc.value.problem : undefined;

  function onBeforeInput(event: InputEvent): void {
    const { selectionStart: start, selectionEnd: end } = event.target as HTMLTextAreaElement;
    const { inputType, data } = event;
    allSelected.current = !!text.trim() && end - start >= text.trim().length;
    if (inputType.startsWith('history')) {
      event.preventDefault();
      travel(inputType === 'historyUndo' ? -1 : 1);
    } else if (event.cancelable && data && data.length > 1 && takePaste(data, start, end)) {
      event.preventDefault();
    }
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
          id={boxId}
          aria-labelledby="input-title"
          aria-describedby="input-problem"
          aria-invalid={!!problem}
          placeholder={t(
            'Paste the problem’s input, or a link',
            '문제의 입력이나 링크를 붙여 넣으세요',
          )}
          rows={8}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          value={text}
          onScroll={({ currentTarget: box }) => {
            scroll.value = `translate(${-box.scrollLeft}px, ${-box.scrollTop}px)`;
          }}
          onBeforeInput={onBeforeInput}
          onInput={({ currentTarget: box }) => {
            takeTyping(box.value, box.selectionEnd, allSelected.current);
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
                <button type="button" onClick={() => showPlace(problem.place)}>
                  {t('Show me', '위치 보기')}
                </button>
              )}
              <button type="button" onClick={() => openGame(game)}>
                {t('Use the last good board', '오류 전 입력으로 되돌리기')}
              </button>
            </div>
          </div>
        )}
      </div>
    </>
  );
}
