// Grades in the form that each LMS imports.
import { round } from '../check/points.js';
import type { Policies } from '../course/policies.js';
import type { ClassResults, Layout, StageGrade, Student, StudentGrade } from '../grade/class.js';
import { assignmentsNamed, type Assignment } from './assignments.js';
import type { Roster, RosterColumn } from './roster.js';
import { parseNumber, sheetBytes } from './sheet.js';
import { bareId } from './students.js';

export type Rows = (string | number)[][];
export type Points = Pick<StageGrade, 'score' | 'maxScore' | 'excused' | 'withheld'>;

/** One assignment's grades. */
export interface GradeColumn {
  /** The assignment's title or id. */
  readonly name: string;
  /** What a new assignment would be out of. */
  readonly points: number;
  /** What it is out of in an LMS whose roster does not list assignments. */
  readonly scaleTo?: number;
  pointsOf(student: StudentGrade): Points | undefined;
}

type Settings = Pick<Policies, 'assignments' | 'scale'>;
type Form = (students: readonly StudentGrade[], columns: readonly GradeColumn[], roster: Roster | undefined) => Rows;

/**
 * In the form of the roster's LMS or, with no roster, of the download's. Gradescope imports no grades, and the
 * downloads of Moodle and Brightspace lack what their imports need, so these get the plain form.
 */
export function gradebook(results: ClassResults, roster?: Roster, settings: Settings = {}): Uint8Array {
  const { game, stages, students, layout } = results;
  const only = stages.length === 1 ? stages[0] : undefined;
  const automatic = stages.reduce((sum, { maxScore }) => sum + maxScore, 0);
  const column = {
    name: only ? assignmentName(game, only.stage, settings) : game.title,
    points: students.reduce((most, { maxScore }) => Math.max(most, maxScore), automatic),
    pointsOf: totalOf,
  };
  if (roster?.lms === 'moodle') return sheetBytes(worksheet(students, roster, settings));
  return sheetBytes(lmsRows(students, [column], roster, layout) ?? plain(results));
}

export function assignmentName(game: { readonly title: string }, stage: number, { assignments }: Settings): string {
  return assignments?.get(stage) ?? `${game.title} stage ${stage}`;
}

/** Undefined where there is no form of the LMS's own. For Moodle this is the gradebook's import, and no worksheet. */
export function lmsRows(
  students: readonly StudentGrade[],
  columns: readonly GradeColumn[],
  roster: Roster | undefined,
  layout: Layout,
): Rows | undefined {
  const forms: Partial<Record<Roster['lms'] | Layout, Form>> = {
    canvas,
    blackboard,
    ...(roster && { brightspace, moodle }),
  };
  return forms[roster?.lms ?? layout]?.(students, columns, roster);
}

/** A score, EX, or nothing. With `most`, the score is scaled to that. */
export function cellOf(points: Points | undefined, most?: number): number | string {
  if (points?.excused) return 'EX';
  if (!points || points.score === null || points.withheld !== undefined) return '';
  return round(most && points.maxScore > 0 ? (points.score * most) / points.maxScore : points.score);
}

function totalOf(student: StudentGrade): Points {
  return { ...student, withheld: student.stages.find(({ withheld }) => withheld)?.withheld };
}

function plain({ stages, students }: ClassResults): Rows {
  return [
    ['id', 'name', 'section', ...stages.map(({ stage }) => `stage ${stage}`), 'score', 'max', 'late'],
    ...students.map((student) => [
      student.id,
      student.name,
      student.section ?? '',
      ...stages.map(({ stage }) => cellOf(student.stages.find((grade) => grade.stage === stage))),
      cellOf(totalOf(student)),
      round(student.maxScore),
      student.late ? 'yes' : 'no',
    ]),
  ];
}

/** Canvas keeps an existing assignment's points whatever the file says, so the scores are scaled to them. */
const canvas: Form = (students, columns, roster) => {
  const tied = tie(columns, roster);
  return [
    ['Student', 'ID', 'SIS User ID', 'SIS Login ID', 'Section', ...tied.map(({ header }) => header)],
    [
      '    Points Possible',
      '',
      '',
      '',
      '',
      ...tied.map(({ points, assignment }) => assignment?.points ?? round(points)),
    ],
    ...rowsOf(students, tied, roster, { writesExcused: true }, (student, cellsOf) => [
      student.name,
      bareId(cellsOf('id')[0] || student.id),
      ...cellsOf('number', 'login').map(bareId),
      student.section ?? '',
    ]),
  ];
};

