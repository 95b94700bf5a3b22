import { forEachDiagnostic } from '@codemirror/lint';
import type { VNode } from 'preact';
import { HINT_ID, type Documents } from './documents.js';

/** Under the text: a problem in words, where the cursor is, and how to leave by keyboard. */
export function StatusLine({ documents, hasLineClick }: { documents: Documents; hasLineClick: boolean }): VNode {
  const { state } = documents.view;
  const { head } = state.selection.main;
  const cursor = state.doc.lineAt(head);
  const found: { line: number; severity: string; message: string }[] = [];
  forEachDiagnostic(state, ({ severity, message }, from) =>
    found.push({ line: state.doc.lineAt(from).number, severity, message }),
  );
  const problem =
    found.find(({ line }) => line === cursor.number) ?? found.find(({ severity }) => severity === 'error') ?? found[0];
  return (
    <>
      <div aria-live="polite">
        {problem && (
          <button
            class={`editor-problem editor-${problem.severity}`}
            onClick={() => documents.reveal({ file: documents.name, line: problem.line })}
          >
            <b>Line {problem.line}</b> <span>{problem.message.replaceAll('`', '')}</span>{' '}
            {found.length > 1 && <small>{found.length - 1} more</small>}
          </button>
        )}
      </div>
      <div class="editor-status">
        <span id={HINT_ID}>
          {state.readOnly
            ? 'You can read this file, but not change it.'
            : 'Tab indents. To leave the editor, press Escape and then Tab.'}
          {hasLineClick && <span class="unseen"> Alt+Enter goes to the next time that this line runs.</span>}
        </span>
        <span>
          Line {cursor.number}, column {head - cursor.from + 1}
        </span>
      </div>
    </>
  );
}
