import { buildSubmission } from '@ludus/grading';
import { checkVersion } from '../../src/contests/check.js';
import { recordMatch, updateRatings } from '../../src/contests/ratings.js';
import { syllabusOf, workOf } from '../../src/contests/shared.js';
import { conditionsOf } from '../../src/stored-course.js';
import { QUICK_SETTINGS, TELLTALE } from '../competition.js';
import { COURSE, INSIDERS, type Rows, type Seed } from './row.js';

/** The member's player has been checked, and has played the basic bot, in a competition for one course. */
export const seed: Seed = async (arena, { course, team }) => {
  const add = (sql: string, ...values: (string | number | Uint8Array | null)[]): number =>
    arena.db.run(`INSERT INTO ${sql}`, ...values).id;
  const competition = add(
    `competitions (course_id, title, game, settings) VALUES (?, 'Cup', 'quoridor', ?)`,
    course,
    QUICK_SETTINGS,
  );
  const addEntry = (owner: number | null, bot: string | null): { entry: number; version: number } => {
    const entry = add('entries (competition_id, team_id, bot, appears) VALUES (?, ?, ?, 1)', competition, owner, bot);
    const version = add('versions (entry_id, number, uploaded_at) VALUES (?, 1, 0)', entry);
    arena.db.run('UPDATE entries SET active_version = ? WHERE id = ?', version, entry);
    return { entry, version };
  };
  const [bot, { entry, version }] = [addEntry(null, 'basic'), addEntry(team, null)];
  add(`version_files VALUES (?, 'player.py', ?)`, version, Buffer.from(TELLTALE));
  await checkVersion(arena, arena.pool, version, 1);
  const syllabus = await syllabusOf(arena, competition);
  const conditions = conditionsOf(syllabus);
  const player = await buildSubmission({ syllabus, conditions }, await workOf(arena, version));
  const { replay } = await arena.pool.play({
    game: syllabus.gamePackage,
    conditions,
    players: [player, 'basic'],
    seed: '1',
  });
  recordMatch(arena, { competition, seats: [version, bot.version], replay });
  await updateRatings(arena, competition);
  return {
    competition,
    entry,
    version,
    match: arena.db.get<{ id: number }>('SELECT max(id) AS id FROM matches')?.id ?? -1,
  };
};

export const rows: Rows = {
  'GET /courses/:course/competitions/new': ['instructor'],
  'POST /courses/:course/competitions': ['instructor'],
  'GET /competitions/:competition': COURSE,
  'GET /competitions/:competition/settings': ['instructor'],
  'POST /competitions/:competition/settings': ['instructor'],
  'POST /competitions/:competition/course': ['instructor'],
  'POST /competitions/:competition/archive': ['instructor'],
  'POST /competitions/:competition/delete': ['instructor'],
  'POST /competitions/:competition/enter': ['member', 'classmate'],
  'POST /competitions/:competition/uploads': ['member', 'classmate'],
  'GET /entries/:entry': COURSE,
  'POST /entries/:entry/active': ['member'],
  'POST /entries/:entry/ladder': ['member'],
  'GET /versions/:version': INSIDERS,
  'GET /versions/:version/code': INSIDERS,
  'POST /versions/:version/check': INSIDERS,
  'GET /matches/:match': COURSE,
};
