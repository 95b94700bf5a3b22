import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { eventually, folder } from '../../../tooling/test/ludus.js';
import type { Database } from '../src/arena.js';
import { forgetTeam } from '../src/contests/index.js';
import { databaseFile, openDatabase } from '../src/platform/database.js';
import { addCast, ARENA, JSON_PLEASE, startArena, type Visitor } from './arena.js';
import { QUICK_SETTINGS, TELLTALE, upload } from './competition.js';
import { PRIVATE_TEXT } from './route-rows/row.js';

const CUP = { title: '<b>Cup</b>', game: 'quoridor', settings: QUICK_SETTINGS, audience: 'anyone' };
const UPLOADS = '/competitions/1/uploads';

async function openCup(settings: Parameters<typeof startArena>[0], changes: Record<string, string> = {}) {
  const site = await startArena(settings);
  const cast = addCast(site.arena);
  const instructor = site.as(cast.users.instructor);
  expect((await instructor.post(`/courses/${cast.course}/competitions`, { ...CUP, ...changes })).status).toBe(303);
  return { site, cast, instructor, member: site.as(cast.users.member) };
}

const text = async (visitor: Visitor, address: string): Promise<string> => (await visitor.get(address)).text();
const count = (db: Database, sql: string): number => db.get<{ n: number }>(`SELECT (${sql}) AS n`)?.n ?? 0;

function expectTotalsToAgree(db: Database): void {
  const matches = count(db, 'SELECT count(*) FROM matches');
  expect(count(db, 'SELECT match_count FROM competitions')).toBe(matches);
  expect(count(db, 'SELECT sum(games) FROM pairs')).toBe(matches);
  expect(count(db, 'SELECT sum(games) FROM versions')).toBe(2 * matches);
  expect(count(db, 'SELECT sum(points) FROM versions')).toBe(matches);
}

test('settings cannot read files or allow commands, and dates and invitations decide who uploads', async () => {
  const { site, cast, instructor, member } = await openCup({ background: undefined }, { audience: 'course' });
  const words = path.join(folder({ 'words.txt': 'made\nup\n' }), 'words.txt');
  for (const [changes, complaint] of [
    [{ settings: 'commands: true' }, 'line 1: the arena does not run'],
    [{ game: 'boggle', settings: `boggle:\n  words: ${words}` }, 'line 2: words names a file'],
    [{ settings: 'limits:\n  moveMs: soon' }, 'line 2: moveMs should be'],
    [{ game: 'quorridor' }, 'quoridor'],
    [{ opens: '2030-01-02', closes: '2030-01-01' }, 'open before they close'],
  ] as const) {
    const response = await instructor.post(`/courses/${cast.course}/competitions`, { ...CUP, ...changes }, JSON_PLEASE);
    expect([response.status, await response.text()]).toEqual([400, expect.stringContaining(complaint)]);
  }
  const outsider = site.as(cast.users.outsider);
  expect((await outsider.post(UPLOADS, upload())).status).toBe(403);
  await instructor.post('/competitions/1/settings', { ...CUP, audience: 'invited', institutions: '2' });
  expect((await outsider.post(UPLOADS, upload())).status).toBe(303);

  await instructor.post('/competitions/1/settings', {
    ...CUP,
    settings: 'timezone: America/New_York',
    closes: '2020-07-01T23:59',
  });
  expect(count(site.arena.db, 'SELECT closes_at FROM competitions')).toBe(Date.parse('2020-07-02T03:59Z'));
  expect(await text(instructor, '/competitions/1/settings')).toContain('2020-07-01T23:59');
  expect(await (await member.post(UPLOADS, upload())).text()).toContain('has closed');
});

