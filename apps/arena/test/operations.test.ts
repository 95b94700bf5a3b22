import { spawn } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { eventually, finished, folder } from '../../../tooling/test/ludus.js';
import type { Database } from '../src/arena.js';
import { backUp, restore } from '../src/platform/backup.js';
import { databaseFile, openDatabase } from '../src/platform/database.js';
import { platformRoutes } from '../src/platform/index.js';
import { addCast, ARENA, JSON_PLEASE, startArena } from './arena.js';

const start = (data: string) => startArena({ folder: data, routes: platformRoutes(() => []), background: undefined });

function run(cwd: string, ...args: string[]) {
  const child = spawn(process.execPath, [ARENA, ...args], {
    cwd,
    env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined },
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  return child;
}

function contents(db: Database): unknown {
  const tables = db.all<{ name: string }>("SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY name");
  return tables.map(({ name }) => [name, db.all(`SELECT * FROM "${name}"`)]);
}

test('it starts in an empty folder, prints a link that the log never holds, and stops cleanly', async () => {
  const child = run(folder(), '--port', '0');
  const done = finished(child);
  let printed = '';
  child.stdout.on('data', (text) => (printed += text));
  await eventually(() => child.exitCode !== null || /join\/\S+\n/.test(printed));
  const [link = '', origin, token] = /(http:\S+)\/join\/(\S+)/.exec(printed) ?? expect.fail((await done).stderr);
  expect((await fetch(link)).status).toBe(200);
  expect(await (await fetch(`${origin}/health`)).json()).toMatchObject({ status: 'ok' });
  child.kill('SIGTERM');
  const { status, stderr } = await done;
  expect(stderr).not.toContain(token);
  const lines = stderr
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as object);
  expect(lines).toContainEqual(expect.objectContaining({ route: '/join/:token', status: 200 }));
  // Windows has no signal that a process can catch.
  if (process.platform !== 'win32') expect(status).toBe(0);
});

test('a backup of a running arena restores whole, and not over a running one', async () => {
  const home = folder();
  const site = await start(path.join(home, 'arena-data'));
  const { db } = site.arena;
  const admin = site.as(addCast(site.arena).users.admin);
  const before = contents(db);
  expect(await finished(run(home, 'backup', "monday's.db"))).toMatchObject({ status: 0, stderr: '' });
  const { file } = (await (await admin.post('/admin/backup', {}, JSON_PLEASE)).json()) as { file: string };
  db.run('DELETE FROM users');
  await expect(restore(site.folder, file)).rejects.toThrow('already running');
  await expect(backUp(site.folder, file)).rejects.toThrow('exists already');
  await site.close();

  expect((await finished(run(home, 'restore', "monday's.db"))).stdout).toContain('before-restore');
  const elsewhere = folder();
  await restore(elsewhere, file);
  for (const data of [site.folder, elsewhere]) {
    const restored = openDatabase(databaseFile(data));
    expect(contents(restored)).toEqual(before);
    restored.close();
  }
});

test('a newer, damaged or foreign file is refused, and nothing is changed', async () => {
  const [data, other] = [folder(), folder({ 'empty.db': '', 'notes.txt': 'These are notes. '.repeat(20) })];
  openDatabase(databaseFile(data)).close();
  const before = readFileSync(databaseFile(data));
  writeFileSync(path.join(other, 'cut.db'), before.subarray(0, before.length / 2));
  const newer = openDatabase(databaseFile(other));
  newer.run('PRAGMA user_version = 999');
  newer.close();

  await expect(start(other)).rejects.toThrow('written by a newer Ludus Arena');
  const causes = {
    'arena.db': 'newer',
    'empty.db': 'is empty',
    'notes.txt': 'not an arena',
    'cut.db': 'damaged',
    none: 'no file',
  };
  for (const [name, cause] of Object.entries(causes))
    await expect(restore(data, path.join(other, name))).rejects.toThrow(cause);
  expect(readFileSync(databaseFile(data)).equals(before)).toBe(true);
});

test('a transaction that fails is undone, also inside another', () => {
  const db = openDatabase(databaseFile(folder()));
  const add = (name: string) => db.run('INSERT INTO institutions (name) VALUES (?)', name);
  db.transaction(() => {
    add('kept');
    expect(() => db.transaction(() => [add('undone'), add('kept')])).toThrow('UNIQUE');
  });
  expect(db.all('SELECT name FROM institutions')).toEqual([{ name: 'kept' }]);
  expect(db.get('SELECT 7 / ? AS whole', 2)).toEqual({ whole: 3 });
  db.close();
});
