// gradebook.csv, in the form that each LMS imports.
import type { ClassResults, StudentGrade } from '../grade/class.js';
import type { Roster, RosterColumn } from './roster.js';
import { headerKey, parseNumber, writeSheet } from './sheet.js';
import { bareId } from './students.js';

type Rows = (string | number)[][];

/**
 * In the form of the roster's LMS or, with no roster, of the download's. Gradescope imports no grades, and the
 * downloads of Moodle and Brightspace lack what their imports need, so these get the plain form.
 */
export function gradebook(results: ClassResults, roster?: Roster): Uint8Array {
  const text = writeSheet(rowsOf(results, roster));
  // Excel garbles accents unless a byte order mark comes first.
  return new TextEncoder().encode(/\P{ASCII}/u.test(text) ? `\ufeff${text}` : text);
}

function rowsOf(results: ClassResults, roster?: Roster): Rows {
  const lms = roster?.lms ?? results.layout;
  if (lms === 'canvas') return canvas(results, roster);
  if (lms === 'blackboard') return blackboard(results, roster);
  if (lms === 'moodle' && roster) return moodle(results, roster);
  if (lms === 'brightspace' && roster) return brightspace(results, roster);
  return plain(results);
}

function plain({ stages, students }: ClassResults): Rows {
  return [
    ['id', 'name', 'section', ...stages.map(({ stage }) => `stage ${stage}`), 'score', 'max', 'late'],
    ...students.map((student) => [
      student.id,
      student.name,
      student.section ?? '',
      ...stages.map(({ stage }) => rounded(student.stages.find((grade) => grade.stage === stage)?.score ?? null)),
      rounded(student.score),
      rounded(student.maxScore),
      student.late ? 'yes' : 'no',
    ]),
  ];
}

function canvas(results: ClassResults, roster?: Roster): Rows {
  return [
    ['Student', 'ID', 'SIS User ID', 'SIS Login ID', 'Section', headerOf(results, roster, / \(\d+\)$/)],
    ['    Points Possible', '', '', '', '', rounded(mostOf(results))],
    ...graded(results).map((student) => [
      student.name,
      student.id,
      ...cellsOf(student, roster, 'number', 'login'),
      student.section ?? '',
      rounded(student.score),
    ]),
  ];
}

function blackboard(results: ClassResults, roster?: Roster): Rows {
  const header = headerOf(results, roster, / ?(\[[^[\]]*\] ?)?\|\d+$/);
  const most = parseNumber(/Total Pts: ([\d.,]+)/i.exec(header)?.[1] ?? '');
  return [
    ['Last Name', 'First Name', 'Username', 'Student ID', header],
    ...graded(results).map((student) => [
      ...cellsOf(student, roster, 'last', 'first'),
      student.id,
      ...cellsOf(student, roster, 'number'),
      rounded(scaled(student, most)),
    ]),
  ];
}

function brightspace(results: ClassResults, roster: Roster): Rows {
  const header = headerOf(results, roster, / Points Grade( <.*>)?$/i);
  const most = parseNumber(/MaxPoints:([\d.,]+)/i.exec(header)?.[1] ?? '');
  const columns = (['number', 'login'] as const).filter((column) => roster.sheet.has(column));
  return [
    [
      ...columns.map((column) => (column === 'number' ? 'OrgDefinedId' : 'Username')),
      `${header.replace(/ Points Grade.*$/i, '')} Points Grade`,
      'End-of-Line Indicator',
    ],
    ...graded(results).map((student) => [
      ...cellsOf(student, roster, ...columns).map((id) => id && `#${bareId(id)}`),
      rounded(scaled(student, most)),
      '#',
    ]),
  ];
}

/** The instructor's own worksheet, with nothing changed but the grades. */
function moodle(results: ClassResults, { sheet, rows }: Roster): Rows {
  const gradeColumn = sheet.indexOf('grade');
  return [
    [...sheet.headers],
    ...results.students.flatMap((student) => {
      const row = rows.get(student.id);
      if (!row) return [];
      const most = parseNumber(row.get('maximum'));
      const score = scaled(student, most);
      // Moodle skips a grade that is out of range, and does not say so.
      const grade = rounded(score === null ? null : Math.max(0, Math.min(score, most ?? Infinity)));
      return [row.cells.map((cell, column) => (column === gradeColumn ? grade : cell))];
    }),
  ];
}

/** An empty cell would erase a grade that is already there, so those who were not graded get no row. */
function graded({ students }: ClassResults): StudentGrade[] {
  return students.filter(({ score }) => score !== null);
}

/** The roster's own header for this assignment, which the LMS knows by its `suffix`, or else a new one. */
function headerOf({ game, stages }: ClassResults, roster: Roster | undefined, suffix: RegExp): string {
  const only = stages.length === 1 ? stages[0] : undefined;
  const title = only ? `${game.title} stage ${only.stage}` : game.title;
  const isNamed = (header: string): boolean =>
    suffix.test(header) && headerKey(header.replace(suffix, '')) === headerKey(title);
  return roster?.sheet.headers.find(isNamed) ?? title;
}

function cellsOf({ id }: StudentGrade, roster: Roster | undefined, ...columns: RosterColumn[]): string[] {
  return columns.map((column) => roster?.rows.get(id)?.get(column) ?? '');
}

/** What the assignment is out of, people's marks included. */
function mostOf({ stages, students }: ClassResults): number {
  const automatic = stages.reduce((sum, { maxScore }) => sum + maxScore, 0);
  return students.reduce((most, { maxScore }) => Math.max(most, maxScore), automatic);
}

/** The score as a share of the LMS's own maximum, where the roster states one. */
function scaled({ score, maxScore }: StudentGrade, most: number | undefined): number | null {
  return score === null || !most || maxScore === 0 ? score : (score * most) / maxScore;
}

function rounded(score: number | null): number | '' {
  return score === null ? '' : Math.round(score * 100) / 100;
}