test('a team is checked, joins by choice, keeps its code and printing to itself, and can be forgotten', async () => {
  const { site, cast, instructor, member } = await openCup({});
  const { db } = site.arena;
  const stranger = site.as();
  const checked = async (code: string): Promise<string> => {
    const address = (await member.post(UPLOADS, upload(code, false))).headers.get('location') ?? '';
    await eventually(() => count(db, `SELECT count(*) FROM versions WHERE status != 'checked'`) === 0, 'the check');
    return address;
  };
  const good = await checked(TELLTALE);
  expect(await text(member, good)).toContain(`thrown ${PRIVATE_TEXT}`);
  expect(await text(instructor, `${good}/code`)).toContain(PRIVATE_TEXT);
  expect(await text(member, await checked('def move(:'))).toContain('This version cannot play matches');
  expect(await (await member.get('/entries/4', JSON_PLEASE)).json()).toMatchObject({ active: 4, appears: false });
  expect((await member.post('/entries/4/active', { version: '5' })).status).toBe(400);
  expect((await member.post('/entries/4/active', { version: '3' })).status).toBe(400);
  expect(await text(stranger, '/competitions/1')).not.toMatch(/Pseudonym 1|<b>Cup/);
  expect(count(db, 'SELECT count(*) FROM matches')).toBe(0);

  await member.post('/entries/4/ladder', { appear: 'on' });
  await eventually(() => count(db, 'SELECT count(*) FROM rating_history'), 'a rating');
  expect(await text(stranger, '/competitions/1')).toContain('Pseudonym 1');
  expect(await text(stranger, '/competitions/1?by=institution')).toContain('Example North');
  expect(await text(stranger, '/entries/4')).toContain('<polyline');
  expect(await text(member, '/matches/1')).toContain(`printed ${PRIVATE_TEXT}`);
  for (const other of [undefined, cast.users.classmate, cast.users.otherInstructor, cast.users.admin]) {
    const page = await text(site.as(other), '/matches/1');
    expect([page.includes('It crashed.'), page.includes(PRIVATE_TEXT)]).toEqual([true, false]);
  }

  await member.post('/entries/4/ladder', { appear: 'off' });
  expect(await text(stranger, '/competitions/1')).not.toContain('Pseudonym 1');
  expect((await stranger.get('/matches/1', JSON_PLEASE)).status).toBe(401);
  forgetTeam(site.arena, cast.team);
  expect(count(db, 'SELECT count(*) FROM version_files') + count(db, 'SELECT count(*) FROM checks')).toBe(0);
  expectTotalsToAgree(db);
  await site.close();
}, 60_000);

test('kills during uploads and matches lose no acknowledged upload, and count no match twice', async () => {
  const cwd = folder();
  const data = path.join(cwd, 'arena-data');
  const { site, member } = await openCup({ folder: data, background: undefined });
  await site.close();
  const db = openDatabase(databaseFile(data));
  onTestFinished(() => db.close());
  async function start(): Promise<{ url: string; kill(): Promise<unknown> }> {
    const child = spawn(process.execPath, [ARENA, '--port', '0', '--jobs', '1'], {
      cwd,
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    onTestFinished(() => void child.kill('SIGKILL'));
    const exited = once(child, 'exit');
    const [said] = (await once(child.stdout, 'data')) as [Buffer];
    return { url: /http\S+/.exec(String(said))?.[0] ?? '', kill: () => (child.kill('SIGKILL'), exited) };
  }

  const first = await start();
  const acknowledged = new Map<number, string>();
  const send = async (number: number): Promise<void> => {
    const code = `${TELLTALE}# ${number}\n`;
    const headers = { cookie: member.cookie, ...JSON_PLEASE };
    const response = await fetch(first.url + UPLOADS, { method: 'POST', body: upload(code), headers });
    acknowledged.set(((await response.json()) as { version: number }).version, code);
  };
  await send(1);
  await eventually(() => count(db, `SELECT count(*) FROM versions WHERE status = 'checking'`), 'a check to begin');
  const sending = [2, 3].map(send);
  await Promise.any(sending);
  await first.kill();
  await Promise.allSettled(sending);
  expect(count(db, `SELECT count(*) FROM versions WHERE status != 'checked'`)).toBeGreaterThan(0);

  for (let round = 0; round < 2; round++) {
    const before = count(db, 'SELECT count(*) FROM matches');
    const next = await start();
    await eventually(() => count(db, 'SELECT count(*) FROM matches') > before, 'more matches');
    await next.kill();
    expectTotalsToAgree(db);
  }
  expect(acknowledged.size).toBeGreaterThanOrEqual(2);
  for (const [version, code] of acknowledged) {
    const sql =
      'SELECT status, CAST(content AS TEXT) AS code FROM versions JOIN version_files ON version_id = id WHERE id = ?';
    expect(db.get(sql, version)).toEqual({ status: 'checked', code });
  }
}, 90_000);
