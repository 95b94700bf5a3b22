// The editor is narrow, so long lines wrap. They wrap past their own indentation, which in Python is their meaning.
import { countColumn, type Extension } from '@codemirror/state';
import { Decoration, EditorView } from '@codemirror/view';
import { indentOf } from './ranges.js';

const EXTRA_COLUMNS = 4;
const MAX_COLUMNS = 40;

export const wrapping: Extension = [
  EditorView.lineWrapping,
  EditorView.decorations.of(({ state: { doc, tabSize }, viewport }) => {
    const marks = [];
    for (let number = doc.lineAt(viewport.from).number; number <= doc.lineAt(viewport.to).number; number++) {
      const line = doc.line(number);
      // A hanging indent would move the tab stops.
      if (line.text.includes('\t')) continue;
      const columns = Math.min(countColumn(line.text, tabSize, indentOf(line)) + EXTRA_COLUMNS, MAX_COLUMNS);
      marks.push(Decoration.line({ attributes: { style: `--editor-hang: ${columns}ch` } }).range(line.from));
    }
    return Decoration.set(marks);
  }),
];
