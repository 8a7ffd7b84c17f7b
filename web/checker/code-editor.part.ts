import { indentWithTab } from '@codemirror/commands';
import {
  language as activeLanguage,
  HighlightStyle,
  indentUnit,
  type LanguageSupport,
  syntaxHighlighting,
} from '@codemirror/language';
import { Compartment, EditorState } from '@codemirror/state';
import {
  EditorView,
  highlightActiveLine,
  keymap,
  lineNumbers,
  placeholder,
  type ViewUpdate,
} from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { minimalSetup } from 'codemirror';
import { languageWithId } from '../../wasm/languages/table.js';
import type { Solution } from './solution.js';

export interface CodeEditor {
  show(solution: Solution, label: string): void;
  /** Takes the focus, with the cursor at the start of the line's code. */
  goTo(line: number): void;
  destroy(): void;
}

// The colours are the page's variables, so the editor follows the theme by itself.
const looks = [
  EditorView.theme({
    '&': { height: '100%', fontSize: 'inherit' },
    '&.cm-focused': { outline: 'none' },
    '.cm-scroller': { fontFamily: 'var(--mono)', lineHeight: '1.5' },
    '.cm-gutters': { background: 'var(--well)', color: 'var(--faint)', border: 'none' },
    '.cm-activeLine': { background: 'none' },
    '&.cm-focused .cm-activeLine': {
      background: 'color-mix(in srgb, var(--gold) 14%, transparent)',
    },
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

/** Tab indents as the code already does. CodeMirror lets it leave the editor just after Escape. */
const indenting = [
  keymap.of([indentWithTab]),
  indentUnit.compute(['doc'], ({ doc }) => (/^\t/m.test(doc.toString()) ? '\t' : '    ')),
];

/** Whether a change replaces all that was there, as a paste or its undoing may. */
const replacesAll = ({ changes, startState }: ViewUpdate): boolean => {
  let removed = 0;
  changes.iterChangedRanges((from, to) => {
    removed += to - from;
  });
  return removed === startState.doc.length;
};

/** In a shadow root, where CodeMirror adopts its styles and so satisfies a strict CSP. */
export function mount(
  host: HTMLElement,
  onEdit: (source: string, isNew: boolean) => void,
): CodeEditor {
  const root = host.attachShadow({ mode: 'open' });
  const view = new EditorView({ root, parent: root });
  const variable = new Compartment();
  const listener = EditorView.updateListener.of((update) => {
    if (update.docChanged) onEdit(update.state.doc.toString(), replacesAll(update));
  });
  const syntax = new Compartment();
  let shown: string | undefined;

  async function highlight(id: string): Promise<void> {
    const { grammar }: { grammar(): LanguageSupport } = await import(
      `../../wasm/languages/${languageWithId(id).folder}/grammar.ts`
    );
    const support = grammar();
    if (view.state.facet(activeLanguage) !== support.language)
      view.dispatch({ effects: syntax.reconfigure(support) });
  }

  return {
    show({ source, language }, label) {
      const attributes = EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' });
      const settings = [placeholder(label), attributes];
      if (shown === undefined || source !== view.state.doc.toString()) {
        // A new state has no history, so undo cannot write one draft over another.
        const extensions = [
          minimalSetup,
          lineNumbers(),
          highlightActiveLine(),
          indenting,
          looks,
          listener,
          variable.of(settings),
          syntax.of([]),
        ];
        view.setState(EditorState.create({ doc: source, extensions }));
      } else if (shown !== language + label) {
        view.dispatch({ effects: variable.reconfigure(settings) });
      }
      shown = language + label;
      void highlight(language);
    },
    goTo(number) {
      const { doc } = view.state;
      const { from, text } = doc.line(Math.min(number, doc.lines));
      const anchor = from + text.length - text.trimStart().length;
      const effects = EditorView.scrollIntoView(anchor, { y: 'center' });
      view.dispatch({ selection: { anchor }, effects });
      view.focus();
    },
    destroy: () => view.destroy(),
  };
}
