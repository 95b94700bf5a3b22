// Finding the student whom an id, an email or a name stands for.
import { listOf, nearest, quote } from '@ludus/core';
import type { Student } from '../grade/class.js';
import type { Row, Sheet } from './sheet.js';

/** The columns that say who a row is about, in every kind of file. */
export const PERSON_COLUMNS = {
  id: ['id', 'canvasuserid', 'identifier', 'userid', 'rosteridentifier', 'identificador', 'identifiant'],
  number: ['sisuserid', 'orgdefinedid', 'sid', 'studentid', 'idnumber', 'studentnumber', 'studentno', 'sisid'],
  login: ['sisloginid', 'username', 'loginid', 'login', 'netid', 'githubusername'],
  email: ['email', 'emailaddress', 'studentemail', 'mail', 'emailadresse', 'direccióndecorreo', 'adressedecourriel'],
  name: ['name', 'fullname', 'studentname', 'student', 'vollständigername', 'nombrecompleto', 'nomcomplet'],
  first: ['firstname', 'givenname', 'forename', 'first'],
  last: ['lastname', 'surname', 'familyname', 'last'],
} as const;
export type PersonColumn = keyof typeof PERSON_COLUMNS;
export const ID_COLUMNS = ['id', 'number', 'login', 'email'] as const;

export function nameIn(row: Row<PersonColumn>): string {
  const [whole, first, last] = [row.get('name'), row.get('first'), row.get('last')];
  return (first && last ? `${first} ${last}` : whole || first || last).replace(/ +/g, ' ');
}

/** Without Brightspace's "#", Moodle's "Participant", and the ".0" that a spreadsheet puts after a number. */
export function bareId(text: string): string {
  return text
    .trim()
    .replace(/^(#|(participante?|teilnehmer(\/in|:in|\*in)?) ?(?=\d+$))/i, '')
    .replace(/(?<=^\d+)[.,]00?$/, '');
}

export function requirePerson(sheet: Sheet<PersonColumn>): void {
  if (![...ID_COLUMNS, 'name' as const, 'last' as const].some((column) => sheet.has(column)))
    sheet.fail('no column says who the student is. Head one "id", "email" or "name".');
}

export function nameWords(name: string): string[] {
  const plain = name
    .normalize('NFKD')
    .replace(/[\u0300-\u036f'’]/g, '')
    .toLowerCase();
  return /\p{L}/u.test(plain) ? (plain.match(/[\p{L}\p{M}\p{N}]+/gu) ?? []) : [plain];
}

/** Whether the names share a word, as far as there are names to compare. */
export function isAlike(written: string, { id, name }: Pick<Student, 'id' | 'name'>): boolean {
  const joined = nameWords(written).join('');
  if (name === id || joined === 'participant') return true;
  return nameWords(name).some((word) => word.length > 1 && joined.includes(word));
}

/** "Ada Park", "Park, Ada" and Canvas's "parkada" have a key in common. */
function nameKeys(name: string): string[] {
  const words = nameWords(name.slice(0, 200));
  return words.map((_, start) => [...words.slice(start), ...words.slice(0, start)].join(''));
}

const idKey = (id: string): string => bareId(id).normalize('NFC').toLowerCase();
const withoutZeros = (id: string): string => idKey(id).replace(/^0+(?=\d+$)/, '');

type Lookup = (reference: string) => readonly Student[];
const directories = new WeakMap<readonly Student[], { ids: Lookup[]; names: Lookup }>();

function directoryOf(students: readonly Student[]): { ids: Lookup[]; names: Lookup } {
  const by = (keysOf: (student: Student) => readonly string[], keyOf: (reference: string) => string): Lookup => {
    const index = new Map<string, Student[]>();
    for (const student of students)
      for (const key of new Set(keysOf(student))) if (key) index.set(key, [...(index.get(key) ?? []), student]);
    return (reference) => index.get(keyOf(reference)) ?? [];
  };
  const directory = directories.get(students) ?? {
    // The surest first. The last two allow for zeros that a spreadsheet dropped, and for a login that starts an email.
    ids: [
      by(({ id }) => [id], String),
      by(({ id }) => [idKey(id)], idKey),
      by(({ aliases }) => aliases.map(idKey), idKey),
      by(({ id, aliases }) => [id, ...aliases].map(withoutZeros), withoutZeros),
      by(({ id, aliases }) => [id, ...aliases].map((alias) => /^([^@]+)@/.exec(idKey(alias))?.[1] ?? ''), idKey),
    ],
    names: by(
      ({ name }) => nameKeys(name),
      (name) => nameWords(name).join(''),
    ),
  };
  directories.set(students, directory);
  return directory;
}

export function findById(students: readonly Student[], id: string): readonly Student[] {
  const { ids } = directoryOf(students);
  return ids.map((lookup) => lookup(id)).find((found) => found.length > 0) ?? [];
}

export function findByName(students: readonly Student[], name: string): readonly Student[] {
  return directoryOf(students).names(name);
}

/** Everyone whom the reference could mean: by id, or else by alias, or else by name. */
export function findStudent(students: readonly Student[], reference: string): readonly Student[] {
  const found = findById(students, reference);
  return found.length > 0 ? found : findByName(students, reference);
}

export function describe({ id, name }: Pick<Student, 'id' | 'name'>): string {
  return name === id || name === '' ? id : `${name} (${id})`;
}

/** " Did you mean …?", or nothing if nobody is close. */
export function suggestStudent(students: readonly Student[], references: readonly string[]): string {
  const spellings = ({ id, name, aliases }: Student): string[] => [id, name, ...aliases, ...nameKeys(name)];
  for (const reference of references) {
    const [named, ...namesakes] = findByName(students, reference);
    if (named) return ` Did you mean ${listOf([named, ...namesakes].map(describe), 'or')}?`;
  }
  for (const reference of references) {
    const close = nearest(reference, students.flatMap(spellings));
    const meant = students.filter((student) => close !== undefined && spellings(student).includes(close));
    if (meant.length > 0) return ` Did you mean ${listOf(meant.map(describe), 'or')}?`;
  }
  return '';
}

/** The one student whom a row is about. A name counts only where the row has no id, but it must not contradict one. */
export function studentIn(row: Row<PersonColumn>, students: readonly Student[]): Student {
  const ids = ID_COLUMNS.map((column) => row.get(column)).filter(Boolean);
  const references = [...ids, nameIn(row)].filter(Boolean);
  if (references.length === 0) row.fail('it does not say who the student is.');
  const isKnown = ids.length === 0 || ids.some((id) => findStudent(students, id).length > 0);
  return isKnown ? theStudent(row, students, references) : unknown(row, students, references);
}

/** The one student who fits all of these references that fit anybody. */
export function theStudent(row: Row<never>, students: readonly Student[], references: readonly string[]): Student {
  const fits = references.map((reference) => findStudent(students, reference)).filter((found) => found.length > 0);
  if (fits.length === 0) return unknown(row, students, references);
  const everyone = [...new Set(fits.flat())];
  const [student, ...others] = everyone.filter((candidate) => fits.every((found) => found.includes(candidate)));
  if (!student) return row.fail(`it names different students: ${listOf(everyone.map(describe))}.`);
  if (others.length > 0)
    row.fail(`${quote(references[0])} could be ${listOf([student, ...others].map(describe), 'or')}. Give the id.`);
  return student;
}

function unknown(row: Row<never>, students: readonly Student[], references: readonly string[]): never {
  return row.fail(`there is no student ${quote(references[0])} in the class.${suggestStudent(students, references)}`);
}
