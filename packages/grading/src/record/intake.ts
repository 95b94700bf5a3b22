// All that one run adds to a record. Nothing is saved here, so input that is refused leaves the record as it was.
import { InputError, listOf, quote, type Track } from '@ludus/core';
import type { Course } from '../course/course.js';
import type { Student } from '../grade/class.js';
import { readRoster, type Roster } from '../sheets/roster.js';
import { describe, findStudent, suggestStudent } from '../sheets/students.js';
import { ownersOf } from '../term/owners.js';
import { People } from '../term/people.js';
import { addDownload, unpackDownload } from './add-download.js';
import { addRoster, addSheets, type GivenSheets, type SheetRun } from './add-sheets.js';
import { ofKind, standing, type Fact, type NewFact } from './facts.js';
import type { TermRecord } from './record.js';

export interface Intake {
  /** A zip or a folder. */
  readonly download?: string;
  readonly sheets: GivenSheets;
  readonly stages: readonly number[];
  readonly track: Track;
  /** Only this student's work is taken from the download. */
  readonly student?: string;
}

/** `keepWork` puts the download's files into the store, and has to be called before the record is committed. */
export async function takeIn(
  record: TermRecord,
  course: Course,
  intake: Intake,
  scratch: string,
): Promise<{ notices: string[]; keepWork(): void }> {
  const { download: location, sheets, stages, track } = intake;
  const [stage = 1] = stages;
  const roster = sheets.roster === undefined ? undefined : readRoster(sheets.roster);
  const before = new People(record.facts);
  const ids = new Set([...before.everyone, ...(roster?.students ?? [])].flatMap(({ id, aliases }) => [id, ...aliases]));
  const unpacked =
    location === undefined
      ? undefined
      : await unpackDownload(location, scratch, { stages, track, isStudent: (id) => ids.has(id) });

  // The roster comes after its download among the facts, but is needed first to find one student's work.
  const withRoster = (download: NewFact<'download'>): People => {
    const trial = record.copy();
    const run = { record: trial, stages, notices: [] };
    trial.add(download);
    if (roster && sheets.roster !== undefined) addRoster(run, sheets.roster, roster);
    return new People(trial.facts);
  };
  const given =
    unpacked && intake.student !== undefined
      ? onlyOf(intake.student, unpacked.fact, stage, withRoster(unpacked.fact))
      : unpacked?.fact;
  const download = given && addDownload(record, given);
  const run: SheetRun = { record, stages, download: download?.id, notices: [] };
  const rosterFact = roster && sheets.roster !== undefined ? addRoster(run, sheets.roster, roster) : undefined;

  const people = new People(record.facts);
  if (download) refuseUnmatched(download, stage, people);
  if (roster && rosterFact)
    refuseStrangers(rosterFact, roster, download ? [download] : downloadsAt(record, stage), stage, people, before);
  addSheets(run, sheets, course, people);
  return { notices: run.notices, keepWork: () => unpacked?.keepWork(record, given?.handIns ?? []) };
}

/** The one student whom an id, an email or a name stands for. */
export function studentCalled(reference: string, students: readonly Student[]): Student {
  const [student, ...others] = findStudent(students, reference);
  if (!student)
    throw new InputError(
      `There is no student ${quote(reference)} in the class.${suggestStudent(students, [reference])}`,
    );
  if (others.length > 0)
    throw new InputError(
      `${quote(reference)} could be ${listOf([student, ...others].map(describe), 'or')}. Give the id.`,
    );
  return student;
}

function onlyOf(reference: string, download: NewFact<'download'>, stage: number, people: People): NewFact<'download'> {
  const student = studentCalled(reference, people.everyone);
  const own = ownersOf(download, stage, people).work.get(student.id);
  if (!own)
    throw new InputError(
      `${download.source} has no work under the name of ${describe(student)}. To regrade what the record has, leave it out.`,
    );
  return { ...download, handIns: [own], unmatched: [] };
}

function downloadsAt(record: TermRecord, stage: number): Fact<'download'>[] {
  return ofKind(standing(record.facts), 'download').filter(({ stages }) => stages.includes(stage));
}

function refuseUnmatched(download: Fact<'download'>, stage: number, people: People): void {
  const { work, unmatched } = ownersOf(download, stage, people);
  if (work.size > 0) return;
  const rosters = listOf(people.listsOf(stage).map(({ fact }) => fact.source));
  throw new InputError(
    `Nobody's work in ${download.source} matches ${rosters || 'a student'}, so nothing was graded or changed. ` +
      `For example, ${unmatched[0]?.file}: ${unmatched[0]?.reason}\nIs it the right download? If they have joined since, give a new --roster.`,
  );
}

/** A roster of another class would add its students to this one, all with zeros. */
function refuseStrangers(
  fact: Fact,
  roster: Roster,
  downloads: readonly Fact<'download'>[],
  stage: number,
  people: People,
  before: People,
): void {
  const { members } = people.lists.find((list) => list.fact === fact) ?? {};
  const owners = downloads.flatMap((download) => [...ownersOf(download, stage, people).work.keys()]);
  const known = before.lists.length > 0 ? before.everyone.map(({ id }) => id) : [];
  if ((downloads.length === 0 && known.length === 0) || [...owners, ...known].some((id) => members?.has(id))) return;
  throw new InputError(
    `Nobody in ${fact.source} has any work here, so nothing was graded or changed. It starts with ${roster.students.slice(0, 1).map(describe).join()}. ` +
      "Is it the right roster? For a further section, give it with that section's download.",
  );
}
