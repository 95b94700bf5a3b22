import { quote, unwrap } from '@ludus/core';
import type { Student } from '../grade/class.js';
import { DAY_MINUTES, type Timing } from '../course/lateness.js';
import { parseMoment } from '../course/moments.js';
import { parseNumber, readSheet, type Row, type SheetFile } from './sheet.js';
import { describe, PERSON_COLUMNS, requirePerson, studentIn } from './students.js';

const COLUMNS = {
  ...PERSON_COLUMNS,
  submitted: ['submitted', 'submittedat', 'submittedon', 'lastmodifiedsubmission', 'timestamp', 'datetime'],
  date: ['submissiondate', 'datesubmitted', 'submitteddate', 'date'],
  time: ['submissiontime', 'timesubmitted', 'time'],
  daysLate: ['dayslate', 'latedays', 'daylate'],
} as const;
const MAX_DAYS = 366;
const ORDERS = ['dmy', 'mdy'] as const;

export type StatedTime = Omit<Timing, 'markedLate'>;

/** When each student submitted, by their id, where the sheet gives a time. */
export function readTimes(file: SheetFile, students: readonly Student[]): ReadonlyMap<string, string> {
  const stated = [...readStatedTimes(file, students)];
  return new Map(stated.flatMap(([{ id }, { submittedAt }]) => (submittedAt ? [[id, submittedAt]] : [])));
}

/** A row gives a time, or so many days late, or both. */
export function readStatedTimes(file: SheetFile, students: readonly Student[]): Map<Student, StatedTime> {
  const sheet = readSheet(file, COLUMNS, 'student,submitted');
  requirePerson(sheet);
  const columns = sheet.has('submitted') ? (['submitted'] as const) : (['date', 'time'] as const);
  if (![...columns, 'daysLate' as const].some((column) => sheet.has(column)))
    sheet.fail('no column is headed "submitted" or "days late".');
  const entries = sheet.rows
    .map((row) => ({
      row,
      text: columns
        .map((column) => row.get(column))
        .join(' ')
        .replace(/^[- ]*$/, '')
        .trim(),
      lateMinutes: lateMinutesIn(row),
    }))
    .filter(({ text, lateMinutes }) => text !== '' || lateMinutes !== undefined);
  const headers = columns.map((column) => sheet.headers[sheet.indexOf(column)]).join(' ');
  const order = statedOrder(headers) ?? provenOrder(entries.map(({ text }) => text));

  const times = new Map<Student, { time: StatedTime; row: number }>();
  for (const { row, text, lateMinutes } of entries) {
    const student = studentIn(row, students);
    const parsed = text === '' ? undefined : parseMoment(text, order);
    if (parsed?.ok === false && parsed.code === 'ambiguous-date')
      row.fail(`${parsed.message} Or end the column's header with (dd/mm/yyyy) or (mm/dd/yyyy).`);
    const time = { submittedAt: parsed && unwrap(parsed, row.place), lateMinutes };
    const earlier = times.get(student);
    if (earlier && !isSameTime(earlier.time, time))
      row.fail(`row ${earlier.row} gives another time for ${describe(student)}. Keep that of the work to be graded.`);
    times.set(student, { time, row: row.number });
  }
  return new Map([...times].map(([student, { time }]) => [student, time]));
}

export function isSameTime(a: StatedTime, b: StatedTime): boolean {
  return a.submittedAt === b.submittedAt && a.lateMinutes === b.lateMinutes;
}

function lateMinutesIn(row: Row<'daysLate'>): number | undefined {
  const text = row.get('daysLate');
  if (/^-?$/.test(text)) return undefined;
  const days = parseNumber(text.replace(/ ?(d|days?)( late)?$/i, ''));
  if (days === undefined || days < 0 || days > MAX_DAYS)
    return row.fail(`days late should be a number from 0 to ${MAX_DAYS}, not ${quote(text)}.`);
  return Math.round(days * DAY_MINUTES);
}

function statedOrder(header: string): 'dmy' | 'mdy' | undefined {
  if (/\bdd?\W?mm?\W?y/i.test(header)) return 'dmy';
  return /\bmm?\W?dd?\W?y/i.test(header) ? 'mdy' : undefined;
}

/** One 25/03/2026 settles what 02/03/2026 means, unless there is also an 03/25/2026. */
function provenOrder(texts: readonly string[]): 'dmy' | 'mdy' | undefined {
  const dates = texts.filter((text) => ORDERS.some((order) => parseMoment(text, order).ok));
  const possible = ORDERS.filter((order) => dates.every((text) => parseMoment(text, order).ok));
  return possible.length === 1 ? possible[0] : undefined;
}
