import { randomBytes } from 'node:crypto';
import { rmSync } from 'node:fs';
import { InputError } from '@ludus/core';
import { contestStage, objectionTo } from '@ludus/grading';
import { inOrder } from '@ludus/runner';
import { createTournament, type Setup } from '@ludus/tournament';
import type { Arena } from '../arena.js';
import { conditionsOf, playingEntries, syllabusOf } from '../contests/shared.js';
import { folderOf, keepCode, keepRecords, type TournamentRow } from './store.js';

/** Fixes who plays, with the version that each team has chosen at this moment. An entrant's id is its team's. */
export async function drawUp(
  arena: Arena,
  { id, competition_id: competition, title, format, deals }: TournamentRow,
): Promise<void> {
  const syllabus = await syllabusOf(arena, competition);
  const { game, course } = syllabus;
  const conditions = conditionsOf(syllabus);
  const contest = await contestStage(syllabus);
  const seed = randomBytes(12).toString('hex');
  const admission = { syllabus, conditions, pool: arena.pool, seed, maxBytes: contest?.stage.maxBytes };

  const admitted = [];
  const excluded: Setup['excluded'] = [];
  const judged = inOrder(await playingEntries(arena, competition), arena.pool.capacity, async (entry) => ({
    entry,
    objection: await objectionTo(entry, admission),
  }));
  for await (const { entry, objection } of judged) {
    if (objection === undefined) admitted.push(entry);
    // The objection can quote the team's code.
    else
      excluded.push({
        id: String(entry.team),
        hash: '',
        reason: `${entry.pseudonym} could not be started, or is too large.`,
      });
  }
  if (admitted.length < 2)
    throw new InputError('Fewer than two teams had a working player and had chosen to appear on the ladder.');

  const setup: Setup = {
    title,
    game: game.name,
    rulesVersion: game.rulesVersion,
    playerCounts: game.playerCounts,
    format,
    seed,
    deals,
    options: contest?.settings.options ?? syllabus.options,
    resources: syllabus.resources,
    ...conditions,
    imports: course.imports,
    allowCommands: false,
    entrants: admitted.map(({ team, pseudonym }) => ({ id: String(team), name: pseudonym, hash: '' })),
    excluded,
  };
  rmSync(folderOf(arena, id), { recursive: true, force: true });
  createTournament(folderOf(arena, id), setup, new Map(admitted.map(({ team, folder }) => [String(team), folder])));
  const teams = admitted.map(({ team }) => team);
  arena.db.transaction(() => {
    keepRecords(arena, id);
    keepCode(arena, id, teams);
    arena.db.run(`UPDATE tournaments SET status = 'playing' WHERE id = ?`, id);
  });
}
