// Removing a student from a record, or the whole of it, for good.
import { FEEDBACK, OTHER_FEEDBACK } from '../grade/feedback-files.js';
import type { Student } from '../grade/class.js';
import { folderNamesOf } from '../grade/file-names.js';
import { STAGE_SIMILARITY } from '../grade/similarity.js';
import { workCopiesIn } from '../grade/work-copies.js';
import { removeGrades } from '../grade/write-grades.js';
import { bareId, ID_COLUMNS, nameIn, nameWords } from '../sheets/students.js';
import type { Store } from '../store/store.js';
import { ownersOf } from '../term/owners.js';
import { People } from '../term/people.js';
import type { Course } from '../course/course.js';
import { hasTeams } from '../course/stage-plan.js';
import { teamsAt } from '../term/teams.js';
import { removeTermFiles } from '../term/term-files.js';
import { readRoster } from '../sheets/roster.js';
import { tableFile } from '../sheets/sheet.js';
import { CHECK, CHECKS, IMPORTED_CHECKS, type StoredCheck } from './checks.js';
import { refOf, standing, type Fact, type HandIn, type StudentRef } from './facts.js';
import { readHistory, RUN } from './history.js';
import { markingKey, putMarking, readMarkings } from './markings.js';
import { FACTS, HEAD_KEY, RECORD, type TermRecord } from './record.js';
import { numbered, openSealed, putSealed } from './sealed.js';
import { importedChecksIn, workIn } from './verify.js';
import { WORK } from './work.js';

/** Everything that Ludus has put into a results folder. Other files stay. */
export function purgeAll(store: Store): void {
  removeOutputs(store);
  for (const key of [...workCopiesIn(store), ...store.list(CHECKS), ...store.list(RECORD)])
    if (key !== HEAD_KEY) store.delete(key);
  store.delete(HEAD_KEY);
}

/** Those that name students, all of which a run makes again. */
function removeOutputs(store: Store): void {
  removeGrades(store);
  removeTermFiles(store);
  for (const key of [FEEDBACK, OTHER_FEEDBACK].flatMap((prefix) => store.list(prefix)))
    if (key.endsWith('.html')) store.delete(key);
  for (const key of store.list(STAGE_SIMILARITY)) if (/stage-\d+\.json$/.test(key)) store.delete(key);
  if (hasImport(store)) store.delete('marks.csv');
}

/** A folder from before there was a record has a copy of its marks, which the import has taken over. */
function hasImport(store: Store): boolean {
  return store.list(IMPORTED_CHECKS).length > 0 || store.get(HEAD_KEY) === undefined;
}

/**
 * Work that they handed in for a team stays, as a teammate's. The lists that say who they are go last, so a purge that
 * is interrupted can be run again.
 */
export function purgeStudent(
  record: TermRecord,
  student: Student,
  course: Pick<Course, 'plans'> = {},
  /** The record's, and after them any that a server adds to say who is in the class. */
  facts: readonly Fact[] = [...record.facts],
): void {
  const { store } = record;
  const people = new People(facts);
  const isThem = (ref: StudentRef): boolean => (people.find(ref)?.id ?? ref.id) === student.id;
  const heirAt = (stage: number): StudentRef | undefined => {
    if (!hasTeams(course, stage)) return undefined;
    const { teams } = teamsAt(stage, facts, people);
    const mates = people.everyone.filter(
      ({ id }) => id !== student.id && teams.has(id) && teams.get(id) === teams.get(student.id),
    );
    const hasOwn = ({ id }: Student): boolean =>
      standing(facts).some(
        (fact) => fact.kind === 'download' && fact.stages.includes(stage) && ownersOf(fact, stage, people).work.has(id),
      );
    const heir = mates.find((mate) => !hasOwn(mate));
    return heir && refOf(heir);
  };
  const stages = [...new Set(facts.flatMap((fact) => fact.stages))];
  const purge: Purge = { student, people, isThem, heirs: new Map(stages.map((stage) => [stage, heirAt(stage)])) };
  const rewritten = record.facts.map((fact) => without(fact, purge));

  removeOutputs(store);
  const folder = folderNamesOf(people.everyone.map(({ id }) => id)).get(student.id);
  for (const key of workCopiesIn(store)) if (key.split('/')[2] === folder) store.delete(key);
  for (const marking of readMarkings(store).filter(({ students }) => students.some(isThem))) {
    const students = marking.students.filter((ref) => !isThem(ref));
    if (students.length > 0) putMarking(store, { ...marking, students });
    store.delete(markingKey(marking));
  }

  for (const { key, at, states } of readHistory(store))
    putSealed(store, key, RUN, { at, states: states.filter(({ id }) => people.currentId(id) !== student.id) });
  removeUnused(store, rewritten);
  const lateness = ({ kind }: Fact): number => ['download', 'import', 'roster'].indexOf(kind);
  for (const [index, fact] of [...rewritten.entries()].sort(([, a], [, b]) => lateness(a) - lateness(b)))
    record.rewrite(index, fact);
}

