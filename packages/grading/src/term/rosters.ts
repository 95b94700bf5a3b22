// The rosters that gradebooks are made from.
import { listOf, plural, quote } from '@ludus/core';
import { groupBy } from '../group-by.js';
import { assignmentsIn, assignmentsNamed } from '../sheets/assignments.js';
import { assignmentName } from '../sheets/gradebook.js';
import type { Roster } from '../sheets/roster.js';
import type { ClassList } from './people.js';
import type { Term } from './term.js';

/** One file for an LMS. */
export interface Book {
  /** The name of its roster. */
  readonly source?: string;
  /** Its rows go by the students' ids for the term. */
  readonly roster?: Roster;
  has(studentId: string): boolean;
}

/**
 * One for each course in the LMS, the newest first. A worksheet belongs to one assignment, so for `stages` only their
 * own are any use. Other exports have every assignment, and the newest is the best.
 */
export function booksOf({ people }: Term, stages?: readonly number[]): [Book, ...Book[]] {
  const isWorksheet = ({ roster }: ClassList): boolean => roster?.lms === 'moodle';
  const own =
    stages &&
    people
      .listsOf(stages[0] ?? 1)
      .filter((list) => isWorksheet(list) && stages.every((stage) => list.fact.stages.includes(stage)));
  const lists = own?.length ? own : people.current.filter((list) => list.roster && !(stages && isWorksheet(list)));
  const [first, ...others] = [...groupBy(lists, ({ roster }) => JSON.stringify(roster?.sheet.headers)).values()].map(
    bookOf,
  );
  // Somebody who is on no roster, as after an import, goes with the first.
  return [{ ...first, has: (id) => Boolean(first?.has(id)) || !others.some((book) => book.has(id)) }, ...others];
}

function bookOf(lists: readonly [ClassList, ...ClassList[]]): Book {
  const [{ roster: first, fact }] = lists;
  const rows = new Map(
    lists.toReversed().flatMap(({ roster, members }) =>
      [...members].flatMap(([id, listed]) => {
        const row = roster?.rows.get(listed.id);
        return row ? [[id, row] as const] : [];
      }),
    ),
  );
  return { source: fact.source, roster: first && { ...first, rows }, has: (id) => rows.has(id) };
}

/** What would keep the grades of these stages from landing in the LMS as they should. */
export function bookNotices(term: Term, books: readonly Book[], stages: readonly number[]): string[] {
  const { course, game } = term.syllabus;
  return books.flatMap(({ roster, source }) =>
    stages.flatMap((stage) => {
      if (!roster || assignmentsIn(roster).length === 0) return [];
      const name = assignmentName(game, stage, course);
      const found = assignmentsNamed(roster, name);
      if (found.length === 1)
        return found[0]?.points === undefined
          ? `Stage ${stage}: ${source} does not say what ${quote(name)} is out of, so scores are not scaled to it.`
          : [];
      const titles = (found.length > 1 ? found : assignmentsIn(roster)).slice(0, 6).map(({ header }) => quote(header));
      return (
        `Stage ${stage}: ${source} has ${found.length > 1 ? plural(found.length, 'assignment') : 'no assignment'} called ${quote(name)}, so scores are not scaled to its points, ` +
        `and who is excused there is not known. Name it with "assignment" under the stage in the course file. It has ${listOf(titles)}.`
      );
    }),
  );
}

/** The same, for Moodle's worksheets. */
export function worksheetNotices(term: Term, books: readonly Book[], stages: readonly number[]): string[] {
  const { scale } = term.syllabus.course;
  if (!books[0]?.roster && term.people.current.some(({ roster }) => roster?.lms === 'moodle'))
    return [
      `The gradebook has the plain form, which Moodle's assignment does not take. Give the grading worksheet of stage ${listOf(stages)} with --roster.`,
    ];
  const worksheets = books.flatMap(({ roster, source }) => (roster?.lms === 'moodle' ? [{ ...roster, source }] : []));
  const rowless =
    worksheets.length === 0
      ? []
      : term.students.filter(
          (student) =>
            !worksheets.some(({ rows }) => rows.has(student.id)) && term.gradeOf(student, stages).status === 'graded',
        );
  return [
    ...(rowless.length > 0
      ? [
          `The worksheet has no row for ${listOf(rowless.map(({ name }) => name))}, so their grades are not in it. Download it again, and give it with --roster.`,
        ]
      : []),
    ...worksheets.flatMap(({ sheet, source }) => {
      if (sheet.headers.some((header) => /^marker 1\b/i.test(header)))
        return `${source} has several markers, and Moodle may then skip a grade of 0. Look at those after the upload.`;
      if (!sheet.has('scale')) return [];
      const labels =
        sheet.rows[0]
          ?.get('scale')
          .split('\n')
          .map((label) => label.trim()) ?? [];
      const stray = scale?.find(({ label }) => !labels.includes(label));
      if (scale && !stray) return [];
      const example = labels
        .map((label, index) => `${label}: ${Math.round((100 * index) / labels.length)}%`)
        .join(', ');
      const cause = stray
        ? `which has no label ${quote(stray.label)}, so Moodle would skip that`
        : 'and Moodle would skip a number, so the gradebook has no grades';
      return `${source} is graded on a scale, ${cause}. Say from where each label starts in the course file, as in "scale: { ${example} }".`;
    }),
  ];
}
