// Where the page gets its work from: a server, or the bundle that the page itself holds.
import type { Marking } from '@ludus/grading';

export interface Source {
  /** With one, marks stay in this browser until they are downloaded. */
  readonly bundle?: Marking.MarkingBundle;
  list(): Promise<Marking.MarkingList>;
  piece(id: string): Promise<Marking.Piece>;
  save(save: Marking.Save): Promise<Marking.Saved>;
}

export function serverSource(): Source {
  async function ask<Answer>(request: Marking.MarkingRequest): Promise<Answer> {
    const sent = {
      method: 'POST',
      headers: { 'content-type': 'application/json', accept: 'application/json' },
      body: JSON.stringify(request),
    };
    const gone = (): never => {
      throw new Error(
        'Ludus does not answer. Check your connection. If you began with "ludus mark", start that again and open its new link.',
      );
    };
    const response = await fetch(location.pathname, sent).catch(gone);
    const answer: unknown = await response.json().catch(gone);
    const { error } = answer as { error?: string | { message: string } };
    if (!response.ok) throw new Error(typeof error === 'object' ? error.message : error);
    return answer as Answer;
  }
  return {
    list: () => ask({ ask: 'list' }),
    piece: (id) => ask({ ask: 'piece', id }),
    save: (save) => ask({ ask: 'save', ...save }),
  };
}

export function bundleSource(bundle: Marking.MarkingBundle): Source {
  const find = (id: string): Marking.Piece => {
    const piece = bundle.pieces.find((one) => one.id === id);
    if (!piece) throw new Error('That work is not in this bundle.');
    return piece;
  };
  return {
    bundle,
    list: async () => bundle.list,
    piece: async (id) => find(id),
    async save({ id, draft }) {
      const given = find(id).given.filter(({ isOwn }) => !isOwn);
      const marked = bundle.list.rubric.filter(
        ({ title }) => Object.hasOwn(draft.points, title) || given.some((one) => one.title === title),
      );
      const isBegun = marked.length > 0 || draft.comment !== '' || draft.lines.length > 0;
      return { given, state: !isBegun ? 'unmarked' : marked.length === bundle.list.rubric.length ? 'marked' : 'begun' };
    },
  };
}
