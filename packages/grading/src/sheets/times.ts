import { unwrap } from '@ludus/core';
import type { Student } from '../grade/class.js';
import { parseMoment } from '../course/moments.js';
import { readSheet, type SheetFile } from './sheet.js';
import { describe, PERSON_COLUMNS, requirePerson, studentIn } from './students.js';

const COLUMNS = {
  ...PERSON_COLUMNS,
  submitted: ['submitted', 'submittedat', 'submittedon', 'lastmodifiedsubmission', 'timestamp', 'datetime'],
  date: ['submissiondate', 'datesubmitted', 'date'],
  time: ['submissiontime', 'timesubmitted', 'time'],
} as const;
const ORDERS = ['dmy', 'mdy'] as const;

/** When each student submitted, by their id. */
export function readTimes(file: SheetFile, students: readonly Student[]): ReadonlyMap<string, string> {
  const sheet = readSheet(file, COLUMNS, 'student,submitted');
  requirePerson(sheet);
  const columns = sheet.has('submitted') ? (['submitted'] as const) : (['date', 'time'] as const);
  if (!columns.some((column) => sheet.has(column))) sheet.fail('no column is headed "submitted".');
  const entries = sheet.rows
    .map((row) => ({
      row,
      text: columns
        .map((column) => row.get(column))
        .join(' ')
        .trim(),
    }))
    .filter(({ text }) => !/^[- ]*$/.test(text));
  const headers = columns.map((column) => sheet.headers[sheet.indexOf(column)]).join(' ');
  const order = statedOrder(headers) ?? provenOrder(entries.map(({ text }) => text));

  const times = new Map<string, { moment: string; row: number }>();
  for (const { row, text } of entries) {
    const student = studentIn(row, students);
    const parsed = parseMoment(text, order);
    if (!parsed.ok && parsed.code === 'ambiguous-date')
      row.fail(`${parsed.message} Or end the column's header with (dd/mm/yyyy) or (mm/dd/yyyy).`);
    const moment = unwrap(parsed, row.place);
    const earlier = times.get(student.id);
    if (earlier && earlier.moment !== moment)
      row.fail(`row ${earlier.row} gives another time for ${describe(student)}. Keep that of the work to be graded.`);
    times.set(student.id, { moment, row: row.number });
  }
  return new Map([...times].map(([id, { moment }]) => [id, moment]));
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