interface Purge {
  readonly student: Student;
  readonly people: People;
  /** By stage: a teammate who has no work of their own there. */
  readonly heirs: ReadonlyMap<number, StudentRef | undefined>;
  isThem(ref: StudentRef): boolean;
}

function without(fact: Fact, purge: Purge): Fact {
  const { student, isThem, heirs } = purge;
  const others = <Row extends { student: StudentRef }>(rows: readonly Row[]): Row[] =>
    rows.filter((row) => !isThem(row.student));
  switch (fact.kind) {
    case 'download':
      return {
        ...fact,
        handIns: fact.handIns.flatMap(handInWithout(fact, purge)),
        unmatched: fact.unmatched.filter(({ file }) => !mentions(file, student)),
      };
    case 'roster':
      return rosterWithout(fact, purge);
    case 'import':
      return {
        ...fact,
        students: fact.students.filter((one) => !isThem(one)),
        grades: others(fact.grades),
        rows: others(fact.rows),
      };
    case 'times': {
      const heir = fact.stages.map((stage) => heirs.get(stage)).find(Boolean);
      const isNeeded = heir && !fact.rows.some((row) => row.student.id === heir.id);
      return {
        ...fact,
        rows: fact.rows.flatMap((row) => (!isThem(row.student) ? row : isNeeded ? { ...row, student: heir } : [])),
      };
    }
    case 'teams':
      return { ...fact, rows: others(fact.rows) };
    case 'marks':
      return { ...fact, rows: others(fact.rows) };
    case 'tracks':
      return { ...fact, rows: others(fact.rows) };
    default:
      return fact;
  }
}

function handInWithout(
  fact: Fact<'download'>,
  { student, people, heirs, isThem }: Purge,
): (handIn: HandIn) => HandIn | [] {
  const owners = fact.stages.flatMap((stage) => [...ownersOf(fact, stage, people).work]);
  const isTheirs = ({ id, name, email = '' }: HandIn['authors'][number]): boolean =>
    isThem({ id, name }) || student.aliases.includes(email);
  return (handIn) => {
    const ids = new Set(owners.flatMap(([id, own]) => (own === handIn ? id : [])));
    if (ids.size > 0 ? !ids.has(student.id) : !handIn.authors.some(isTheirs)) return handIn;
    if (ids.size > 1) return { ...handIn, authors: handIn.authors.filter((author) => !isTheirs(author)) };
    const kept = fact.stages.flatMap((stage) => {
      const heir = ids.size > 0 && (!handIn.heirs || handIn.heirs[stage]) ? heirs.get(stage) : undefined;
      return heir ? [[stage, [heir]] as const] : [];
    });
    if (kept.length === 0) return [];
    const nameless = ({ work, submittedAt, markedLate, refused, upload }: HandIn): HandIn => ({
      ...{ work, submittedAt, markedLate, refused, upload: upload && { number: upload.number } },
      ...{ label: 'the work of a former teammate', authors: [], tidied: [], feedbackName: '' },
    });
    return { ...nameless(handIn), earlier: handIn.earlier?.map(nameless), heirs: Object.fromEntries(kept) };
  };
}

function rosterWithout(fact: Fact<'roster'>, { student, people }: Purge): Fact {
  const { students, sheet } = readRoster(tableFile(fact.source, fact.table));
  const listed =
    people.lists.find((list) => list.fact === fact)?.members.get(student.id) ??
    students.find((one) => people.find(one) === student);
  if (!listed) return fact;
  // A roster of nobody could not be read, and the facts after it have to keep their numbers.
  if (students.length === 1)
    return { id: fact.id, at: fact.at, kind: 'take-back', source: fact.source, stages: fact.stages, fact: '' };
  const theirs = sheet.rows.filter(
    (row) =>
      [...ID_COLUMNS.map((column) => bareId(row.get(column))), nameIn(row)].includes(listed.id) &&
      (nameIn(row) || listed.id) === listed.name,
  );
  return { ...fact, table: fact.table.filter((_, index) => !theirs.some(({ number }) => number === index + 1)) };
}

function mentions(file: string, { id, name, aliases }: Student): boolean {
  const [words, own] = [nameWords(file), nameWords(name)];
  return (
    own.every((word) => words.join('').includes(word)) ||
    [id, ...aliases].some((one) =>
      file
        .toLowerCase()
        .split(/[\s/_-]|\.\w+$/)
        .includes(one.toLowerCase()),
    )
  );
}

function removeUnused(store: Store, facts: readonly Fact[]): void {
  const [work, imported] = [workIn(facts), importedChecksIn(facts)];
  const kept = new Set(facts.map((_, index) => numbered(FACTS, index + 1)));
  for (const key of store.list(FACTS)) if (!kept.has(key)) store.delete(key);
  for (const key of store.list(WORK)) if (!work.has(key.slice(WORK.length))) store.delete(key);
  for (const key of store.list(IMPORTED_CHECKS)) if (!imported.has(key)) store.delete(key);
  for (const key of store.list(CHECKS))
    if (!work.has(openSealed<StoredCheck>(store, key, CHECK).value?.work ?? '')) store.delete(key);
}
