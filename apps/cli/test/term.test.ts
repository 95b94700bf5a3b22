// The commands of a term, with real players. What decides each grade is tested in the grading package.
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { folder, ludus, REPOSITORY } from '../../../tooling/test/ludus.js';
import { needs } from '../../../tooling/test/needs.js';
import { example, within } from '../../../tooling/test/players.js';

// Everyone here is made up.
const GOOD = example('quoridor', 'typescript');
const COURSE =
  'game: quoridor\ntimezone: UTC\nlate: { perDay: 10% }\nstages:\n  1: { cases: 2, due: 2020-01-10 }\n  2: { cases: 1, due: 2020-02-10 }\n';
const course = (files = {}) => folder({ 'ludus.yaml': COURSE, 'ludus.secret': 'a-secret-for-tests', ...files });

test('a term goes from its downloads to its total and its tournament, and says each change', async () => {
  const cwd = course({
    ...within('one/ada', GOOD),
    ...within('late/ben', GOOD),
    ...within('two/ada', GOOD),
    ...within('two/cy', GOOD),
    'roster.csv': 'id,name,section\nada,Ada Park,A\nben,Ben Quill,A\ncy,Cy Hall,B\n',
    'days.csv': 'student,days late\nben,2\n',
    'teams.csv': 'student,team\nada,Otters\nben,Otters\n',
  });
  const run = (args: string) => ludus(args, { cwd });
  const grade = (args: string) => run(`grade ${args} --out out --no-sandbox --no-similarity`);
  expect([(await grade('one --stage 1 --dry-run')).status, existsSync(path.join(cwd, 'out'))]).toEqual([0, false]);
  await grade('one --stage 1 --roster roster.csv');
  expect((await grade('late --stage 1 --times days.csv')).stdout).toContain(
    'Ben Quill (ben), stage 1: from 0 to 20; new work (late), a new time (days.csv)',
  );
  await grade('two --stage 2 --teams teams.csv');
  expect((await run('term out')).stdout).toMatch(/ben +Ben Quill +20 +25 +45 +50\n[^]*\nA +2 +0 +2 +95\.0% \(/);
  expect(readFileSync(path.join(cwd, 'out/term.csv'), 'utf8')).toContain('cy,Cy Hall,B,0,25,,,25,50,');
  expect((await run('record history out ben')).stdout).toMatch(
    /1 +0 of 25 +nothing handed in\n.* 1 +20 of 25 +new work/,
  );
  expect((await run('record list out')).stdout).toMatch(/download +late +1 hand-in/);
  expect((await run('tournament out --out cup --no-sandbox --dry-run --json')).json.entrants).toEqual([
    'ada+ben',
    'cy',
  ]);

  expect((await run('record verify out')).status).toBe(0);
  writeFileSync(path.join(cwd, 'out/graded', readdirSync(path.join(cwd, 'out/graded'))[0]!), '');
  expect(await run('record verify out')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('Grade its stage again'),
  });
  expect(await run('record purge out --all')).toMatchObject({ status: 2, stderr: expect.stringContaining('--yes') });
  await run('record purge out --all --yes');
  expect(readdirSync(path.join(cwd, 'out'))).toEqual([]);
});

test("the command on a feedback page repeats its case on the work as it was graded, with Canvas's renamed files", async (context) => {
  needs(context, 'python3');
  const cwd = course({
    'dl/parkada_4101_3_maze-2.py': 'def neighbors(walls, square): return []\ndef shortest_path(*args): return []\n',
    'dl/parkada_4101_4_player-1.py': 'from maze import *\n',
  });
  const [{ feedback, stages }] = (
    await ludus('grade dl --stage 1 --out out --no-sandbox --no-similarity --json', { cwd })
  ).json.students;
  const [, command] = /<pre class="command">ludus (check[^<]*)/.exec(
    readFileSync(path.join(cwd, 'out', feedback), 'utf8'),
  )!;
  const again = await ludus(command!, { cwd: path.join(cwd, 'out/work/stage-1/4101') });
  expect([again.status, again.stdout]).toEqual([1, expect.stringContaining(stages[0].result.failures[0].message)]);
});

test('a results folder of Ludus 0.1 goes on as a record, and can be merged into another', async () => {
  const cwd = course(within('late/robin', GOOD));
  for (const name of ['old', 'other'])
    cpSync(path.join(REPOSITORY, 'tooling/test/stored/grades'), path.join(cwd, name), { recursive: true });
  const { json } = await ludus('grade late --stage 1 --out old --no-sandbox --no-similarity --json', { cwd });
  const scores = ({ students }) => students.map(({ id, score, maxScore }) => `${id} ${score}/${maxScore}`);
  expect([scores(json), json.changes.map(({ id }) => id)]).toEqual([
    ['finch 20/20', 'wren 0/20', 'robin 25/25'],
    ['robin'],
  ]);
  await ludus('record merge new other', { cwd });
  expect([scores((await ludus('term new --json', { cwd })).json), readdirSync(path.join(cwd, 'other'))]).toEqual([
    ['finch 20/20', 'wren 0/20'],
    ['results.json'],
  ]);
});
