// Rosters, teams, times, marks and tracks, as facts. A sheet is read once, when it is given.
import path from 'node:path';
import { InputError, listOf, plural } from '@ludus/core';
import type { Course } from '../course/course.js';
import { rubricOf } from '../course/marking.js';
import type { Student } from '../grade/class.js';
import { anonymousCode } from '../marking/codes.js';
import { readMarkSheet } from '../sheets/marks.js';
import { readRoster, type Roster } from '../sheets/roster.js';
import { tableFile, tableOf, type SheetFile } from '../sheets/sheet.js';
import { readMemberships } from '../sheets/teams.js';
import { readStatedTimes } from '../sheets/times.js';
import { readTracks } from '../sheets/tracks.js';
import type { People } from '../term/people.js';
import { inForce, ofKind, refOf, standing, type Fact, type NewFact, type StudentRef } from './facts.js';
import type { TermRecord } from './record.js';
import { digest } from './sealed.js';

export interface GivenSheets {
  readonly roster?: SheetFile;
  readonly teams?: SheetFile;
  readonly times?: SheetFile;
  readonly tracks?: SheetFile;
  readonly marks?: readonly SheetFile[];
}

type SheetKind = keyof GivenSheets;

/** The run that brings the sheets. */
export interface SheetRun {
  readonly record: TermRecord;
  readonly stages: readonly number[];
  /** The id of its download. */
  readonly download?: string;
  readonly notices: string[];
}

const nameOf = (file: SheetFile): string => (typeof file === 'string' ? file : file.name);

function originOf(file: SheetFile, { stages }: SheetRun): Pick<NewFact, 'source' | 'folder' | 'stages'> {
  const whole = typeof file === 'string' ? path.resolve(file) : file.name;
  // A browser numbers the second download of a bundle's sheet, which is a new version of the first.
  const source = path.basename(whole).replace(/^(marks-stage-\d+-.+?) ?\(\d+\)\.csv$/, '$1.csv');
  return { source, folder: path.basename(path.dirname(whole)), stages };
}

export function addRoster(run: SheetRun, file: SheetFile, roster: Roster): Fact<SheetKind> {
  return addSheet(run, {
    kind: 'roster',
    ...originOf(file, run),
    table: tableOf(roster.sheet),
    download: run.download,
  });
}

/** All but the roster, which `people` already allows for. */
export function addSheets(
  run: SheetRun,
  { teams, times, tracks, marks = [] }: GivenSheets,
  course: Course,
  people: People,
): void {
  const { record, stages, download, notices } = run;
  const [firstStage = 1] = stages;
  const listing = people.listing(firstStage, true);
  const ref = (student: Student): StudentRef => refOf(people.get(listing.termId(student.id)) ?? student);
  const { students } = listing;

  if (teams !== undefined)
    addSheet(run, {
      kind: 'teams',
      ...originOf(teams, run),
      rows: readMemberships(teams, students, course).map((row) => ({ ...row, student: ref(row.student) })),
    });
  if (times !== undefined) {
    if (course.late.by === 'lms')
      notices.push(`${nameOf(times)} costs nobody anything here, since the course file leaves lateness to your LMS.`);
    const rows = [...readStatedTimes(times, students)].map(([student, time]) => ({ student: ref(student), ...time }));
    addSheet(run, { kind: 'times', ...originOf(times, run), rows, download });
  }
  if (tracks !== undefined) {
    const rows = [...readTracks(tracks, students)].map(([student, track]) => ({ student: ref(student), track }));
    addSheet(run, { kind: 'tracks', ...originOf(tracks, run), rows });
  }

  // An assistant who marks anonymously knows a student by a code.
  const coded = students.map((student) => ({
    ...student,
    aliases: [
      ...student.aliases,
      ...(marks.length > 0 ? stages.map((stage) => anonymousCode(record, stage, listing.termId(student.id))) : []),
    ],
  }));
  const onlyStage = stages.length === 1 ? firstStage : undefined;
  const given = new Map<string, { name: string; fact: Fact }>();
  for (const file of marks) {
    const rows = readMarkSheet(file, coded, (stage = onlyStage) =>
      stage === undefined ? [] : rubricOf(course, stage),
    );
    const elsewhere = rows.flatMap(({ stage }) => (stage === undefined || stages.includes(stage) ? [] : stage));
    if (elsewhere.length > 0)
      notices.push(
        `${nameOf(file)} has ${plural(elsewhere.length, 'mark')} for stage ${listOf([...new Set(elsewhere)])}, which this run leaves out. To count them, give it again with that --stage.`,
      );
    const fact = addSheet(run, {
      kind: 'marks',
      ...originOf(file, run),
      rows: rows.map((row) => ({ ...row, student: ref(row.student) })),
    });
    const twin = given.get(fact.source);
    if (twin && twin.fact !== fact)
      throw new InputError(
        `${twin.name} and ${nameOf(file)} have the same name, so one would replace the other. Rename one.`,
      );
    given.set(fact.source, { name: nameOf(file), fact });
  }
}

