// What an earlier Ludus saved must still open, and mean the same. See stored/README.md.
import { cpSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { client, gradebook } from '../../apps/arena/test/course.js';
import { syllabusOf } from '../../apps/arena/src/contests/shared.js';
import { openDatabase } from '../../apps/arena/src/platform/database.js';
import { JSON_PLEASE, startArena } from '../../apps/arena/test/arena.js';
import { parseCase } from '../../apps/cli/src/case-file.js';
import { openReplay } from '../../apps/cli/src/replay-file.js';
import { classReport } from '../../apps/viewer/dist/index.js';
import {
  folderOf,
  openCourseGame,
  parseCourse,
  readClassResults,
  readCourse,
  readCourseZip,
} from '../../packages/grading/dist/index.js';
import { openZip } from '../../packages/grading/src/download/zip.js';
import { findGames } from '../../packages/runner/dist/index.js';
import { openTournament } from '../../packages/tournament/dist/index.js';
import { folder, ludus, REPOSITORY } from './ludus.js';

const stored = (name: string): string => path.join(REPOSITORY, 'tooling/test/stored', name);

test.each([
  ['boggle', 2, [0, 65]],
  ['cablecars', 60, [53, 192]],
  ['labyrinth', 46, [0, 12]],
  ['quoridor', 16, [-8, 0]],
  ['tetris', 33, [17, 66]],
])('a replay of %s plays through the rules to the same end', async (name, moves, scores) => {
  const { game, playback } = await openReplay(stored(`replays/${name}.json`));
  expect(playback.replay.seats.map(({ player }) => player)).toEqual(['random', 'basic']);
  expect(playback.steps).toHaveLength(moves);
  const end = playback.steps.at(-1)!.state;
  expect(game.turn(end)).toBeNull();
  expect(game.standings(end)).toMatchObject([
    { rank: 2, score: scores[0] },
    { rank: 1, score: scores[1] },
  ]);
});

test('a failed case keeps its question and its trace', () => {
  expect(parseCase(readFileSync(stored('failed-case.json'), 'utf8'), 'failed-case.json')).toMatchObject({
    game: 'quoridor',
    failure: {
      message: 'neighbors() is not written yet.',
      trace: [{ file: 'player.py', line: 12, function: 'neighbors' }],
      question: { name: 'neighbors', args: [[], { column: 7, row: 6 }], expectedText: 'g7 h6 h8 i7' },
    },
  });
});

test('a course file gives the same settings', () => {
  const course = readCourse(stored('course.yaml'), ['quoridor']);
  expect(course).toMatchObject({
    game: 'quoridor',
    title: 'A made-up course',
    limits: { moveMs: 5000 },
    imports: ['numpy'],
    late: { perDay: 0.1, maxPenalty: 0.5, graceMinutes: 15 },
  });
  expect(course.stages.get(1)).toMatchObject({ cases: 2, points: 20 });
  expect(course.stages.get(3)).toMatchObject({ cases: 4, fullCredit: 0.75, noCredit: 0.25, opponent: 'random' });
  expect([course.due.get(1), course.timezone]).toEqual([
    expect.stringMatching(/^2030-01-14.23:59/),
    'America/New_York',
  ]);
  expect(course.extensions.get('wren')?.get(1)).toEqual({ days: 2 });
});

test('a course of version 2 has the same stages, cases and points', async () => {
  const { settings, files } = await readCourseZip(readFileSync(stored('course-2.zip')), 'course-2.zip');
  const quoridor = findGames(REPOSITORY).find(({ name }) => name === 'quoridor')!;
  const { stages } = await openCourseGame(parseCourse(settings, 'ludus.yaml', []), quoridor, {}, folderOf(files));
  expect(stages).toMatchObject([
    {
      number: 1,
      discountsConstants: true,
      weights: { hidden: 20 },
      rules: { forbid: ['heapq', 'PriorityQueue'] },
      written: { length: 7 },
    },
    { number: 2, stage: { title: 'Cut off' }, written: [{ isHidden: true, made: { expected: { length: 77 } } }] },
    { number: 3, opponent: { path: 'old-winner', isShared: false }, written: [{ players: 2, seat: 0 }] },
  ]);
  // A new digest would have a term's record check all its work again.
  expect(stages.map(({ digest }) => digest!.slice(0, 8))).toEqual(['0d826019', '524e934a', 'b3b9c537']);
});

test("an arena's database of version 2 still has its course's folder", async () => {
  const data = folder({ 'arena.db': gunzipSync(readFileSync(stored('arena-2.db.gz'))) });
  const site = await startArena({ folder: data, background: undefined });
  expect((await syllabusOf(site.arena, 1)).stages.map(({ stage }) => stage.title)).toEqual([
    'Paths',
    'Cut off',
    "Beat last year's winner",
  ]);
});

test('grade results give the same scores, and make a class report', () => {
  const results = readClassResults(stored('grades'))!;
  expect(results.students).toMatchObject([
    { id: 'finch', score: 20, maxScore: 20 },
    { id: 'wren', score: 0, stages: [{ result: { failures: [{ code: 'crash/not-written' }] } }] },
  ]);
  const report = classReport(results);
  for (const text of ['A made-up course', 'feedback/finch.html', 'feedback/wren.html']) expect(report).toContain(text);
});

test("a term's record is whole, and gives the same grades with nothing to check again", async () => {
  const zip = await openZip(stored('term/record.zip'), 100, (problem) => new Error(problem));
  const files = await Promise.all(zip.items.map(async ({ name, read }) => [`term/${name}`, await read(1e6)]));
  zip.close();
  const cwd = folder({ ...Object.fromEntries(files), 'ludus.yaml': readFileSync(stored('term/ludus.yaml')) });
  expect((await ludus('record verify term', { cwd })).status).toBe(0);
  const { json } = await ludus('grade --stage 2 --out term --new-secret --no-sandbox --no-similarity --json', { cwd });
  expect([json.counts.run, json.changes, json.students[0].stages[0].comments]).toMatchObject([0, [], [{ line: 12 }]]);
  const { students } = (await ludus('term term --json', { cwd })).json;
  expect(students.map(({ stages }) => stages.map(({ score, note }) => score ?? note))).toEqual([
    [20, 24],
    [0, 25],
    ['joined late', 'excused'],
  ]);
});

test('a tournament comes to the same placings from its journal, with no match left to play', async () => {
  const copy = folder();
  cpSync(stored('tournament'), copy, { recursive: true });
  const tournament = await openTournament(copy, {
    gamePackage: findGames(REPOSITORY).find(({ name }) => name === 'quoridor')!,
    openPool: () => expect.unreachable('The journal has every match.'),
  });
  expect((await tournament.run()).placings).toEqual([
    { entrant: 'finch', rank: 1, points: 3 },
    { entrant: 'robin', rank: 2, points: 2 },
    { entrant: 'wren', rank: 3, points: 1 },
  ]);
  expect(tournament.played()).toBe(6);
  expect(await tournament.replay('57fe3d184311c63ac81f')).toMatchObject({
    seed: 'stored-2-1',
    moves: [{ text: 'e2' }, { text: 'e8' }, { text: 'e3' }],
  });
  await tournament.close();
});

test("an arena's database still has its team, its upload and its match", async () => {
  const data = folder({ 'arena.db': gunzipSync(readFileSync(stored('arena.db.gz'))) });
  const member = (await startArena({ folder: data, background: undefined })).as(1);
  const json = async (address: string): Promise<unknown> => (await member.get(address, JSON_PLEASE)).json();
  expect(await json('/teams/1')).toMatchObject({
    team: { name: 'Team of member', pseudonym: 'Pseudonym 1' },
    members: [{ name: 'Name of member' }],
    entries: [{ name: 'A made-up cup' }],
  });
  expect(await json('/versions/4/code')).toMatchObject({
    files: [{ name: 'player.py', text: readFileSync(stored('tournament/entrants/1/player.py'), 'utf8') }],
  });
  expect(await (await member.get('/versions/4')).text()).toContain('no function named shortest_path');
  expect(await json('/matches/1')).toEqual({ id: 1, players: ['Pseudonym 1', 'The basic bot'], points: [0, 1] });
  expect(await (await member.get('/matches/1')).text()).toContain('pop from empty list');
});

test.each(['arena.db.gz', 'arena-2.db.gz', 'arena-3.db.gz'])('%s keeps every value of every row', async (name) => {
  const [before, after] = [0, 1].map(() => folder({ 'arena.db': gunzipSync(readFileSync(stored(name))) }));
  const Sqlite = createRequire(path.join(REPOSITORY, 'apps/arena/package.json'))('libsql');
  const old = new Sqlite(path.join(before!, 'arena.db'));
  const db = openDatabase(path.join(after!, 'arena.db'));
  const tables = old.prepare("SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'").all();
  expect(tables.length).toBeGreaterThan(15);
  for (const { name: table } of tables)
    expect(db.all(`SELECT * FROM ${table}`), table).toMatchObject(old.prepare(`SELECT * FROM ${table}`).all());
  old.close();
  db.close();
});

test("an arena's database of version 3 gives the same grades, with their history and the studio's work", async () => {
  const site = await startArena({ folder: folder({ 'arena.db': gunzipSync(readFileSync(stored('arena-3.db.gz'))) }) });
  const as = (login: string) =>
    client(site.url, site.as(site.arena.db.get('SELECT id FROM users WHERE login = ?', login).id).cookie);
  const [instructor, member] = [as('instructor'), as('member')];
  const rows = Object.values(await gradebook(instructor));
  expect(rows.map(({ stages }) => stages[0].score)).toEqual([3, 22]);
  expect((await instructor.ok('/courses/1/students/2')).history.at(-1).by).toBe('Name of instructor (instructor)');
  expect(await member.ok('/courses/1/stages/1')).toMatchObject({
    grade: { score: 22, maxScore: 25 },
    requests: [{ question: 'A made-up question.' }],
  });
  expect((await member.ok('/courses/1/studio/js/work')).work.files).toEqual({ 'player.js': '// A made-up draft.' });
});
