// A sheet of answers, as a form's export has them: a row for each student, and a column for each question.
import { isInputError, listOf, quote } from '@ludus/core';
import type { Student } from '../grade/class.js';
import { groupBy } from '../group-by.js';
import { headerKey, parseNumber, readSheet, type SheetFile } from '../sheets/sheet.js';
import {
  describe,
  findById,
  findStudent,
  nameWords,
  PERSON_COLUMNS,
  requirePerson,
  studentIn,
  type PersonColumn,
} from '../sheets/students.js';

/** An answer that so many give is a label, though a word of it is somebody's name. */
const COMMON = 5;
/** As in "Neither agree nor disagree". */
const LABEL_WORDS = 4;
/** Headers of what tells who answered, or when. */
const IDENTIFYING =
  /^(timestamp|(start|end|recorded|completion|submit(ted)?|submission)(date|time|at|on)?|date|time|ipaddress|responseid|section(id|sisid)?|recipient.*|location.*|.*(phone|birth|email|studentid|studentnumber|yourname).*)$/;

/** A form asks in the second person. */
const COLUMNS = Object.fromEntries(
  Object.entries(PERSON_COLUMNS).map(([column, keys]) => [
    column,
    [...keys, ...keys.flatMap((key) => [`your${key}`, `whatisyour${key}`])],
  ]),
) as Record<PersonColumn, string[]>;

export interface Survey {
  readonly questions: readonly string[];
  /** By the student's id. */
  readonly answers: ReadonlyMap<string, readonly string[]>;
  /** What was left out, and why. */
  readonly notices: readonly string[];
}

/** Only questions that are answered with a number or from a list are kept: people's own words could give them away. */
export function readSurvey(file: SheetFile, students: readonly Student[]): Survey {
  const name = typeof file === 'string' ? file : file.name;
  const sheet = readSheet(file, COLUMNS, 'student,first question,second question');
  requirePerson(sheet);
  const notices: string[] = [];
  const rows = new Map<string, (typeof sheet.rows)[number]>();
  for (const row of sheet.rows) {
    try {
      const student = studentIn(row, students);
      const earlier = rows.get(student.id);
      if (earlier)
        notices.push(
          `${row.place}: ${describe(student)} also answered in row ${earlier.number}. The later row counts.`,
        );
      rows.set(student.id, row);
    } catch (error) {
      // People type their own ids into a survey, and one slip should not hold up the rest.
      if (!isInputError(error)) throw error;
      notices.push(`Left out ${(error as Error).message}`);
    }
  }
  if (rows.size === 0) sheet.fail(`none of its rows is about a student of this class. ${notices[0] ?? ''}`);

  const known = new Set<string>(Object.values<readonly string[]>(COLUMNS).flat());
  const persons = (Object.keys(PERSON_COLUMNS) as PersonColumn[]).map((column) => sheet.indexOf(column));
  const questions = sheet.headers
    .map((header, index) => ({ header, index }))
    .filter(({ header, index }) => header !== '' && !persons.includes(index) && !known.has(headerKey(header)));
  const names = new Set(students.flatMap((student) => nameWords(student.name)));
  const isSafe = ({ header, index }: (typeof questions)[number]): boolean => {
    const answers = [...rows]
      .map(([id, { cells }]) => ({ id, text: cells[index] ?? '' }))
      .filter(({ text }) => text !== '');
    const namesSomebody = ({ id, text }: (typeof answers)[number]): boolean =>
      /^\d+$/.test(text)
        ? text.length > 3 && findById(students, text).some((one) => one.id === id)
        : findStudent(students, text).length > 0;
    if (IDENTIFYING.test(headerKey(header)) || answers.some(namesSomebody)) return false;
    const words = answers.filter(({ text }) => parseNumber(text) === undefined);
    const kinds = [...groupBy(words, ({ text }) => text.toLowerCase()).values()];
    if (
      kinds.some(
        (same) => same.length < COMMON && nameWords(same[0].text).some((word) => word.length > 1 && names.has(word)),
      )
    )
      return false;
    const once = kinds.filter((same) => same.length === 1);
    // A scale has a few short labels, of which a small class may use each only once.
    return (
      once.length <= 7 && once.every(([{ text }]) => nameWords(text).length <= LABEL_WORDS && !/\d{4}|@/.test(text))
    );
  };
  const kept = questions.filter(isSafe);
  const left = questions.filter((question) => !kept.includes(question)).map(({ header }) => quote(header, 40));
  if (left.length > 0)
    notices.push(`Left out of ${name}, since the answers could show who gave them: ${listOf(left)}.`);
  return {
    questions: kept.map(({ header }) => header),
    answers: new Map([...rows].map(([id, { cells }]) => [id, kept.map(({ index }) => cells[index] ?? '')])),
    notices,
  };
}
