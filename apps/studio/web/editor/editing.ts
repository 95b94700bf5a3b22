// How typing behaves, in a file of any language.
import {
  acceptCompletion,
  autocompletion,
  closeBrackets,
  closeBracketsKeymap,
  completionKeymap,
  currentCompletions,
} from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { bracketMatching, indentOnInput } from '@codemirror/language';
import { lintGutter, nextDiagnostic } from '@codemirror/lint';
import { highlightSelectionMatches, search, searchKeymap } from '@codemirror/search';
import { EditorState, type Extension } from '@codemirror/state';
import {
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
} from '@codemirror/view';

/** Code pasted from a web page or a PDF has spaces that are not spaces. */
const NO_BREAK_SPACE = /\u00a0/;

const MS_TO_LEAVE = 4000;

/** After a word that is complete as it stands, Enter starts a new line. */
function acceptIfUnfinished(view: EditorView): boolean {
  const { state } = view;
  const { head } = state.selection.main;
  const typed = state.sliceDoc(state.wordAt(head)?.from ?? head, head);
  return !currentCompletions(state).some(({ label }) => label === typed) && acceptCompletion(view);
}

export const editing: Extension = [
  lintGutter(),
  history(),
  highlightSpecialChars({ addSpecialChars: NO_BREAK_SPACE }),
  highlightActiveLine(),
  highlightActiveLineGutter(),
  highlightSelectionMatches({ minSelectionLength: 2 }),
  indentOnInput(),
  // A problem's words appear below the text, and must not cover the line that is being typed.
  EditorView.scrollMargins.of(() => ({ bottom: 64 })),
  bracketMatching(),
  closeBrackets(),
  autocompletion({ defaultKeymap: false, icons: false }),
  search({ top: true }),
  EditorState.phrases.of({
    next: 'Next',
    previous: 'Previous',
    'match case': 'Match case',
    'by word': 'Whole word',
    regexp: 'Pattern',
    replace: 'Replace',
    'replace all': 'Replace all',
    close: 'Close',
  }),
  keymap.of([
    // Even where it closes a list of completions, Escape lets the next Tab leave.
    { key: 'Escape', run: (view) => (view.setTabFocusMode(MS_TO_LEAVE), false) },
    { key: 'Enter', run: acceptIfUnfinished },
    { key: 'Tab', run: acceptCompletion },
    ...completionKeymap.filter(({ key }) => key !== 'Enter'),
    ...closeBracketsKeymap,
    ...searchKeymap,
    // The page has its own use for Mod-Enter.
    ...defaultKeymap.filter(({ key }) => key !== 'Mod-Enter'),
    ...historyKeymap,
    { key: 'F8', run: nextDiagnostic },
    indentWithTab,
  ]),
];
