// One CodeMirror view, and for each file a state that holds its cursor and its undo history.
import { isolateHistory } from '@codemirror/commands';
import { setDiagnostics } from '@codemirror/lint';
import {
  Annotation,
  Compartment,
  EditorState,
  type Extension,
  type StateEffect,
  type TransactionSpec,
} from '@codemirror/state';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';
import type { Place, Problem, Project } from '../../src/project.js';
import { textIn, withText } from '../work/files.js';
import { MAX_FILE_BYTES } from '../../src/edited-files.js';
import type { Work } from '../work/work.js';
import { editing } from './editing.js';
import { languageFor } from './languages.js';
import { lineMarks, setCurrent, setFlash } from './marks.js';
import { diagnosticOf, editsBetween, indentOf, lineOf } from './ranges.js';
import { wrapping } from './wrapping.js';

export const HINT_ID = 'editor-hint';
const FLASH_MS = 1600;
const SCROLL_MARGIN = 80;

const fromOutside = Annotation.define<true>();
const byName = new Compartment();

export interface DocumentEvents {
  /** Another file is shown, or the cursor or the text has changed. */
  onUpdate(): void;
  /** Gives false if lines are not to be clicked now. */
  onLineClick(place: Place): boolean;
}

export class Documents {
  readonly view: EditorView;
  /** The file that is shown. */
  name: string;
  private readonly hidden = new Map<string, { state: EditorState; scroll?: StateEffect<unknown> }>();
  private problems: readonly Problem[] = [];
  private currentFile: string | undefined;
  private flashTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly work: Work,
    private readonly project: Project,
    private readonly events: DocumentEvents,
  ) {
    this.name = project.playerFile;
    this.view = new EditorView({ state: this.create(this.name) });
  }

  isGiven(name: string): boolean {
    return textIn(this.work.files, name) === null && textIn(this.project.given, name) !== null;
  }

  /** Gives false if there is no such file. */
  show(name: string): boolean {
    if (this.textOf(name) === null) return false;
    if (name === this.name) return true;
    const { view } = this;
    view.dispatch({ effects: setFlash.of(null) });
    this.hidden.set(this.name, { state: view.state, scroll: view.scrollSnapshot() });
    const { state = this.create(name), scroll = EditorView.scrollIntoView(0) } = this.hidden.get(name) ?? {};
    this.hidden.delete(name);
    this.name = name;
    view.setState(state);
    view.dispatch({ effects: scroll });
    this.events.onUpdate();
    return true;
  }

  /** Brings every state up to date with the work. Each change can be undone like any other. */
  follow(): void {
    if (this.textOf(this.name) === null) this.show(this.project.playerFile);
    for (const [name, state] of this.states()) {
      const [before, after] = [state.doc.toString(), this.textOf(name)?.replace(/\r\n?/g, '\n')];
      if (after === undefined) this.hidden.delete(name);
      else if (after !== before)
        this.update(name, {
          changes: editsBetween(before, after),
          annotations: [fromOutside.of(true), isolateHistory.of('full')],
          filter: false,
        });
    }
  }

  /** Renames the file that is shown. */
  rename(name: string): void {
    const { work, name: old } = this;
    this.name = name;
    this.view.dispatch({ effects: byName.reconfigure(this.extensionsFor(name)) });
    work.change(withText(withText(work.files, name, textIn(work.files, old)), old, null), `Before renaming ${old}`);
  }

  /** Underlines move with the text, so they are put in afresh only when the problems are other ones. */
  underline(problems: readonly Problem[]): void {
    if (
      problems.length === this.problems.length &&
      problems.every((problem, index) => problem === this.problems[index])
    )
      return;
    this.problems = problems;
    for (const [name, state] of this.states()) this.update(name, this.underlining(name, state));
  }

  reveal({ file, line: number }: Place): void {
    if (!this.show(file)) return;
    const { view } = this;
    const line = lineOf(view.state.doc, number);
    view.dispatch({
      selection: { anchor: line.from + indentOf(line) },
      effects: [
        setFlash.of({ at: line.from, class: 'editor-flash' }),
        EditorView.scrollIntoView(line.from, { y: 'center' }),
      ],
    });
    view.focus();
    clearTimeout(this.flashTimer);
    this.flashTimer = setTimeout(() => view.dispatch({ effects: setFlash.of(null) }), FLASH_MS);
  }

  markCurrent(place: (Place & { isReturn?: boolean }) | undefined): void {
    if (this.currentFile !== undefined && this.currentFile !== place?.file)
      this.update(this.currentFile, { effects: setCurrent.of(null) });
    this.currentFile = place?.file;
    if (!place || !this.show(place.file)) return;
    const at = lineOf(this.view.state.doc, place.line).from;
    const mark = { at, class: place.isReturn ? 'editor-current editor-return' : 'editor-current' };
    this.view.dispatch({ effects: [setCurrent.of(mark), EditorView.scrollIntoView(at, { yMargin: SCROLL_MARGIN })] });
  }

  close(): void {
    clearTimeout(this.flashTimer);
    this.view.destroy();
  }

  /** The player's file can always be typed in, even where a store does not have it yet. */
  private textOf(name: string): string | null {
    return (
      textIn(this.work.files, name) ??
      textIn(this.project.given, name) ??
      (name === this.project.playerFile ? '' : null)
    );
  }

  private states(): (readonly [string, EditorState])[] {
    return [[this.name, this.view.state], ...[...this.hidden].map(([name, { state }]) => [name, state] as const)];
  }

  private update(name: string, spec: TransactionSpec): void {
    const hidden = this.hidden.get(name);
    if (name === this.name) this.view.dispatch(spec);
    else if (hidden) {
      const { state, changes } = hidden.state.update(spec);
      this.hidden.set(name, { state, scroll: hidden.scroll?.map(changes) });
    }
  }

  private underlining(name: string, state: EditorState): TransactionSpec {
    const own = this.problems.filter(({ file }) => file === name);
    return setDiagnostics(
      state,
      own.map((problem) => diagnosticOf(state.doc, problem)),
    );
  }

  private extensionsFor(name: string): Extension {
    const isGiven = this.isGiven(name);
    return [
      languageFor(name, this.project.types),
      EditorState.readOnly.of(isGiven),
      EditorView.contentAttributes.of({ 'aria-label': name, 'aria-describedby': HINT_ID, tabindex: '0' }),
    ];
  }

  private create(name: string): EditorState {
    const { work, events } = this;
    const clickAt = (at: number): boolean =>
      events.onLineClick({ file: this.name, line: this.view.state.doc.lineAt(at).number });
    const state = EditorState.create({
      doc: this.textOf(name) ?? '',
      extensions: [
        keymap.of([{ key: 'Alt-Enter', run: (view) => clickAt(view.state.selection.main.head) }]),
        editing,
        lineNumbers({ domEventHandlers: { click: (_, { from }) => clickAt(from) } }),
        wrapping,
        lineMarks,
        byName.of(this.extensionsFor(name)),
        EditorState.changeFilter.of(({ docChanged, newDoc, startState }) => {
          // No letter takes more than three bytes.
          const mayBeLarge = docChanged && newDoc.length > Math.max(startState.doc.length, MAX_FILE_BYTES / 3);
          if (!mayBeLarge || new Blob([newDoc.toString()]).size <= MAX_FILE_BYTES) return true;
          work.say({
            text: `That would make ${this.name} too large. A file can have up to ${MAX_FILE_BYTES / 1000} kB.`,
            isBad: true,
          });
          return false;
        }),
        EditorView.updateListener.of(({ transactions, state: { doc } }) => {
          if (transactions.some((one) => one.docChanged && !one.annotation(fromOutside)))
            work.change(withText(work.files, this.name, doc.toString()));
          if (transactions.length > 0) events.onUpdate();
        }),
      ],
    });
    return state.update(this.underlining(name, state)).state;
  }
}
