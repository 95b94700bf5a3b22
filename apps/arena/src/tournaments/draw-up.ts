import { rmSync } from 'node:fs';
import { InputError } from '@ludus/core';
import { admitEntries, codeOf, createTournament, tournamentRules } from '@ludus/tournament';
import type { Arena } from '../arena.js';
import { playingEntries, syllabusOf, workOf } from '../contests/shared.js';
import { conditionsOf } from '../stored-course.js';
import { folderOf, keepCode, keepRecords, type TournamentRow } from './store.js';

/** Fixes who plays, with the version that each team has chosen at this moment. An entrant's id is its team's. */
export async function drawUp(
  arena: Arena,
  { id, competition_id: competition, title, format, deals }: TournamentRow,
): Promise<void> {
  const syllabus = await syllabusOf(arena, competition);
  const rules = await tournamentRules(syllabus, conditionsOf(syllabus), { title, format, deals });
  const entries = [];
  for (const { team, pseudonym, version } of playingEntries(arena, competition))
    entries.push({ id: String(team), name: pseudonym, hash: '', work: await workOf(arena, version) });
  const setup = await admitEntries(entries, { syllabus, rules, pool: arena.pool });
  if (setup.entrants.length < 2)
    throw new InputError('Fewer than two teams had a working player and had chosen to appear on the ladder.');

  // The real reason can quote the team's code.
  const names = new Map(entries.map((entry) => [entry.id, entry.name]));
  const excluded = setup.excluded.map((entry) => ({
    ...entry,
    reason: `${names.get(entry.id)} could not be started, or is too large.`,
  }));
  rmSync(folderOf(arena, id), { recursive: true, force: true });
  createTournament(folderOf(arena, id), { ...setup, excluded }, codeOf(entries, { syllabus, setup }));
  const teams = setup.entrants.map((entrant) => Number(entrant.id));
  arena.db.transaction(() => {
    keepRecords(arena, id);
    keepCode(arena, id, teams);
    const sql = `INSERT OR REPLACE INTO tournament_teams SELECT ?, teams.id, institution_id
      FROM teams JOIN courses ON courses.id = course_id WHERE teams.id = ?`;
    for (const team of teams) arena.db.run(sql, id, team);
    arena.db.run(`UPDATE tournaments SET status = 'playing' WHERE id = ?`, id);
  });
}
