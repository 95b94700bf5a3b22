import { quote } from '@ludus/core';
import type { Layout, Student } from '../grade/class.js';
import { headerKey, parseNumber, readSheet, type Row, type Sheet, type SheetFile } from './sheet.js';
import { WORKSHEET_COLUMNS, isOtherLanguage } from './worksheet.js';
import { bareId, describe, ID_COLUMNS, nameIn, PERSON_COLUMNS, requirePerson } from './students.js';

const COLUMNS = {
  ...PERSON_COLUMNS,
  section: ['section', 'sections', 'sectionname', 'childcourseid'],
  ...WORKSHEET_COLUMNS,
} as const;
export type RosterColumn = keyof typeof COLUMNS;

export interface Roster {
  /** The LMS that it came from. */
  readonly lms: Exclude<Layout, 'folder'> | 'plain';
  readonly students: readonly Student[];
  readonly sheet: Sheet<RosterColumn>;
  /** By the student's id, because a gradebook must give their cells back as they came. */
  readonly rows: ReadonlyMap<string, Row<RosterColumn>>;
}

export function readRoster(file: SheetFile): Roster {
  const sheet = readSheet(file, COLUMNS, 'id,name,email,section');
  requirePerson(sheet);
  const lms = lmsOf(sheet);
  if (lms === 'plain' && isOtherLanguage(sheet))
    sheet.fail(
      "this looks like a Moodle worksheet in a language that Ludus cannot read. Set your Moodle's language to English, and download it again.",
    );
  const students = new Map<string, Student>();
  const rows = new Map<string, Row<RosterColumn>>();
  // An assignment with a scale has no maximum in any row. Otherwise a row without one would get an unscaled grade.
  const hasMaximum = lms === 'moodle' && sheet.rows.some((row) => row.get('maximum') !== '');
  for (const row of sheet.rows) {
    if (lms === 'canvas' && isCanvasExtra(row)) continue;
    const student = studentOf(row, sheet, lms);
    if (hasMaximum && parseNumber(row.get('maximum')) === undefined)
      row.fail(`the maximum grade should be a number, not ${quote(row.get('maximum'))}. Download the worksheet again.`);
    const earlier = students.get(student.id);
    if (earlier && (earlier.name !== student.name || earlier.id === earlier.name))
      row.fail(
        `${describe(student)} cannot be told from ${describe(earlier)} in row ${rows.get(student.id)?.number}. ` +
          'Give each student one row and an id of their own.',
      );
    // Somebody in two sections may be listed in both.
    if (earlier) continue;
    students.set(student.id, student);
    rows.set(student.id, row);
  }
  if (students.size === 0) sheet.fail('there are no students below these headers.');
  return { lms, students: [...students.values()], sheet, rows };
}

/** Canvas's row of what each assignment is out of. */
export const isPointsRow = ({ cells }: Row<never>): boolean => cells.some((cell) => /^points possible$/i.test(cell));

function lmsOf(sheet: Sheet<RosterColumn>): Roster['lms'] {
  const keys = sheet.headers.map(headerKey);
  const has = (...wanted: string[]): boolean => wanted.every((key) => keys.includes(key));
  const hasPoints = sheet.rows.some(isPointsRow);
  if (has('id') && (has('sisloginid') || has('sisuserid') || hasPoints)) return 'canvas';
  if (has('identifier', 'grade') || (sheet.has('modified') && sheet.has('grade'))) return 'moodle';
  if (has('orgdefinedid') || has('username', 'endoflineindicator')) return 'brightspace';
  const hasBlackboardColumn = has('studentid') || has('lastaccess') || keys.some((key) => key.includes('totalpts'));
  if (has('lastname', 'firstname', 'username') && hasBlackboardColumn) return 'blackboard';
  return has('sid') && sheet.has('email') ? 'gradescope' : 'plain';
}

/** The rows of points and posting policies, and the course's test student. */
function isCanvasExtra(row: Row<RosterColumn>): boolean {
  if (row.get('id') === '') return /^(points possible)?$/i.test(nameIn(row));
  return /^(student, test|test student)$/i.test(nameIn(row)) && row.get('number') === '';
}

function studentOf(row: Row<RosterColumn>, sheet: Sheet<RosterColumn>, lms: Roster['lms']): Student {
  // The first is the id, and is what the LMS's own download calls them.
  const columns = lms === 'blackboard' ? (['login', ...ID_COLUMNS] as const) : ID_COLUMNS;
  const ids = [...new Set(columns.map((column) => bareId(row.get(column))).filter(Boolean))];
  const name = nameIn(row);
  const [id = name, ...aliases] = ids;
  if (ids.length === 0 && (name === '' || columns.some((column) => sheet.has(column))))
    row.fail(`${name ? quote(name) : 'this row'} has no id or email. Add one, or remove the row.`);
  if (/^\d([.,]\d+)?e\+\d+$/i.test(id))
    row.fail(`a spreadsheet has rounded the id to ${id}. Export the roster again, and keep that column as text.`);
  if ([name, ...ids].some((text) => text.includes('\n')))
    row.fail('a name or an id runs over several lines. Is a quotation mark missing?');
  if (/^(totals?|sum|average|count)$/i.test(id) || (name === '' && /\s/.test(id) && sheet.has('name')))
    row.fail(`${quote(id)} does not look like a student. Remove the row.`);
  const section = row.get('section');
  return { id, name: name || id, ...(section && { section }), aliases };
}
