import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { loadPart } from '../ui/lazy.js';
import { t } from '../ui/preferences.js';
import type * as editorPart from './code-editor.part.js';
import { lineToEdit } from './session.js';
import { current, replaceSource, update } from './solution.js';

const onEdit = (source: string, isNew: boolean): void =>
  isNew ? replaceSource(source) : update({ source });

/** A plain text box serves until CodeMirror has loaded, or if it never does. */
export function CodeBox(): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const editor = useSignal<editorPart.CodeEditor | undefined>(undefined);
  const label = t(
    'Paste your solution here, just as you would submit it',
    '제출할 코드를 그대로 붙여 넣으세요',
  );

  useEffect(() => {
    loadPart<typeof editorPart>('code-editor').then(
      ({ mount }) => {
        if (host.current) editor.value = mount(host.current, onEdit);
      },
      () => {},
    );
    return () => editor.value?.destroy();
  }, []);
  useLayoutEffect(
    () => editor.value?.show(current.value, label),
    [editor.value, current.value, label],
  );
  useLayoutEffect(() => {
    if (!lineToEdit.value || !editor.value) return;
    editor.value.goTo(lineToEdit.value);
    lineToEdit.value = undefined;
  }, [editor.value, lineToEdit.value]);

  return (
    <div class="code-box">
      <div ref={host} hidden={!editor.value} />
      {editor.value && (
        <p class="way-out" role="status">
          <span>
            {t(
              'Tab indents. To leave: Esc, then Tab.',
              'Tab은 들여쓰기입니다. 나가려면 Esc 다음 Tab.',
            )}
          </span>
        </p>
      )}
      {!editor.value && (
        <textarea
          aria-label={label}
          placeholder={label}
          wrap="off"
          spellcheck={false}
          value={current.value.source}
          onInput={({ currentTarget, inputType }) =>
            onEdit(currentTarget.value, inputType === 'insertFromPaste')
          }
        />
      )}
    </div>
  );
}
