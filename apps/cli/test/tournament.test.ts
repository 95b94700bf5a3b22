import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import type { Replay } from '@ludus/core';
import { createLocalPool } from '@ludus/runner';
import { matchesOf, openTournament } from '@ludus/tournament';
import { expect, test } from 'vitest';
import { eventually, finished, folder, ludus, startLudus } from '../../../tooling/test/ludus.js';

/** Drops its pieces in so many columns in turn. */
const dropper = (columns: number): string => `
let pieces = 0;
export function init() {}
export function update() {}
export function move() {
  return { rotation: 0, column: pieces++ % ${columns + 1} };
}`;

const FIELD = Object.fromEntries(
  ['ash', 'birch', 'cedar', 'elm'].map((name, index) => [`entries/${name}.js`, dropper(index)]),
);
const COMMAND = 'tournament entries -g tetris --no-sandbox --json';
const read = (...parts: string[]): string => readFileSync(path.join(...parts), 'utf8');

function replaysIn(out: string): Replay[] {
  const text = gunzipSync(readFileSync(path.join(out, 'replays.jsonl.gz'))).toString();
  return text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

test('standings are the same with one job, with many, and after a kill that tore a line', async () => {
  const cwd = folder(FIELD);
  const league = `${COMMAND} --format round-robin --deals 4`;
  const journal = path.join(cwd, 'killed', 'journal.jsonl');
  const child = startLudus(`${league} --jobs 1 --out killed`, { cwd });
  const death = finished(child);
  await eventually(() => existsSync(journal) && read(journal).split('\n').length > 4);
  child.kill('SIGKILL');
  await death;
  expect(existsSync(path.join(cwd, 'killed', 'standings.json'))).toBe(false);
  writeFileSync(journal, read(journal).slice(0, -20));
  appendFileSync(path.join(cwd, 'killed', 'replays.jsonl.gz'), 'half a replay');

  const resumed = await ludus(`${league} --jobs 2 --out killed`, { cwd });
  expect(resumed.stderr).toMatch(/Resuming, with \d+ matches/);
  const { seed, matches, standings } = resumed.json;
  expect(new Set(standings.map(({ points }: { points: number }) => points)).size).toBeGreaterThan(1);
  expect(replaysIn(path.join(cwd, 'killed'))).toHaveLength(matches);
  for (const jobs of ['1', '3']) {
    expect((await ludus(`${league} --seed ${seed} --jobs ${jobs} --out ${jobs}`, { cwd })).json).toEqual(resumed.json);
    expect(read(cwd, jobs, 'standings.csv')).toBe(read(cwd, 'killed', 'standings.csv'));
  }

  writeFileSync(path.join(cwd, 'entries', 'ash.js'), dropper(9));
  const changed = await ludus(`${COMMAND} --format round-robin --out killed`, { cwd });
  expect(changed.status).toBe(2);
  expect(changed.stderr).toMatch(/--deals was 4, and is now 1\.\n {2}Changed code: ash\./);
});

test('a royale leaves out who cannot start or opts out, hides names, and goes on after a withdrawal', async () => {
  const cwd = folder({ ...FIELD, 'entries/fir.js': 'export function (', 'out.txt': '\uFEFF# shy\r\nELM\r\n' });
  const royale = `${COMMAND} --out royale --seed s --opt-out out.txt --pseudonyms`;
  const out = path.join(cwd, 'royale');
  const dry = await ludus(`${royale} --dry-run`, { cwd });
  expect(dry.json).toMatchObject({ entrants: ['ash', 'birch', 'cedar'], matches: 4, excluded: [{ player: 'fir' }] });
  expect(dry.json.estimateMs).toBeGreaterThan(0);
  expect(existsSync(out)).toBe(false);

  const { json, stderr } = await ludus(royale, { cwd });
  expect(stderr).toContain('fir takes no part. It cannot start.');
  expect(read(out, 'site', 'index.html')).toContain(json.standings[0].name);
  expect(read(out, 'site', 'index.html')).not.toContain('birch');

  const winner = json.standings[0].player;
  const tournament = await openTournament(out, { openPool: async () => createLocalPool({ jobs: 1 }) });
  expect(tournament.current().placings?.[0]?.entrant).toBe(winner);
  await tournament.withdraw(winner, 0);
  const after = await tournament.run();
  expect(after.placings?.at(-1)?.entrant).toBe(winner);
  for (const { id, seats } of matchesOf(after))
    expect((await tournament.replay(id)).seats.map(({ player }) => player)).toEqual(seats);
  await tournament.close();
});

test.for([
  [{ 'entries/notes.txt': '' }, '', /no entrants/],
  [{ 'entries/ash.js': dropper(0) }, '', /only one entrant, ash/],
  [{ ...FIELD, 'out.txt': 'brich' }, ' --opt-out out.txt', /out.txt, line 1: no entry is from "brich"/],
] as const)('bad entries %# are refused', async ([files, more, message]) => {
  const { status, stderr } = await ludus(`${COMMAND} --out out${more}`, { cwd: folder(files) });
  expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
});

test('a client plays live, and one that does not come forfeits', async () => {
  const cwd = folder({ 'entries/notes.txt': '' });
  const child = startLudus(`${COMMAND} --out out --client here --client absent --client-wait 2`, { cwd });
  child.stderr.on('data', (text) => {
    const port = /connect to 127\.0\.0\.1:(\d+)/.exec(String(text))?.[1];
    if (port === undefined) return;
    const socket = connect(Number(port), '127.0.0.1').on('error', () => undefined);
    socket.resume().write('hello 1 here\n');
  });
  const { json } = await finished(child);
  expect(json.standings).toMatchObject([
    { player: 'here', rank: 1 },
    { player: 'absent', rank: 2 },
  ]);
  const faults = replaysIn(path.join(cwd, 'out')).flatMap(({ seats }) =>
    seats.map(({ player, fault }) => `${player} ${fault?.code}`),
  );
  expect(faults.sort()).toEqual(['absent no-client', 'absent no-client', 'here undefined', 'here undefined']);
});

test('a roster gives entrants their proper names', async () => {
  const cwd = folder({ ...FIELD, 'roster.csv': 'id,name\nash,Ash Sample\n' });
  const { json } = await ludus(`${COMMAND} --roster roster.csv --format knockout --out named`, { cwd });
  expect(json.standings.map(({ name }: { name: string }) => name).sort()).toEqual([
    'Ash Sample',
    'birch',
    'cedar',
    'elm',
  ]);
});
