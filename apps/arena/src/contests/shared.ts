// What the ladder and the tournaments both ask about a competition.
import { InputError } from '@ludus/core';
import { tidyUpload, type TidiedWork, type CourseGame } from '@ludus/grading';
import type { PlayerFiles } from '@ludus/runner';
import { roleIn } from '../access.js';
import type { Arena } from '../arena.js';
import type { Requester, Who } from '../route.js';
import { filesFrom, openStoredCourse } from '../stored-course.js';

export interface Competition {
  readonly id: number;
  readonly course_id: number;
  readonly title: string;
  readonly game: string;
  /** The text of a course file. */
  readonly settings: string;
  /** Of the files of the course's folder, if it has been given one. */
  readonly folder_hash: string | null;
  readonly audience: 'course' | 'invited' | 'anyone';
  readonly opens_at: number | null;
  readonly closes_at: number | null;
  /** It takes no uploads and plays no matches. */
  readonly archived: number;
  readonly match_count: number;
  readonly rated_count: number;
}

export interface PlayingEntry {
  readonly entry: number;
  readonly team: number;
  readonly pseudonym: string;
  readonly institution: string;
  readonly version: number;
}

export function competitionOf(arena: Arena, id: number): Competition | undefined {
  return arena.db.get<Competition>('SELECT * FROM competitions WHERE id = ?', id);
}

export function runsCompetition(requester: Requester, id = requester.id('competition')): boolean {
  return roleIn(requester, competitionOf(requester.arena, id)?.course_id ?? -1) === 'instructor';
}

/** For an id that an access rule or a foreign key has vouched for. */
export function existing<Row>(row: Row | undefined): Row {
  if (row === undefined) throw new InputError('That has just been deleted.');
  return row;
}

/** An SQL condition: `competitions` is open to the teams of `courses`. */
export const ADMITS = `(competitions.audience = 'anyone' OR competitions.course_id = courses.id
  OR (competitions.audience = 'invited' AND EXISTS (SELECT 1 FROM invited_institutions
    WHERE competition_id = competitions.id AND institution_id = courses.institution_id)))`;

/** One that anyone may enter is public. Any other is for the people of the courses that may enter it, or have. */
export function maySee({ arena, user }: Who, competitionId: number): boolean {
  const sql = `SELECT 1 FROM competitions WHERE id = ? AND (audience = 'anyone' OR EXISTS (
    SELECT 1 FROM members JOIN courses ON courses.id = members.course_id WHERE user_id = ? AND (${ADMITS} OR EXISTS (
      SELECT 1 FROM teams JOIN entries ON entries.team_id = teams.id
      WHERE teams.course_id = courses.id AND entries.competition_id = competitions.id))))`;
  return arena.db.get(sql, competitionId, user?.id ?? -1) !== undefined;
}

export function syllabusOf(arena: Arena, competitionId: number): Promise<CourseGame> {
  return openStoredCourse(arena, existing(competitionOf(arena, competitionId)), () =>
    courseFilesOf(arena, competitionId),
  );
}

export function courseFilesOf({ db }: Arena, competition: number): PlayerFiles {
  return filesFrom(db, 'SELECT name, content FROM course_files WHERE competition_id = ?', competition);
}

export function filesOf(arena: Arena, version: number): { name: string; content: Uint8Array }[] {
  return arena.db.all('SELECT name, content FROM version_files WHERE version_id = ?', version);
}

/** A version's files, tidied as they would be for grading. */
export function workOf(arena: Arena, version: number): Promise<TidiedWork> {
  return tidyUpload(filesOf(arena, version));
}

/** The teams that chose to appear, each with its active version. */
export function playingEntries(arena: Arena, competitionId: number): PlayingEntry[] {
  return arena.db.all<PlayingEntry>(
    `SELECT entries.id AS entry, teams.id AS team, pseudonym, institutions.name AS institution, active_version AS version
     FROM entries JOIN teams ON teams.id = team_id JOIN courses ON courses.id = teams.course_id
     JOIN institutions ON institutions.id = institution_id
     WHERE competition_id = ? AND appears AND active_version IS NOT NULL ORDER BY entries.id`,
    competitionId,
  );
}
