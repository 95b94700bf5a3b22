// From an LMS's download to a gradebook: all of `ludus grade`.
import { existsSync } from 'node:fs';
import { InputError } from '@ludus/core';
import type { Conditions, MatchPool } from '@ludus/runner';
import type { CourseGame, CourseStage } from '../check/course-game.js';
import { readDownload } from '../download/read-download.js';
import { enrol } from '../sheets/enrol.js';
import { readMarks } from '../sheets/marks.js';
import { readRoster, type Roster } from '../sheets/roster.js';
import { loadSheet, type SheetFile } from '../sheets/sheet.js';
import { readTeams } from '../sheets/teams.js';
import { readTimes } from '../sheets/times.js';
import { isWithin } from '../store/file-store.js';
import { withResultsFolder } from '../store/results-folder.js';
import type { Store } from '../store/store.js';
import type { ClassResults, Download, Student } from './class.js';
import { gradeClass, type GradedClass } from './grade-class.js';
import { machineNotices } from './machine-needs.js';
import { courseSecret } from './secret.js';
import type { ClassList } from './settle.js';
import { reportSimilarCode, type SimilarityOutcome, type SimilaritySettings } from './similar-code.js';
import { writeGrades, type GradePages } from './write-grades.js';

const MARKS_FILE = 'marks.csv';

type Sheets = Readonly<Partial<Record<'roster' | 'teams' | 'times' | 'marks', SheetFile>>>;

export interface DownloadSettings {
  readonly syllabus: CourseGame;
  readonly stages: readonly CourseStage[];
  readonly conditions: Conditions;
  readonly sheets: Sheets;
  /** The results folder. */
  readonly out: string;
  readonly ludusVersion: string;
  readonly pages: GradePages;
  readonly similarity: SimilaritySettings;
  /** Called once all the input has been found good. The pool is closed afterwards. */
  openPool(): Promise<MatchPool>;
  onNewSecret?(file: string): void;
  /** Before anything is graded: a runtime or a package that this machine lacks, and how to install it. */
  onNotice?(notice: string): void;
  onProgress?(done: number, total: number): void;
  /** The grades are written. Only the search for similar code is still to come. */
  onGraded?(results: ClassResults, counts: GradedClass['counts']): void;
}

/** `location` is a zip or a folder. */
export async function gradeDownload(
  location: string,
  settings: DownloadSettings,
): Promise<{ results: ClassResults; similarity: SimilarityOutcome }> {
  const { syllabus, sheets, out, pages } = settings;
  refuseOutWithin(location, out);
  const roster = sheets.roster === undefined ? undefined : readRoster(sheets.roster);
  return withResultsFolder(out, async (store, scratch) => {
    const download = await readDownload(location, scratch);
    const list = listClass(download, roster, sheets, store);
    const secret = courseSecret(syllabus.course);
    if (secret.isNew) settings.onNewSecret?.(secret.file);
    if (settings.onNotice)
      for (const notice of await machineNotices(syllabus, settings.conditions, download)) settings.onNotice(notice);

    const pool = await settings.openPool();
    const run = { ...settings, pool, list, store, layout: download.layout, secret: secret.text };
    const graded = await gradeClass(run).finally(() => pool.close());
    const results = await writeGrades(store, graded, { ...list, roster }, pages);
    settings.onGraded?.(results, graded.counts);

    const work = { gamePackage: syllabus.gamePackage, results, list, scratch, store, pages };
    return { results, similarity: await reportSimilarCode(work, settings.similarity) };
  });
}

/** For every command that reads a download and writes a folder. */
export function refuseOutWithin(download: string, out: string): void {
  if (!existsSync(download)) throw new InputError(`There is no file or folder ${download}.`);
  if (isWithin(download, out))
    throw new InputError(
      `${out} lies within ${download}, where it would be taken for someone's work. Give --out another folder.`,
    );
}

function listClass(download: Download, roster: Roster | undefined, sheets: Sheets, store: Store): ClassList {
  const enrolment = enrol(download, roster);
  const { students } = enrolment;
  return {
    ...enrolment,
    unmatched: [...download.unmatched, ...enrolment.unmatched],
    teams: sheets.teams === undefined ? undefined : readTeams(sheets.teams, students),
    times: sheets.times === undefined ? undefined : readTimes(sheets.times, students),
    marks: keepMarks(sheets.marks, students, store),
  };
}

/** The store keeps a copy of people's marks, so that a regrade without them does not lose them. */
function keepMarks(given: SheetFile | undefined, students: readonly Student[], store: Store): ClassList['marks'] {
  if (given === undefined) {
    const content = store.get(MARKS_FILE);
    return content && readMarks({ name: store.nameOf(MARKS_FILE), content }, students);
  }
  const sheet = loadSheet(given);
  const marks = readMarks(sheet, students);
  store.put(MARKS_FILE, sheet.content);
  return marks;
}
