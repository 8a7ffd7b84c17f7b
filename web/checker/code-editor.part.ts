import { cpp } from '@codemirror/lang-cpp';
import { javascript } from '@codemirror/lang-javascript';
import { python } from '@codemirror/lang-python';
import { HighlightStyle, indentUnit, syntaxHighlighting } from '@codemirror/language';
import { Compartment } from '@codemirror/state';
import { EditorView, lineNumbers, placeholder } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { minimalSetup } from 'codemirror';
import type { Solution } from './solution.js';

export interface CodeEditor {
  show(solution: Solution, label: string): void;
  destroy(): void;
}

const grammars = { python, javascript, cpp, java: cpp };

// The colours are the page's variables, so the editor follows the theme by itself.
const looks = [
  EditorView.theme({
    '&': { height: '100%', fontSize: 'inherit' },
    '&.cm-focused': { outline: 'none' },
    '.cm-scroller': { fontFamily: 'var(--mono)', lineHeight: '1.5' },
    '.cm-gutters': { background: 'var(--well)', color: 'var(--faint)', border: 'none' },
    '.cm-placeholder': { color: 'var(--faint)' },
    '.cm-cursor': { borderColor: 'var(--ink)' },
    '.cm-selectionBackground': { background: 'var(--selection) !important' },
  }),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: [tags.keyword, tags.meta], color: 'var(--accent)' },
      { tag: [tags.number, tags.bool], color: 'var(--danger)' },
      { tag: tags.string, color: 'var(--success)' },
      { tag: tags.comment, color: 'var(--faint)', fontStyle: 'italic' },
    ]),
  ),
];

/** In a shadow root, where CodeMirror adopts its styles and so satisfies a strict CSP. */
export function mount(
  host: HTMLElement,
  onEdit: (source: string, pasted: boolean) => void,
): CodeEditor {
  const root = host.attachShadow({ mode: 'open' });
  const variable = new Compartment();
  let showing = false;
  let shown = '';
  const view = new EditorView({
    root,
    parent: root,
    extensions: [
      minimalSetup,
      lineNumbers(),
      indentUnit.of('    '),
      looks,
      variable.of([]),
      EditorView.updateListener.of(({ docChanged, state, transactions }) => {
        if (docChanged && !showing)
          onEdit(
            state.doc.toString(),
            transactions.some((each) => each.isUserEvent('input.paste')),
          );
      }),
    ],
  });

  return {
    show({ source, language }, label) {
      showing = true;
      if (source !== view.state.doc.toString())
        view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: source } });
      if (shown !== language + label) {
        const attributes = EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' });
        view.dispatch({
          effects: variable.reconfigure([grammars[language](), placeholder(label), attributes]),
        });
      }
      shown = language + label;
      showing = false;
    },
    destroy: () => view.destroy(),
  };
}
