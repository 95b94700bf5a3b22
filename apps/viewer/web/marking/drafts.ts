// What has been typed. Each change is in the browser's storage at once, and stays there until a server has it.
import type { Marking } from '@ludus/grading';
import type { Source } from './source.js';

const RETRY_MS = 2000;

export class Drafts {
  /** Why the last save failed. */
  problem: string | undefined;
  /** False where the browser keeps nothing, as in some private windows. */
  canStore = true;
  /** The pieces that another window has saved something else for. */
  readonly stale = new Set<string>();
  private readonly kept = new Map<string, Marking.Save>();
  private readonly unsent = new Set<string>();
  private readonly window = crypto.getRandomValues(new Uint32Array(2)).join('-');
  private count = 0;
  private sending: Promise<void> = Promise.resolve();
  private retry: ReturnType<typeof setTimeout> | undefined;
  private readonly prefix: string;

  constructor(
    private readonly source: Source,
    listId: string,
    private readonly onSaved: (id?: string, marks?: Marking.PieceMarks) => void,
  ) {
    this.prefix = `ludus-marking ${listId} `;
    this.inStorage(() => {
      localStorage.setItem(this.prefix, '');
      localStorage.removeItem(this.prefix);
      for (const key of Object.keys(localStorage)) this.take(key);
    });
    // With no server to tell them apart, the windows of one bundle follow each other.
    if (source.bundle) addEventListener('storage', ({ key }) => key && (this.take(key), void this.send()));
  }

  get isSaved(): boolean {
    return this.unsent.size === 0 && this.stale.size === 0;
  }

  /** What this browser has of a piece, beyond what its source has. */
  of(id: string): Marking.Draft | undefined {
    return this.kept.get(id)?.draft;
  }

  /** The work that this was typed for. A student may have handed in again since, and be in a later bundle. */
  workOf(id: string): string | undefined {
    return this.kept.get(id)?.work;
  }

  change({ id, work, revision: base }: Marking.Piece, draft: Marking.Draft): void {
    const save = { id, work, draft, base, revision: { window: this.window, count: ++this.count } };
    this.kept.set(id, save);
    this.unsent.add(id);
    this.inStorage(() => localStorage.setItem(this.prefix + id, JSON.stringify(save)));
    void this.send();
  }

  forget(id: string): void {
    this.kept.delete(id);
    this.unsent.delete(id);
    this.stale.delete(id);
    this.inStorage(() => localStorage.removeItem(this.prefix + id));
  }

  /** It settles when all that has been typed so far has been offered to the source. */
  send(): Promise<void> {
    return (this.sending = this.sending.then(() => this.sendAll()));
  }

  private async sendAll(): Promise<void> {
    let problem: string | undefined;
    for (const id of [...this.unsent]) {
      const save = this.kept.get(id);
      if (!save) continue;
      try {
        const { stale, ...marks } = await this.source.save(save);
        if (stale) this.stale.add(id);
        else this.stale.delete(id);
        const isLatest = this.kept.get(id) === save;
        if (isLatest) this.unsent.delete(id);
        if (isLatest && !stale && !this.source.bundle) this.forget(id);
        this.onSaved(id, marks);
      } catch (error) {
        problem = (error as Error).message;
      }
    }
    this.problem = problem;
    clearTimeout(this.retry);
    if (problem !== undefined) this.retry = setTimeout(() => void this.send(), RETRY_MS);
    this.onSaved();
  }

  private take(key: string): void {
    const text = key.startsWith(this.prefix) ? localStorage.getItem(key) : null;
    if (!text) return;
    const save = JSON.parse(text) as Marking.Save;
    if (this.source.bundle && !this.source.bundle.pieces.some(({ id }) => id === save.id)) return;
    this.kept.set(save.id, save);
    this.unsent.add(save.id);
  }

  private inStorage(use: () => void): void {
    try {
      use();
    } catch {
      this.canStore = false;
    }
  }
}
