// term.csv, and the same grades in the LMS's own form.
import type { StudentGrade } from '../grade/class.js';
import { fileNameOf } from '../grade/file-names.js';
import { layoutOf } from '../grade/run-results.js';
import { assignmentName, cellOf, lmsRows, type GradeColumn, type Rows } from '../sheets/gradebook.js';
import { parseNumber, sheetBytes } from '../sheets/sheet.js';
import type { Store } from '../store/store.js';
import { noteOf } from './changes.js';
import { booksOf } from './rosters.js';
import type { Term } from './term.js';

const TERM_FILE = 'term.csv';
const TERM_GRADEBOOK = 'term-gradebook.csv';
const OTHER_GRADEBOOKS = 'other-term-gradebooks/';

export function removeTermFiles(store: Store): void {
  for (const key of [TERM_FILE, TERM_GRADEBOOK, ...store.list(OTHER_GRADEBOOKS)]) store.delete(key);
}

/** It gives their keys, that of term.csv first. */
export function writeTermFiles(term: Term, students: readonly StudentGrade[]): string[] {
  const { store } = term.record;
  const { course, game } = term.syllabus;
  const columns = term.stages.map(({ number, points }): GradeColumn => {
    const pointsOf: GradeColumn['pointsOf'] = ({ stages }) => stages.find(({ stage }) => stage === number);
    const [worksheetRow] = booksOf(term, [number])[0].roster?.rows.values() ?? [];
    return {
      name: assignmentName(game, number, course),
      points: students.reduce((most, student) => Math.max(most, pointsOf(student)?.maxScore ?? 0), points),
      scaleTo: parseNumber(worksheetRow?.get('maximum') ?? ''),
      pointsOf,
    };
  });
  const layout = layoutOf(
    term,
    term.stages.map(({ number }) => number),
  );
  const files = new Map([[TERM_FILE, plain(term, students)]]);
  for (const [index, { source = '', roster, has }] of booksOf(term).entries()) {
    const rows = lmsRows(
      students.filter(({ id }) => has(id)),
      columns,
      roster,
      layout,
    );
    if (rows)
      files.set(
        index === 0 ? TERM_GRADEBOOK : `${OTHER_GRADEBOOKS}${fileNameOf(source.replace(/\.\w+$/, ''))}.csv`,
        rows,
      );
  }
  removeTermFiles(store);
  for (const [key, rows] of files) store.put(key, sheetBytes(rows));
  return [...files.keys()];
}

export function termSheet(term: Term, students: readonly StudentGrade[]): Uint8Array {
  return sheetBytes(plain(term, students));
}

function plain({ syllabus: { stages, course } }: Term, students: readonly StudentGrade[]): Rows {
  const slip = <Cell>(cell: Cell): Cell[] => (course.late.slipDays ? [cell] : []);
  return [
    [
      'id',
      'name',
      'section',
      ...stages.map(({ number }) => `stage ${number}`),
      'score',
      'max',
      ...slip('slip days left'),
      'notes',
    ],
    ...students.map((student) => [
      student.id,
      student.name,
      student.section ?? '',
      ...stages.map(({ number }) => cellOf(student.stages.find(({ stage }) => stage === number))),
      cellOf(student),
      student.score === null ? '' : student.maxScore,
      ...slip(student.stages.at(-1)?.slipDaysLeft ?? ''),
      student.stages
        .flatMap((grade) => (noteOf(grade) === undefined ? [] : `Stage ${grade.stage}: ${noteOf(grade)}.`))
        .join(' '),
    ]),
  ];
}
