// A team's entry in a competition, its versions, and who may see or change them.
import type { BotChoice } from '@ludus/core';
import { isOnTeam, seesInside } from '../access.js';
import type { Arena } from '../arena.js';
import type { CheckStatus } from '../platform/check-queue.js';
import type { Who } from '../route.js';
import { ADMITS, existing, maySee } from './shared.js';

export interface Entry {
  readonly id: number;
  readonly competition_id: number;
  readonly team_id: number | null;
  readonly bot: BotChoice | null;
  readonly appears: number;
  readonly active_version: number | null;
  readonly pinned: number;
  readonly pseudonym: string | null;
}

export interface Version {
  readonly id: number;
  readonly entry_id: number;
  readonly number: number;
  readonly uploaded_at: number;
  readonly status: CheckStatus;
  readonly playable: number;
  readonly summary: string;
  readonly rating: number | null;
  readonly margin: number | null;
  readonly games: number;
  readonly points: number;
}

export function entryOf({ db }: Arena, id: number): Entry | undefined {
  return db.get(
    'SELECT entries.*, pseudonym FROM entries LEFT JOIN teams ON teams.id = team_id WHERE entries.id = ?',
    id,
  );
}

export function versionOf({ db }: Arena, id: number): Version | undefined {
  return db.get('SELECT * FROM versions WHERE id = ?', id);
}

export function entryOfVersion(arena: Arena, version: number): Entry | undefined {
  return entryOf(arena, versionOf(arena, version)?.entry_id ?? -1);
}

export function isInsider(who: Who, entry: Entry | undefined): boolean {
  return seesInside(who, entry?.team_id ?? -1);
}

export function isMember(who: Who, entry: Entry | undefined): boolean {
  return isOnTeam(who, entry?.team_id ?? -1);
}

export function seesEntry(who: Who, entry: Entry | undefined): boolean {
  return entry !== undefined && ((entry.appears === 1 && maySee(who, entry.competition_id)) || isInsider(who, entry));
}

export function nameOf({ bot, pseudonym }: Pick<Entry, 'bot' | 'pseudonym'>): string {
  return pseudonym ?? `The ${bot} bot`;
}

/** A team that has left the ladder is no longer named in its old matches. */
export function shownName(who: Who, entry: Entry): string {
  return entry.appears || isInsider(who, entry) ? nameOf(entry) : 'A team that has left';
}

/** The team that this person plays for here. Of several, the one that has entered; or else that of the competition's course. */
export function teamFor({ arena, user }: Who, competition: number): { team: number; entry: number | null } | undefined {
  return arena.db.get(
    `SELECT members.team_id AS team, entries.id AS entry
     FROM members JOIN courses ON courses.id = members.course_id JOIN competitions ON competitions.id = ?
     LEFT JOIN entries ON entries.team_id = members.team_id AND entries.competition_id = competitions.id
     WHERE user_id = ? AND members.team_id IS NOT NULL AND (entries.id IS NOT NULL OR ${ADMITS})
     ORDER BY entries.id IS NULL, courses.id != competitions.course_id, courses.id DESC LIMIT 1`,
    competition,
    user?.id ?? -1,
  );
}

/** The id of this person's entry, which is made if need be. */
export function enter(who: Who, competition: number): number {
  const { team, entry } = existing(teamFor(who, competition));
  return entry ?? who.arena.db.run('INSERT INTO entries (competition_id, team_id) VALUES (?, ?)', competition, team).id;
}

/** Removes a team's code, its checks and its matches, and takes those matches out of its opponents' totals. */
export function forgetTeam(arena: Arena, team: number): void {
  const { db } = arena;
  const entries = db.all<Entry>('SELECT * FROM entries WHERE team_id = ?', team);
  db.transaction(() => {
    db.run('DELETE FROM entries WHERE team_id = ?', team);
    for (const { competition_id: competition } of entries) {
      db.run(
        `UPDATE versions SET (games, points) = (
           SELECT coalesce(sum(games), 0), total(iif(a = versions.id, points, games - points))
           FROM pairs WHERE a = versions.id OR b = versions.id)
         WHERE entry_id IN (SELECT id FROM entries WHERE competition_id = ?)`,
        competition,
      );
      db.run(
        `UPDATE competitions SET rated_count = -1,
           match_count = (SELECT coalesce(sum(games), 0) FROM pairs WHERE competition_id = competitions.id) WHERE id = ?`,
        competition,
      );
    }
  });
}