const blackboard: Form = (students, columns, roster) => {
  const tied = tie(columns, roster);
  return [
    ['Last Name', 'First Name', 'Username', 'Student ID', ...tied.map(({ header }) => header)],
    ...rowsOf(students, tied, roster, {}, (student, cellsOf) => [
      ...cellsOf('last', 'first'),
      cellsOf('login')[0] || student.id,
      ...cellsOf('number'),
    ]),
  ];
};

const brightspace: Form = (students, columns, roster) => {
  const tied = tie(columns, roster);
  const ids = (['number', 'login'] as const).filter((column) => roster?.sheet.has(column));
  return [
    [
      ...ids.map((column) => (column === 'number' ? 'OrgDefinedId' : 'Username')),
      ...tied.map(({ name, assignment }) => `${assignment?.title ?? name} Points Grade`),
      'End-of-Line Indicator',
    ],
    ...rowsOf(students, tied, roster, {}, (_, cellsOf) => cellsOf(...ids).map((id) => id && `#${bareId(id)}`)).map(
      (row) => [...row, '#'],
    ),
  ];
};

const moodle: Form = (students, columns, roster) => [
  ['Email address', 'ID number', 'Full name', ...columns.map(({ name }) => name)],
  ...rowsOf(students, tie(columns, roster), roster, {}, ({ name }, cellsOf) => [...cellsOf('email', 'number'), name]),
];

type Tied = GradeColumn & { readonly header: string; readonly assignment?: Assignment };

/** With the roster's own assignment of that name, unless it has none or several. */
function tie(columns: readonly GradeColumn[], roster: Roster | undefined): Tied[] {
  return columns.map((column) => {
    const [assignment, another] = roster ? assignmentsNamed(roster, column.name) : [];
    return assignment && !another
      ? { ...column, header: assignment.header, assignment }
      : { ...column, header: column.name };
  });
}

/** An empty cell would erase a grade. So somebody with no grades gets no row, and a gap in a row is filled as it came. */
function rowsOf(
  students: readonly StudentGrade[],
  columns: readonly Tied[],
  roster: Roster | undefined,
  { writesExcused = false },
  start: (student: Student, cellsOf: (...columns: RosterColumn[]) => string[]) => string[],
): Rows {
  return students.flatMap((student) => {
    const row = roster?.rows.get(student.id);
    const cells = columns.map(({ pointsOf, assignment, scaleTo }) =>
      cellOf(pointsOf(student), assignment?.points ?? scaleTo),
    );
    const excused = writesExcused ? 'EX' : '';
    if (cells.every((cell) => (cell === 'EX' ? excused : cell) === '')) return [];
    const own = row?.cells ?? [];
    const filled = cells.map((cell, index) =>
      cell === '' ? (own[columns[index]?.assignment?.column ?? -1] ?? '') : cell === 'EX' ? excused : cell,
    );
    return [[...start(student, (...wanted) => wanted.map((column) => row?.get(column) ?? '')), ...filled]];
  });
}

/** The instructor's own worksheet, with nothing changed but the grades. Moodle skips one that is blank. */
function worksheet(students: readonly StudentGrade[], { sheet, rows }: Roster, { scale }: Settings): Rows {
  const gradeColumn = sheet.indexOf('grade');
  return [
    [...sheet.headers],
    ...students.flatMap((student) => {
      const row = rows.get(student.id);
      if (!row) return [];
      const points = totalOf(student);
      const most = parseNumber(row.get('maximum'));
      const cell = cellOf(points, most);
      let grade: number | string = '';
      if (typeof cell === 'number' && sheet.has('scale'))
        grade = scale?.findLast(({ from }) => cell >= round(from * points.maxScore))?.label ?? '';
      // Moodle skips a grade that is out of range, and does not say so.
      else if (typeof cell === 'number') grade = Math.max(0, Math.min(cell, most ?? Infinity));
      // Moodle would take a last backslash for an escape of the closing quotation mark.
      return [
        (row.raw ?? row.cells).map((text, column) => (column === gradeColumn ? grade : text.replace(/\\$/, '\\ '))),
      ];
    }),
  ];
}
