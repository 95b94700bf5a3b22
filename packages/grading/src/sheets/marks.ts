// People's marks: a row for each mark, or a row for each student with a column for each mark.
import { quote } from '@ludus/core';
import type { Mark, Student } from '../grade/class.js';
import { headerKey, parseNumber, readSheet, type Row, type Sheet, type SheetFile } from './sheet.js';
import { stagesIn } from './stages.js';
import { describe, PERSON_COLUMNS, requirePerson, studentIn } from './students.js';

const COLUMNS = {
  ...PERSON_COLUMNS,
  title: ['mark', 'title', 'item', 'category', 'kind'],
  points: ['points', 'score'],
  outOf: ['outof', 'max', 'maximum', 'maxpoints'],
  stage: ['stage'],
  comment: ['comment', 'comments', 'feedback', 'reason'],
  section: ['section'],
  team: ['team', 'group'],
} as const;
type Column = keyof typeof COLUMNS;

const OVERRIDE = /^(score)?override(score)?$/;
/** These change the score, but not the most that can be had. */
const ADJUSTMENT = /^((marks|points)?wonback|bonus|extracredit|adjustment|regrade)$/;
const OUT_OF = /^(.+?) ?[([]?(?:\/|out of|max|(?<=[([])) ?(\d[\d.,]*)(?: ?(?:points|pts))?[)\]]?$/i;

/** A mark as it was typed. */
interface Entry {
  readonly title: string;
  readonly points: string;
  readonly outOf: string;
  readonly comment: string;
}

/** By the student's id. */
export function readMarks(file: SheetFile, students: readonly Student[]): ReadonlyMap<string, readonly Mark[]> {
  const sheet = readSheet(file, COLUMNS, 'student,mark,points,out of,comment');
  requirePerson(sheet);
  const entriesIn = sheet.has('title') ? markPerRow(sheet) : markPerColumn(sheet);
  const marks = new Map<string, Mark[]>();
  const seen = new Map<string, number>();
  for (const row of sheet.rows) {
    const student = studentIn(row, students);
    for (const mark of entriesIn(row).map((entry) => markOf(entry, row))) {
      const key = JSON.stringify([student.id, mark.stage, mark.kind === 'add' && mark.title.toLowerCase()]);
      const earlier = seen.get(key);
      if (earlier !== undefined)
        row.fail(`${describe(student)} already has ${quote(mark.title)} in row ${earlier}. Keep one of them.`);
      seen.set(key, row.number);
      marks.set(student.id, [...(marks.get(student.id) ?? []), mark]);
    }
  }
  return marks;
}

function markPerRow(sheet: Sheet<Column>): (row: Row<Column>) => Entry[] {
  if (!sheet.has('points'))
    sheet.fail('no column is headed "points". The "mark" column is for a title, such as Design.');
  return (row) => {
    const [title, points, comment] = [row.get('title'), row.get('points'), row.get('comment')];
    if (points === '' && comment === '') return [];
    if (title === '') row.fail('the mark has no title, such as Design, Override or Won back.');
    return [{ title, points, outOf: row.get('outOf'), comment }];
  };
}

function markPerColumn(sheet: Sheet<Column>): (row: Row<Column>) => Entry[] {
  const others = (Object.keys(COLUMNS) as Column[]).filter((key) => key !== 'points').map((key) => sheet.indexOf(key));
  const keys = sheet.headers.map(headerKey);
  const columns = sheet.headers.flatMap((header, index) => {
    if (others.includes(index) || header === '' || /comments?$/.test(headerKey(header))) return [];
    const [, title = header, outOf = ''] = OUT_OF.exec(header.slice(0, 200).normalize('NFKC')) ?? [];
    const key = headerKey(title);
    if (outOf === '' && !OVERRIDE.test(key) && !ADJUSTMENT.test(key)) {
      const cells = sheet.rows.map((row) => row.cells[index] ?? '');
      if (cells.some((cell) => parseNumber(cell) !== undefined))
        sheet.fail(`say what ${quote(header)} is out of, as in "${header} (10)", or remove the column.`);
      if (!cells.some((cell) => /^[\d.,]+ ?\/ ?[\d.,]+$/.test(cell))) return [];
    }
    return [{ index, title, outOf, comment: keys.findIndex((other) => other.replace(/s$/, '') === `${key}comment`) }];
  });
  if (columns.length === 0) sheet.fail('no column holds marks. Head one "Design (10)", "Override" or "Won back".');
  return (row) => {
    const entries = columns
      .map(({ index, comment, ...rest }) => ({
        ...rest,
        points: row.cells[index] ?? '',
        comment: row.cells[comment] ?? '',
      }))
      .filter(({ points, comment }) => points !== '' || comment !== '');
    const comment = row.get('comment');
    if (comment === '') return entries;
    const about = entries.find(({ title }) => OVERRIDE.test(headerKey(title))) ?? entries[0];
    if (!about) return [{ title: 'Comment', points: '0', outOf: '0', comment }];
    return entries.map((entry) =>
      entry === about ? { ...entry, comment: `${entry.comment}\n${comment}`.trim() } : entry,
    );
  };
}

function markOf(entry: Entry, row: Row<Column>): Mark {
  const { title, comment } = entry;
  const numberOf = (text: string): number =>
    parseNumber(text.trim()) ?? row.fail(`${title} should be a number, such as 7.5, not ${quote(text)}.`);
  if (entry.points === '') row.fail(`${title} has a comment but no points.`);
  const [, given = entry.points, most = entry.outOf] = /^([-\d., ]+)\/([\d., ]+)$/.exec(entry.points) ?? [];
  const points = numberOf(given);
  const outOf = most === '' ? 0 : numberOf(most);
  const kind = OVERRIDE.test(headerKey(title)) ? 'override' : 'add';
  const isScored = kind === 'add' && !ADJUSTMENT.test(headerKey(title));
  if (entry.outOf !== '' && numberOf(entry.outOf) !== outOf)
    row.fail(`${title} is ${entry.points}, but it is marked out of ${entry.outOf}.`);
  if (isScored && most === '' && points > 0)
    row.fail(`say what ${quote(title)} is out of. Write 0 under "out of" if these are extra points.`);
  if (outOf < 0 || (kind === 'override' && points < 0)) row.fail(`${title} cannot be less than 0.`);
  if (outOf > 0 && points > outOf) row.fail(`${title} is ${points}, which is more than the ${outOf} it is out of.`);
  const [stage, another] = stagesIn(row);
  if (another !== undefined) row.fail('a mark belongs to one stage. Leave the stage empty for the total.');
  return { title, ...(stage && { stage }), kind, points, outOf: isScored ? outOf : 0, ...(comment && { comment }) };
}
