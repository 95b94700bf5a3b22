// All of `ludus term`. It checks nothing: the grades follow from the record and the course file as they are now.
import { listOf } from '@ludus/core';
import type { CourseGame } from '../check/course-game.js';
import type { GradeChange, Student, Unmatched } from '../grade/class.js';
import { settingsDigest } from '../record/checks.js';
import { addHistory } from '../record/history.js';
import { openRecord } from '../record/open-record.js';
import { noRecord } from '../record/record.js';
import { gradedFolder } from '../record/upkeep.js';
import { sheetBytes, type SheetFile } from '../sheets/sheet.js';
import { withResultsFolder } from '../store/results-folder.js';
import type { Store } from '../store/store.js';
import { studyRows } from '../study/export.js';
import { compareGroups, type Comparison } from '../study/groups.js';
import { readSurvey } from '../study/survey.js';
import { findChanges } from './changes.js';
import { bookNotices, booksOf } from './rosters.js';
import { writeTermFiles } from './term-files.js';
import { termGrade, termStudent, type TermStudent } from './term-results.js';
import { Term } from './term.js';

export interface TermSettings {
  readonly syllabus: CourseGame;
  /** In ISO 8601. It says which stages are due. */
  readonly now: string;
  /** Asks for the anonymous export, with the answers to these surveys joined to it. */
  readonly study?: Readonly<Partial<Record<'before' | 'after', SheetFile>>>;
}

export interface TermResults extends Comparison {
  readonly format: 'ludus-term';
  readonly version: 1;
  /** Those that have been given work. */
  readonly stages: readonly { readonly stage: number; readonly title: string }[];
  readonly students: readonly TermStudent[];
  readonly dropped: readonly TermStudent[];
  readonly changes: readonly GradeChange[];
  readonly unmatched: readonly Unmatched[];
  readonly notices: readonly string[];
  /** Those that were written, from the results folder. term.csv comes first. */
  readonly files: readonly string[];
}

type Reported = { readonly results: TermResults; readonly study?: Uint8Array };

export function reportTerm(folder: string, settings: TermSettings): Promise<Reported> {
  gradedFolder(folder);
  return withResultsFolder(folder, async (store) => reportTermIn(store, settings));
}

export function reportTermIn(store: Store, { syllabus, now, study }: TermSettings): Reported {
  const term = new Term(openRecord(store, syllabus), syllabus);
  if (term.stages.length === 0) throw noRecord(store);
  const stages = term.stages.map(({ number }) => number);
  const gradesOf = (some: readonly Student[]): ReturnType<typeof termGrade>[] =>
    some.map((student) => termGrade(term, student, now));
  const grades = gradesOf(term.students);
  const [students, dropped] = [grades, gradesOf(term.dropped)].map((some) =>
    some.map((grade) => termStudent(term, grade)),
  ) as [TermStudent[], TermStudent[]];
  const participants = [
    ...students.map((one) => ({ ...one, dropped: false })),
    ...dropped.map((one) => ({ ...one, dropped: true })),
  ];
  const surveys = new Map(
    Object.entries(study ?? {}).flatMap(([when, file]) =>
      file === undefined ? [] : [[when, readSurvey(file, term.people.everyone)] as const],
    ),
  );

  const { changes, states } = findChanges(term);
  const files = writeTermFiles(term, grades);
  addHistory(store, states);
  const results: TermResults = {
    format: 'ludus-term',
    version: 1,
    stages: term.stages.map(({ number, title }) => ({ stage: number, title })),
    students,
    dropped,
    ...compareGroups(participants),
    changes,
    unmatched: term.unmatched(stages),
    notices: [
      ...settingsNotices(term),
      ...term.stages.flatMap(({ notices }) => notices),
      ...bookNotices(term, booksOf(term), stages),
      ...(files.length > 1 && term.students.some((student) => term.totalsOf(student).length > 0)
        ? ['Marks that belong to the total are in term.csv alone, since no assignment in the LMS is for them.']
        : []),
      ...[...surveys.values()].flatMap(({ notices }) => notices),
    ],
    files,
  };
  return { results, study: study && sheetBytes(studyRows(term.record, participants, stages, surveys)) };
}

function settingsNotices({ syllabus, needed, checks }: Term): string[] {
  const changed = syllabus.stages.filter((stage) => {
    const now = settingsDigest(syllabus, stage);
    return needed.some(
      ({ stage: number, attempt }) =>
        number === stage.number && checks.placeOf(number, attempt.track ?? 'player').settings !== now,
    );
  });
  if (changed.length === 0) return [];
  return [
    `The course's settings for checking have changed since stage ${listOf(changed.map(({ number }) => number))} was graded. Those grades stand until their stage is graded again.`,
  ];
}