/** The same sheet again adds nothing. */
function addSheet({ record, stages, notices }: SheetRun, given: NewFact<SheetKind>): Fact<SheetKind> {
  const facts = standing(record.facts);
  const sheets = ofKind(facts, given.kind);
  const versionsOf = (name: string): (Fact<SheetKind> | undefined)[] =>
    stages.map((stage) => inForce(sheets, stage).find(({ source }) => source === name));

  // Two sections, or two assistants, may each call theirs marks.csv. Neither is a version of the other.
  const longName = `${given.folder}/${given.source}`;
  const ids = new Set(studentsIn(given));
  const isAnother = (old: Fact<SheetKind> | undefined): boolean =>
    old !== undefined && old.folder !== given.folder && ids.size > 0 && !studentsIn(old).some((id) => ids.has(id));
  const sheet =
    versionsOf(longName).some(Boolean) || versionsOf(given.source).some(isAnother)
      ? { ...given, source: longName }
      : given;

  const [old, ...others] = new Set(versionsOf(sheet.source));
  const [was, is] = [old, sheet].map((one) => (one && 'download' in one ? one.download : undefined));
  // The same times with another download are about that one's work.
  const isAboutOtherWork =
    (was !== undefined && !facts.some(({ id }) => id === was)) ||
    (sheet.kind === 'times' && is !== undefined && is !== was);
  if (
    old &&
    others.length === 0 &&
    !isAboutOtherWork &&
    old.stages.join() === stages.join() &&
    contentOf(old) === contentOf(sheet)
  )
    return old;
  if (old && contentOf(old) !== contentOf(sheet)) refuseOtherStages(sheet, sheets);
  const lost = old && old.kind !== 'roster' ? new Set(studentsIn(old).filter((id) => !ids.has(id))).size : 0;
  if (lost > 0)
    notices.push(
      `${sheet.source} replaces an earlier sheet of that name, which had ${plural(lost, 'student')} that it lacks. To keep both, take it back and give it under another name.`,
    );
  return record.add<SheetKind>(sheet);
}

/** An old command is run again, and its file has since been filled in for another stage. */
function refuseOtherStages(sheet: NewFact<SheetKind>, sheets: readonly Fact<SheetKind>[]): void {
  if (sheet.kind === 'roster' || sheet.kind === 'tracks') return;
  const namesStages = sheet.rows.every((row) => ('stages' in row ? row.stages.length > 0 : 'stage' in row));
  const isLater = ({ stages }: Fact): boolean => Math.min(...stages) > Math.max(...sheet.stages);
  const twin = sheets.find(
    (other) => other.source === sheet.source && isLater(other) && contentOf(other) === contentOf(sheet),
  );
  if (!twin || namesStages) return;
  throw new InputError(
    `${sheet.source} now holds what stage ${listOf(twin.stages)} was given, and would replace stage ${listOf(sheet.stages)}'s own, so nothing was changed. ` +
      `Leave it out: the record has it. If you do mean this, add --take-back ${sheet.source} and give it under another name.`,
  );
}

const contentOf = (sheet: NewFact<SheetKind>): string => digest(sheet.kind === 'roster' ? sheet.table : sheet.rows);

function studentsIn(sheet: NewFact<SheetKind>): string[] {
  if (sheet.kind === 'roster') return readRoster(tableFile(sheet.source, sheet.table)).students.map(({ id }) => id);
  return sheet.rows.map(({ student }) => student.id);
}
