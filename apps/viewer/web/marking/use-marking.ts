// The page's state: the list of work, the piece that is open, and what has been typed.
import type { Marking } from '@ludus/grading';
import { useEffect, useReducer, useRef } from 'preact/hooks';
import { Drafts } from './drafts.js';
import type { Source } from './source.js';

export class MarkingState {
  list: Marking.MarkingList | undefined;
  drafts: Drafts | undefined;
  /** Undefined while the next is on its way, so that no key lands on the last one. */
  piece: Marking.Piece | undefined;
  openId: string | undefined;
  phrases: readonly string[] = [];
  showsAll = false;
  /** Why something could not be shown. */
  problem: string | undefined;
  /** Whether the last search for unmarked work found none. */
  isFinished = false;

  constructor(
    readonly source: Source,
    private readonly redraw: () => void,
  ) {}

  get shown(): Marking.PieceSummary[] {
    return this.list?.pieces.filter(({ isMine }) => isMine || this.showsAll) ?? [];
  }

  async start(): Promise<void> {
    await this.attempt(async () => {
      const list = (this.list = await this.source.list());
      document.title = `${list.title}: marking stage ${list.stage}`;
      const drafts = (this.drafts = new Drafts(this.source, list.id, (id, marks) => this.onSaved(id, marks)));
      this.phrases = list.phrases;
      for (const { id } of list.pieces) this.learn(drafts.of(id));
      await drafts.send();
      const wanted = list.pieces.find(({ id }) => id === location.hash.slice(1));
      this.showsAll = wanted?.isMine === false;
      const first = wanted ?? this.shown.find(({ state }) => state !== 'marked') ?? this.shown[0];
      if (first) await this.open(first.id);
    });
  }

  open(id: string): Promise<void> {
    this.learn(this.piece?.draft);
    [this.openId, this.piece, this.isFinished] = [id, undefined, false];
    history.replaceState(null, '', `#${id}`);
    this.redraw();
    return this.attempt(async () => {
      await this.drafts?.send();
      const piece = await this.source.piece(id);
      const state = this.source.bundle ? this.list?.pieces.find((one) => one.id === id)?.state : undefined;
      if (this.openId === id)
        this.piece = { ...piece, state: state ?? piece.state, draft: this.drafts?.of(id) ?? piece.draft };
    });
  }

  step(by: number): void {
    const next = this.shown[this.shown.findIndex(({ id }) => id === this.openId) + by];
    if (next) void this.open(next.id);
  }

  openUnmarked(): void {
    const at = this.shown.findIndex(({ id }) => id === this.openId);
    const next = [...this.shown.slice(at + 1), ...this.shown.slice(0, Math.max(0, at))].find(
      ({ state }) => state !== 'marked',
    );
    if (next) return void this.open(next.id);
    this.isFinished = true;
    this.redraw();
  }

  change(changes: Partial<Marking.Draft>): void {
    if (!this.piece) return;
    this.piece = { ...this.piece, draft: { ...this.piece.draft, ...changes } };
    this.drafts?.change(this.piece, this.piece.draft);
    this.redraw();
  }

  /** After another window has saved the open piece: keeps what was typed here, or takes what that one saved. */
  settle(keepsOwn: boolean): Promise<void> {
    const { piece: own, drafts } = this;
    return this.attempt(async () => {
      if (!own) return;
      const theirs = await this.source.piece(own.id);
      if (keepsOwn) drafts?.change(theirs, own.draft);
      else drafts?.forget(own.id);
      await this.open(own.id);
    });
  }

  showAll(showsAll: boolean): void {
    this.showsAll = showsAll;
    this.redraw();
  }

  /** Its comments are offered from now on, before older ones. */
  learn(draft: Marking.Draft | undefined): void {
    const texts = draft
      ? [draft.comment, ...draft.lines.map(({ text }) => text)].map((text) => text.trim()).filter(Boolean)
      : [];
    this.phrases = [...new Set([...texts, ...this.phrases])];
  }

  private onSaved(id: string | undefined, marks: Marking.PieceMarks | undefined): void {
    const { list, piece } = this;
    if (list && marks)
      this.list = { ...list, pieces: list.pieces.map((one) => (one.id === id ? { ...one, state: marks.state } : one)) };
    if (piece && marks && piece.id === id)
      this.piece = { ...piece, ...marks, draft: this.drafts?.of(piece.id) ?? piece.draft };
    this.redraw();
  }

  private async attempt(work: () => Promise<void>): Promise<void> {
    this.problem = undefined;
    await work().catch((error: Error) => (this.problem = error.message));
    this.redraw();
  }
}

export function useMarking(source: Source): MarkingState {
  const [, redraw] = useReducer<number, undefined>((count) => count + 1, 0);
  const state = useRef<MarkingState>();
  state.current ??= new MarkingState(source, () => redraw(undefined));
  useEffect(() => void state.current?.start(), []);
  return state.current;
}
