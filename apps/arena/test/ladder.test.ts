import { at, createRandom, type Replay } from '@ludus/core';
import { expect, test } from 'vitest';
import { nextPairing } from '../src/contests/pairing.js';
import { chanceOfWinning, recordMatch, updateRatings } from '../src/contests/ratings.js';
import { addCast, startArena } from './arena.js';

test('a simulated ladder places newcomers first, finds the true order, holds its landmarks and comes to rest', async () => {
  const site = await startArena({ background: undefined });
  const { arena } = site;
  const { db } = arena;
  db.run('PRAGMA synchronous = OFF');
  const cast = addCast(arena);
  await site.as(cast.users.instructor).post(`/courses/${cast.course}/competitions`, { title: 'Cup', game: 'quoridor' });
  // By version, from 1: the three bots, and then the teams.
  const strengths = [1100, 1500, 1800, 1250, 1900, 1550];
  const random = createRandom('ladder');
  const ratings = (): number[] =>
    db.all<{ rating: number }>('SELECT rating FROM versions ORDER BY id').map(({ rating }) => rating);
  const next = (): ReturnType<typeof nextPairing> => nextPairing(arena, 1, new Set());
  function join(team: number): void {
    const entry = db.run('INSERT INTO entries (competition_id, team_id, appears) VALUES (1, ?, 1)', team).id;
    const version = db.run('INSERT INTO versions (entry_id, number, uploaded_at) VALUES (?, 1, 0)', entry).id;
    db.run('UPDATE entries SET active_version = ? WHERE id = ?', version, entry);
  }
  let games = 0;
  async function playUntilRest(): Promise<void> {
    for (let pairing = next(); pairing; pairing = next()) {
      const [a, b] = [pairing.players[0].version, pairing.players[1].version];
      const won = random.float() < chanceOfWinning(at(strengths, a - 1) - at(strengths, b - 1));
      const replay = { seed: String(++games), seats: [{ rank: won ? 1 : 2 }, { rank: won ? 2 : 1 }] } as Replay;
      // The second time must change nothing.
      for (let time = 0; time < 2; time++) recordMatch(arena, { competition: 1, seats: [a, b], replay });
      await updateRatings(arena, 1);
      expect(games).toBeLessThan(700);
    }
  }

  expect(next()).toBeUndefined();
  join(cast.team);
  join(cast.classmateTeam);
  await playUntilRest();
  const landmarks = ratings().slice(0, 3);
  join(cast.outsiderTeam);
  expect(next()).toMatchObject({ isPlacement: true, players: [{ version: 6 }, { bot: 'basic' }] });
  await playUntilRest();
  expect(ratings().slice(0, 3)).toEqual(landmarks);
  expect(landmarks[1]).toBe(1500);
  for (const index of [3, 4, 5]) expect(Math.abs(at(ratings(), index) - at(strengths, index))).toBeLessThan(150);
  expect(db.get('SELECT match_count AS games FROM competitions')).toEqual({ games });
  const gamesOf = (a: number, b: number): number =>
    db.get<{ games: number }>('SELECT games FROM pairs WHERE a = ? AND b = ?', a, b)?.games ?? 0;
  expect(gamesOf(3, 5)).toBeGreaterThan(3 * gamesOf(1, 5));

  // So many retired versions are rated on another thread.
  for (let number = 2; number < 70; number++) {
    const { id } = db.run('INSERT INTO versions (entry_id, number, uploaded_at) VALUES (4, ?, 0)', number);
    recordMatch(arena, {
      competition: 1,
      seats: [id, 3],
      replay: { seed: '1', seats: [{ rank: 1 }, { rank: 2 }] } as Replay,
    });
  }
  await updateRatings(arena, 1);
  expect(ratings().slice(0, 3)).toEqual(landmarks);
  expect(ratings().at(-1)).toBeGreaterThan(at(landmarks, 2));
}, 60_000);

test('a stronger bot joins the ladder, is rated by playing strong, and can be taken off', async () => {
  const site = await startArena({ background: undefined });
  const { arena } = site;
  const cast = addCast(arena);
  const instructor = site.as(cast.users.instructor);
  const open = (game: string, bot: string) => instructor.post('/courses/1/competitions', { title: 'Cup', game, bot });
  expect([(await open('boggle', 'strong:4')).status, (await open('quoridor', 'basic')).status]).toEqual([400, 400]);
  await open('quoridor', 'strong:4');
  const entry = arena.db.run('INSERT INTO entries (competition_id, team_id, appears) VALUES (1, ?, 1)', cast.team).id;
  const version = arena.db.run('INSERT INTO versions (entry_id, number, uploaded_at) VALUES (?, 1, 0)', entry).id;
  arena.db.run('UPDATE entries SET active_version = ? WHERE id = ?', version, entry);
  const pairing = nextPairing(arena, 1, new Set([1, 3, version]));
  expect(pairing?.players.map(({ bot }) => bot)).toEqual(['strong:4', 'strong']);
  expect(await (await instructor.get('/competitions/1/settings')).text()).toContain('value="strong:4"');
  await instructor.post('/competitions/1/settings', { title: 'Cup' });
  expect(nextPairing(arena, 1, new Set([1, 3, version]))).toBeUndefined();
});
