// What a record holds, and one student's history, for people to read.
import { plural } from '@ludus/core';
import type { Student } from '../grade/class.js';
import type { Store } from '../store/store.js';
import { People } from '../term/people.js';
import { attemptsIn, inForce, ofKind, standing, type Fact, type FactKind } from './facts.js';
import { readHistory, type GradeState } from './history.js';
import { studentCalled } from './intake.js';
import { TermRecord } from './record.js';

export interface ListedFact extends Pick<Fact, 'at' | 'kind' | 'source' | 'stages'> {
  /** From 1. It can be taken back by this. */
  readonly number: number;
  /** "12 hand-ins". */
  readonly holds: string;
  readonly state: 'counts' | 'replaced' | 'taken back';
}

const SHEETS: readonly FactKind[] = ['roster', 'times', 'teams', 'marks'];

export function listFacts(store: Store): ListedFact[] {
  const { facts } = TermRecord.open(store);
  const stands = standing(facts);
  return facts.flatMap((fact, index): ListedFact | [] => {
    const { at, kind, source, stages } = fact;
    if (kind === 'settings' || (fact.kind === 'take-back' && fact.fact === '')) return [];
    const isReplaced =
      SHEETS.includes(kind) && !stages.some((stage) => inForce(ofKind(stands, kind), stage).includes(fact));
    const state = !stands.includes(fact) ? 'taken back' : isReplaced ? 'replaced' : 'counts';
    return { number: index + 1, at, kind, source, stages, holds: contentsOf(fact, facts), state };
  });
}

function contentsOf(fact: Fact, facts: readonly Fact[]): string {
  switch (fact.kind) {
    case 'download':
      return plural(attemptsIn(fact.handIns).length, 'hand-in');
    case 'import':
      return `grades of ${plural(fact.students.length, 'student')}`;
    case 'roster':
      return plural(fact.table.length - 1, 'row');
    case 'regrade':
    case 'settings':
      return 'works' in fact && fact.works ? "one student's work" : 'all the work';
    case 'take-back':
      return `number ${facts.findIndex(({ id }) => id === fact.fact) + 1}`;
    default:
      return plural(new Set(fact.rows.map(({ student }) => student.id)).size, 'student');
  }
}

export type HistoryLine = Omit<GradeState, 'id' | 'basis'> & { readonly at: string };

/** Each change to each of a student's grades, the oldest first. */
export function gradeHistory(store: Store, reference: string): { student: Student; history: HistoryLine[] } {
  const people = new People(TermRecord.open(store).facts);
  const student = studentCalled(reference, people.everyone);
  return { student, history: historyOf(store, people, student.id) };
}

export function historyOf(store: Store, people: People, student: string): HistoryLine[] {
  return readHistory(store).flatMap(({ at, states }) =>
    states
      .filter(({ id, why }) => people.currentId(id) === student && why !== undefined)
      .map(({ stage, score, maxScore, note, why, by }) => ({ at, stage, score, maxScore, note, why, by })),
  );
}
