// Lines that the page points at: the debugger's, and one that a message leads to.
import { RangeSet, StateEffect, StateField, type Extension } from '@codemirror/state';
import { Decoration, EditorView, GutterMarker, gutterLineClass } from '@codemirror/view';

interface Mark {
  /** The start of the line. */
  readonly at: number;
  readonly class: string;
}

export const setCurrent = StateEffect.define<Mark | null>();
export const setFlash = StateEffect.define<Mark | null>();

class NumberMark extends GutterMarker {
  constructor(override readonly elementClass: string) {
    super();
  }
}

function lineMark(effect: typeof setCurrent): Extension {
  return StateField.define<Mark | null>({
    create: () => null,
    update(mark, { effects, changes, newDoc }) {
      for (const one of effects) if (one.is(effect)) return one.value;
      return mark && !changes.empty ? { ...mark, at: newDoc.lineAt(changes.mapPos(mark.at, 1)).from } : mark;
    },
    provide: (field) => [
      EditorView.decorations.from(field, (mark) =>
        Decoration.set(mark ? Decoration.line({ class: mark.class }).range(mark.at) : []),
      ),
      gutterLineClass.from(field, (mark) => RangeSet.of(mark ? new NumberMark(mark.class).range(mark.at) : [])),
    ],
  });
}

export const lineMarks: Extension = [lineMark(setCurrent), lineMark(setFlash)];
