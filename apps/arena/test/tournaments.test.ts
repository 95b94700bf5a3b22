import { expect, test } from 'vitest';
import { eventually, folder, ludus } from '../../../tooling/test/ludus.js';
import { needs } from '../../../tooling/test/needs.js';
import { example } from '../../../tooling/test/players.js';
import { startSession } from '../src/platform/sessions.js';
import { runningTournament } from '../src/tournaments/running-tournament.js';
import { tournamentRow } from '../src/tournaments/store.js';
import { addCast, JSON_PLEASE, startArena } from './arena.js';

const SETTINGS = 'stages:\n  1: { cases: 2 }\n  2: { cases: 1 }\n  3: { cases: 1 }\n  4: { cases: 1 }\n';
const LEAKY = `export function init() { console.log('private-words'); }
export function update() {}
export function move() { throw new Error('private-words'); }`;

test('teams submit from the command line, and their tournament keeps its secrets and outlives a restart', async (context) => {
  needs(context, 'bwrap');
  const site = await startArena();
  const { db } = site.arena;
  const { users, course } = addCast(site.arena);
  const sql = `INSERT INTO competitions (course_id, title, game, settings, audience) VALUES (?, 'Cup', 'quoridor', ?, 'anyone')`;
  const competition = `/competitions/${db.run(sql, course, SETTINGS).id}`;

  const XDG_CONFIG_HOME = folder();
  const submit = (cwd: string, LUDUS_TOKEN: string | undefined, to = ` --to ${site.url}${competition}`) =>
    ludus(`submit -g quoridor${to}`, { cwd, env: { XDG_CONFIG_HOME, LUDUS_TOKEN } });
  const tokenOf = (user: number) => startSession(site.arena, user, 'command');
  const [good, leaky] = [folder(example('quoridor', 'typescript')), folder({ 'player.js': LEAKY })];
  expect(await submit(good, undefined)).toMatchObject({ status: 2, stderr: expect.stringContaining('/account') });
  expect(await submit(good, 'wrong')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('does not know that token'),
  });
  expect(await submit(good, tokenOf(users.member))).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/PASS +Stage 4/),
  });
  await submit(leaky, tokenOf(users.outsider));
  expect(await submit(leaky, tokenOf(users.outsider), '')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('Start here'),
  });

  db.run('UPDATE entries SET appears = 1');
  const host = site.as(users.instructor);
  const schedule = async (starts: string) =>
    (await host.post(`${competition}/tournaments`, { title: 'Final day', deals: '1', starts })).headers.get(
      'location',
    )!;
  const [later, now] = [await schedule('2999-01-01T10:00'), await schedule('')];
  const read = async (visitor: typeof host, path = now) => (await visitor.get(path, JSON_PLEASE)).json();
  await eventually(async () => !['scheduled', 'playing'].includes((await read(host)).status));
  const { standings } = await read(host);
  expect(standings).toMatchObject([
    { rank: 1, name: 'Pseudonym 1', institution: 'Example North' },
    { rank: 2, name: 'Pseudonym 3', institution: 'Example South' },
  ]);
  expect(await read(site.as())).toEqual({ title: 'Final day', status: 'over' });
  expect((await read(host, later)).status).toBe('scheduled');
  expect([(await host.post(`${later}/cancel`)).status, (await host.post(`${now}/cancel`)).status]).toEqual([303, 400]);
  await host.post(`${now}/reveal`);
  const id = Number(now.split('/').at(-1));
  const unversioned = { round: 0, shown: 0, phase: 'round', table: 0, move: 0, speed: 4 };
  db.run('UPDATE tournaments SET bookmark = ? WHERE id = ?', JSON.stringify(unversioned), id);
  await site.close();

  const reopened = await startArena({ folder: site.folder, background: undefined });
  const { presentation } = await runningTournament(reopened.arena, id);
  expect(presentation.presenterState().speed).toBe(4);
  await presentation.obey({ type: 'speed', speed: 2 });
  const bookmark = tournamentRow(reopened.arena, id)?.bookmark ?? '';
  expect(JSON.parse(bookmark)).toEqual({
    format: 'ludus-arena-bookmark',
    version: 1,
    ...unversioned,
    speed: 2,
    unseen: 0,
  });

  await presentation.obey({ type: 'withdraw', entrant: '1' });
  expect(presentation.presenterState().notice).toContain('have been published, and stand');

  const stranger = reopened.as();
  expect((await read(stranger)).standings).toEqual(standings);
  const [match] = /\/tournaments\/\d+\/matches\/\w+/.exec(await (await stranger.get(now)).text())!;
  const page = await (await stranger.get(match)).text();
  expect(page).toContain('It crashed.');
  expect(page).not.toMatch(/private-words|Team of/);
});
