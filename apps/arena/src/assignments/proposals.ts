// New settings, or a regrade. Neither changes a grade until an instructor has seen which grades it changes.
import { courseWarnings, type CourseGame, type GradeChange } from '@ludus/grading';
import type { HostedTerm, LackingCheck, Regrade } from '@ludus/grading/hosted';
import { hashSource, type PlayerFiles } from '@ludus/runner';
import { refuseIfClosed } from '../access.js';
import type { Arena } from '../arena.js';
import { HttpError } from '../platform/http-error.js';
import { wake } from '../platform/worker.js';
import type { Answer } from '../route.js';
import { hashToken } from '../secrets.js';
import { readSettings } from '../stored-course.js';
import { folderFiles, openAssignments, syllabusFor, termOf, termUnder, type Assignments } from './course.js';
import { settle } from './settle.js';

interface ProposalRow {
  readonly title: string;
  readonly settings: string;
  readonly folder_hash: string | null;
  /** As JSON. */
  readonly regrade: string | null;
}

export class Proposal {
  private proposed: HostedTerm | undefined;

  constructor(
    readonly assignments: Assignments,
    readonly row: ProposalRow,
    readonly syllabus: CourseGame,
  ) {}

  /** The checks that it takes to tell its changes, beyond those that the course waits for anyway. */
  lacking(): LackingCheck[] {
    const usual = new Set(
      termOf(this.assignments)
        .lacking()
        .map(({ key }) => key),
    );
    return this.term.lacking().filter(({ key }) => !usual.has(key));
  }

  /** `seen` differs if they do. */
  changes(): { changes: GradeChange[]; seen: string } {
    const { record } = this.assignments;
    const all = this.term.changesFrom(termOf(this.assignments));
    const overridden = all.filter(
      (one) => one.stage !== null && record.adjustmentOf(one.stage, one).override !== undefined,
    );
    const changes = [
      ...overridden.map((one) => ({
        ...one,
        why: `${one.why}. Its override keeps its number of points: change it if need be`,
      })),
      ...all.filter((one) => !overridden.includes(one)),
    ];
    return { changes, seen: hashToken(JSON.stringify([this.row, changes])) };
  }

  apply(by: string): void {
    const { assignments, row, syllabus } = this;
    const { arena, course, record } = assignments;
    const { db } = arena;
    db.transaction(() => {
      settle(assignments);
      db.run(
        'UPDATE assignments SET settings = ?, folder_hash = ? WHERE course_id = ?',
        row.settings,
        row.folder_hash,
        course.id,
      );
      db.run(
        'UPDATE courses SET timezone = coalesce(?, timezone) WHERE id = ?',
        syllabus.course.timezone ?? null,
        course.id,
      );
      record.apply(syllabus, assignments.row.secret, by, this.regrade);
      discardProposal(arena, course.id);
      settle({ ...assignments, syllabus });
    });
  }

  private get regrade(): Regrade | undefined {
    return this.row.regrade === null ? undefined : (JSON.parse(this.row.regrade) as Regrade);
  }

  private get term(): HostedTerm {
    return (this.proposed ??= termUnder(this.assignments, this.syllabus, this.regrade));
  }
}

export const proposalRow = ({ db }: Arena, course: number): ProposalRow | undefined =>
  db.get('SELECT title, settings, folder_hash, regrade FROM proposals WHERE course_id = ?', course);

/** As with `openAssignments`, act on it before waiting for anything else. */
export async function openProposal(arena: Arena, course: number): Promise<Proposal | undefined> {
  const [row, game] = [proposalRow(arena, course), (await openAssignments(arena, course))?.row.game];
  if (!row || game === undefined) return undefined;
  const syllabus = await syllabusFor(arena, course, { ...row, game });
  const assignments = await openAssignments(arena, course);
  if (JSON.stringify(proposalRow(arena, course)) !== JSON.stringify(row)) return openProposal(arena, course);
  return assignments && new Proposal(assignments, row, syllabus);
}

export function discardProposal({ db }: Arena, course: number): void {
  db.run('DELETE FROM proposals WHERE course_id = ?', course);
  const inUse = 'SELECT folder_hash FROM assignments WHERE course_id = ?';
  db.run(`DELETE FROM assignment_files WHERE course_id = ? AND folder_hash IS NOT (${inUse})`, course, course);
}

export interface Wanted {
  readonly title: string;
  readonly settings?: string;
  readonly files?: PlayerFiles;
  readonly regrade?: Regrade;
}

/** Refuses a course that could not be graded. */
export async function checkedCourse(
  arena: Arena,
  game: string,
  settings: string,
  files: PlayerFiles,
): Promise<CourseGame> {
  const syllabus = await readSettings(arena, { game, settings }, files);
  await courseWarnings(syllabus);
  return syllabus;
}

/** It gives their hash. */
export function keepFolder({ db }: Arena, course: number, files: PlayerFiles): string | null {
  const hash = files.size > 0 ? hashSource(files) : null;
  for (const [name, content] of files)
    db.run('INSERT OR IGNORE INTO assignment_files VALUES (?, ?, ?, ?)', course, hash, name, content);
  return hash;
}

/** Settings that change no grade are applied at once, and lead to `done`. Anything else leads to its changes. */
export async function propose(before: Assignments, wanted: Wanted, by: string, done: string): Promise<Answer> {
  const { arena, course, row } = before;
  const { title, settings = row.settings, files = folderFiles(arena, course.id, row.folder_hash), regrade } = wanted;
  const syllabus = await checkedCourse(arena, row.game, settings, files);
  const assignments = await openAssignments(arena, course.id);
  refuseIfClosed(arena, course.id);
  if (assignments?.row.settings !== row.settings || assignments.row.folder_hash !== row.folder_hash)
    throw changedMeanwhile();
  const waiting = proposalRow(arena, course.id);
  if (waiting)
    throw new HttpError(
      409,
      `Nothing was changed, because "${waiting.title}" is still waiting. Apply or discard it first, on the course's page.`,
    );
  return arena.db.transaction(() => {
    const proposed = {
      title,
      settings,
      folder_hash: keepFolder(arena, course.id, files),
      regrade: regrade ? JSON.stringify(regrade) : null,
    };
    const proposal = new Proposal(assignments, proposed, syllabus);
    if (!regrade && proposal.lacking().length === 0 && proposal.changes().changes.length === 0) {
      proposal.apply(by);
      return { redirect: done, json: { applied: true } };
    }
    arena.db.run(
      'INSERT INTO proposals VALUES (?, ?, ?, ?, ?)',
      course.id,
      title,
      settings,
      proposed.folder_hash,
      proposed.regrade,
    );
    wake(arena);
    return { redirect: `/courses/${course.id}/changes`, json: { applied: false } };
  });
}

export function changedMeanwhile(): HttpError {
  return new HttpError(
    409,
    'The settings have changed since you opened that page, so nothing was saved. Reload it, and make your change again.',
  );
}
