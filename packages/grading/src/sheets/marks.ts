// People's marks: a row for each mark, or a row for each student with a column for each mark.
import { quote } from '@ludus/core';
import { isAdjustment, isComment, isExcuse, isOverride, isPlainMark, markKey } from '../course/mark-titles.js';
import { criterionOf, type Criterion } from '../course/marking.js';
import type { Mark, Student } from '../grade/class.js';
import { groupBy } from '../group-by.js';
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
  file: ['file'],
  line: ['line'],
  work: ['work'],
} as const;
type Column = keyof typeof COLUMNS;

const EXCUSED = /^(ex|excused)$/i;
const OUT_OF = /^(.+?) ?[([]?(?:\/|out of|max|(?<=[([])) ?(\d[\d.,]*)(?: ?(?:points|pts))?[)\]]?$/i;

/** A mark as it was typed. */
interface Entry {
  readonly title: string;
  readonly points: string;
  readonly outOf: string;
  readonly comment: string;
}

/** What one row says of one student. `work` is the start of the hash of the work that was read, if the row has it. */
export type SheetMark = { readonly student: Student; readonly stage?: number; readonly work?: string } & (
  | { readonly kind: 'mark'; readonly mark: Mark; readonly ofRubric?: boolean }
  | { readonly kind: 'excuse' }
  | { readonly kind: 'line'; readonly file: string; readonly line: number; readonly text: string }
);

/** The rubric that a row's marks are held to. */
type RubricOf = (stage: number | undefined) => readonly Criterion[];

/** By the student's id. */
export function readMarks(file: SheetFile, students: readonly Student[]): ReadonlyMap<string, readonly Mark[]> {
  const marks = readMarkSheet(file, students).filter((one) => one.kind === 'mark');
  return new Map(
    [...groupBy(marks, ({ student }) => student.id)].map(([id, own]) => [id, own.map(({ mark }) => mark)]),
  );
}

export function readMarkSheet(
  file: SheetFile,
  students: readonly Student[],
  rubricOf: RubricOf = () => [],
): SheetMark[] {
  const sheet = readSheet(file, COLUMNS, 'student,mark,points,out of,comment');
  requirePerson(sheet);
  const entriesIn = sheet.has('title') ? markPerRow(sheet) : markPerColumn(sheet, rubricOf);
  const seen = new Map<string, number>();
  return sheet.rows.flatMap((row): SheetMark[] => {
    const student = studentIn(row, students);
    const [stage, another] = stagesIn(row);
    if (another !== undefined) row.fail('a mark belongs to one stage. Leave the stage empty for the total.');
    const about = {
      student,
      ...(stage && { stage }),
      ...(/^#[\da-f]+$/.test(row.get('work')) && { work: row.get('work').replace(/^#/, '') }),
    };
    if (sheet.has('file') && row.get('line') !== '') return [{ ...about, ...lineCommentIn(row) }];
    return entriesIn(row).flatMap((entry): SheetMark | [] => {
      if (isExcuse(entry.title) || EXCUSED.test(entry.points))
        return excuses(entry, row) ? { ...about, kind: 'excuse' } : [];
      const mark = markOf(entry, row, stage, rubricOf(stage));
      const key = JSON.stringify([student.id, stage, markKey(mark.title)]);
      const earlier = seen.get(key);
      if (earlier !== undefined)
        row.fail(`${describe(student)} already has ${quote(mark.title)} in row ${earlier}. Keep one of them.`);
      seen.set(key, row.number);
      return { ...about, kind: 'mark', mark, ...(criterionOf(rubricOf(stage), mark.title) && { ofRubric: true }) };
    });
  });
}

function lineCommentIn(row: Row<Column>): { kind: 'line'; file: string; line: number; text: string } {
  const [file, line, text] = [row.get('file'), parseNumber(row.get('line')) ?? 0, row.get('comment')];
  if (!Number.isInteger(line) || line < 1) row.fail(`${quote(row.get('line'))} is not the number of a line.`);
  if (file === '' || text === '') row.fail('a comment on a line needs its "file" and its "comment".');
  if (row.get('points') !== '') row.fail('a comment on a line has no points. Give them in a row of their own.');
  return { kind: 'line', file, line, text };
}

function excuses({ title, points }: Entry, row: Row<Column>): boolean {
  if (!isExcuse(title) && !isOverride(title))
    row.fail(`only a whole stage can be excused, and not ${title}. Put EX under "Override", or leave this cell empty.`);
  if (EXCUSED.test(points) || /^(yes|y|x|true|1|)$/i.test(points)) return true;
  return /^(no|n|false|0|-)$/i.test(points) ? false : row.fail(`${title} should be yes or no, not ${quote(points)}.`);
}

function markPerRow(sheet: Sheet<Column>): (row: Row<Column>) => Entry[] {
  if (!sheet.has('points'))
    sheet.fail('no column is headed "points". The "mark" column is for a title, such as Design.');
  return (row) => {
    const [title, points, comment] = [row.get('title'), row.get('points'), row.get('comment')];
    if (points === '' && comment === '') return [];
    if (title === '') row.fail('the mark has no title, such as Design, Override or Won back.');
    return [{ title, points: points || (isComment(title) ? '0' : ''), outOf: row.get('outOf'), comment }];
  };
}

function markPerColumn(sheet: Sheet<Column>, rubricOf: RubricOf): (row: Row<Column>) => Entry[] {
  const others = (Object.keys(COLUMNS) as Column[]).filter((key) => key !== 'points').map((key) => sheet.indexOf(key));
  const keys = sheet.headers.map(headerKey);
  const columns = sheet.headers.flatMap((header, index) => {
    if (others.includes(index) || header === '' || /comments?$/.test(headerKey(header))) return [];
    const [, title = header, outOf = ''] = OUT_OF.exec(header.slice(0, 200).normalize('NFKC')) ?? [];
    const key = headerKey(title);
    const cells = sheet.rows.map((row) => row.cells[index] ?? '');
    if (isCanvasId(header, cells))
      sheet.fail(
        `${outOf} in ${quote(header)} looks like Canvas's number for an assignment, and not what it is out of. ` +
          `Head the column with its points, as in "${title} / 10".`,
      );
    const isInRubric = sheet.rows.some((row) => criterionOf(rubricOf(stagesIn(row)[0]), title));
    if (outOf === '' && isPlainMark(title) && !isInRubric) {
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
    const about = entries.find(({ title }) => isOverride(title)) ?? entries[0];
    if (!about) return [{ title: 'Comment', points: '0', outOf: '0', comment }];
    return entries.map((entry) =>
      entry === about ? { ...entry, comment: `${entry.comment}\n${comment}`.trim() } : entry,
    );
  };
}

/** "Style (5121)" over marks that are nowhere near 5121. */
function isCanvasId(header: string, cells: readonly string[]): boolean {
  const number = Number(/\((\d+)\)$/.exec(header)?.[1]);
  return number > 1000 || (number > 100 && cells.every((cell) => (parseNumber(cell) ?? 0) < number / 10));
}

function markOf(entry: Entry, row: Row<Column>, stage: number | undefined, rubric: readonly Criterion[]): Mark {
  const { title, comment } = entry;
  const numberOf = (text: string): number =>
    parseNumber(text.trim()) ?? row.fail(`${title} should be a number, such as 7.5, not ${quote(text)}.`);
  if (entry.points === '') row.fail(`${title} has a comment but no points.`);
  const criterion = criterionOf(rubric, title);
  const [, given = entry.points, most = entry.outOf || String(criterion?.points ?? '')] =
    /^([-\d., ]+)\/([\d., ]+)$/.exec(entry.points) ?? [];
  const points = numberOf(given);
  const outOf = most === '' ? 0 : numberOf(most);
  const kind = isOverride(title) ? 'override' : 'add';
  const isScored = kind === 'add' && !isAdjustment(title);
  if (entry.outOf !== '' && numberOf(entry.outOf) !== outOf)
    row.fail(`${title} is ${entry.points}, but it is marked out of ${entry.outOf}.`);
  if (isScored && most === '' && points > 0)
    row.fail(`say what ${quote(title)} is out of. Write 0 under "out of" if these are extra points.`);
  if (outOf < 0 || (kind === 'override' && points < 0)) row.fail(`${title} cannot be less than 0.`);
  if (outOf > 0 && points > outOf) row.fail(`${title} is ${points}, which is more than the ${outOf} it is out of.`);
  if (criterion && criterion.points !== outOf)
    row.fail(`${title} is out of ${outOf} here, and out of ${criterion.points} in the course's rubric.`);
  return { title, ...(stage && { stage }), kind, points, outOf: isScored ? outOf : 0, ...(comment && { comment }) };
}
