// Who has done something that may change grades. It is noted with the deed, and goes into the history with its effect,
// which may have to wait for a check.
import { listOf } from '@ludus/core';
import type { GradeState } from '../record/history.js';
import { digest, entriesIn, putSealed, readSealed } from '../record/sealed.js';
import type { Store } from '../store/store.js';
import type { Term } from '../term/term.js';

const AUTHORS = 'authors/';
const AUTHOR = { format: 'ludus-author', version: 1 } as const;
/** For what follows from other people's work, such as a stage's first hand-in. */
const NOBODY = 'Ludus';

interface Author {
  readonly by: string;
  /** Without it, any stage. */
  readonly stage?: number;
  /** Without them, the whole class. */
  readonly ids?: readonly string[];
}

export function noteAuthor(store: Store, { by, stage, ids }: Author): void {
  putSealed(store, `${AUTHORS}${digest(by, stage, ids).slice(0, 32)}.json`, AUTHOR, { by, stage, ids });
}

/** Names the authors of these changes, and forgets them. Those of the `waiting` students' changes are kept for later. */
export function withAuthors(term: Term, states: readonly GradeState[], waiting: ReadonlySet<string>): GradeState[] {
  const { store } = term.record;
  const authors = entriesIn(store, AUTHORS).map((key) => ({ key, ...readSealed<Author>(store, key, AUTHOR) }));
  const teamOf = (id: string): string[] =>
    term.settledOf({ id }).flatMap(({ team }) => team.map(({ student }) => student.id));
  for (const author of authors) {
    const left = author.ids?.filter((id) => waiting.has(id)) ?? [...waiting];
    if (left.length === author.ids?.length) continue;
    store.delete(author.key);
    if (left.length > 0) noteAuthor(store, { ...author, ids: left });
  }
  return states.map((state) => {
    if (state.why === undefined) return state;
    const team = [state.id, ...teamOf(state.id)];
    const theirs = authors.filter(({ ids }) => ids?.some((id) => team.includes(id)) ?? true);
    const direct = theirs.filter(({ stage }) => stage === undefined || stage === state.stage);
    const names = (direct.length === 0 && state.why.includes('slip days') ? theirs : direct).map(({ by }) => by);
    return { ...state, by: listOf([...new Set(names)]) || NOBODY };
  });
}
