import { spawn } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { serve } from '../../../tooling/test/browser.js';
import { makeDownload } from '../../../tooling/test/downloads.js';
import { eventually, finished, folder, ludus, startLudus } from '../../../tooling/test/ludus.js';
import { needs } from '../../../tooling/test/needs.js';
import { example, within } from '../../../tooling/test/players.js';

// Everyone here is made up.
const SECRET = 'a-secret-for-tests';
const GOOD = example('quoridor', 'typescript');
const IDLE = 'export function init() {}\nexport function update() {}\nexport function move() {}\n';
const EMPTY_HANDED = {
  'player.js': `${IDLE}export const neighbors = () => [];\nexport const shortestPath = () => [];`,
};
/** Steps at random, so its score depends on the seeds. */
const WANDERER = {
  'player.js': `${IDLE}export const shortestPath = () => [];
    export const neighbors = (walls, { column, row }) => Math.random() < 0.5 ? [] :
      [[0, 1], [1, 0], [0, -1], [-1, 0]].map(([c, r]) => ({ column: column + c, row: row + r }));`,
};

function course(files: Record<string, string | Uint8Array> = {}, more = '', cases = 4): string {
  const stages = `stages:\n  1:\n    cases: ${cases}\n  2:\n    cases: 2\n`;
  return folder({ 'ludus.yaml': `game: quoridor\n${stages}${more}`, 'ludus.secret': SECRET, ...files });
}

async function grade(cwd: string, args: string, env = {}) {
  const run = await ludus(`grade ${args} --no-sandbox --json${args.includes('--out') ? '' : ' --out out'}`, {
    cwd,
    env,
  });
  expect(run.json.error).toBeUndefined();
  const byId = Object.fromEntries(run.json.students.map((student) => [student.id, student]));
  return {
    ...run.json,
    status: run.status,
    byId,
    scores: Object.fromEntries(run.json.students.map(({ id, score }) => [id, score])),
  };
}

const read = (cwd: string, file: string) => readFileSync(path.join(cwd, 'out', file), 'utf8');

test.for(['canvas', 'moodle', 'gradescope', 'blackboard', 'brightspace'] as const)(
  'a download from %s grades to the right students',
  async (layout) => {
    const zip = await makeDownload(layout, [
      { id: '4101', name: 'Wren Sample', files: GOOD },
      { id: '4102', name: 'Kite Example', files: EMPTY_HANDED },
    ]);
    const cwd = course();
    const { students, unmatched, status } = await grade(cwd, `${zip} --stage 1`);
    expect([status, unmatched]).toEqual([0, []]);
    const of = (name: RegExp) => students.find((student) => name.test(student.name));
    expect([of(/wren/i), of(/kite/i)]).toMatchObject([{ score: 25, maxScore: 25, late: false }, { score: 0 }]);
    const page = read(cwd, of(/kite/i).feedback);
    expect(page).toContain(of(/kite/i).stages[0].evidence.codeHash);
    expect(page).not.toMatch(new RegExp(`${SECRET}|Wren|${cwd}|${of(/wren/i).stages[0].evidence.codeHash}`));
    expect(read(cwd, 'gradebook.csv')).toMatch(/\b25\b/);
  },
);

test('scores depend on the secret and the work, and not on --jobs or the load', async () => {
  const files = Object.fromEntries([0, 1, 2, 3, 4].map((n) => [`class/s${n}.js`, `${WANDERER['player.js']}// ${n}`]));
  const cwd = course(files, '', 20);
  const failing = ({ students }) => students.map(({ score, stages }) => [score, stages[0].result.failures]);
  const first = await grade(cwd, 'class --stage 1 --jobs 1 --out a');
  const load = [0, 1].map(() =>
    spawn(process.execPath, ['-e', 'for (const end = Date.now() + 60000; Date.now() < end; );']),
  );
  const second = await grade(cwd, 'class --stage 1 --jobs 6 --out b').finally(() =>
    load.forEach((child) => child.kill()),
  );
  expect(failing(second)).toEqual(failing(first));
  writeFileSync(path.join(cwd, 'ludus.secret'), 'another');
  const refused = await ludus('grade class --stage 1 --no-sandbox --out a', { cwd });
  expect([refused.status, refused.stderr]).toEqual([2, expect.stringContaining('is not the secret')]);
  const third = await grade(cwd, 'class --stage 1 --out a --new-secret --regrade');
  expect(third.counts).toEqual({ run: 5, reused: 0 });
  expect(failing(third)).not.toEqual(failing(first));
});

test('each kind of hopeless submission gets a score and a reason, in the sandbox', async (context) => {
  needs(context, 'bwrap');
  const answers = (body: string) =>
    `${IDLE}export function neighbors() { ${body} }\nexport const shortestPath = neighbors;`;
  const cwd = course(
    {
      ...within('class/good', GOOD),
      ...within('class/wrong-game', example('cablecars', 'typescript')),
      'class/empty.js': '',
      'class/corrupt.zip': 'PK\x03\x04 and no more',
      'class/packed.rar': 'Rar!\x1a\x07\x00',
      'class/endless.js': answers('for (;;);'),
      'class/never-loads.js': 'for (;;);',
      'class/hungry.js': answers('for (const kept = []; ; ) kept.push(Buffer.alloc(2e7, 1));'),
    },
    'limits:\n  moveMs: 700\n  startMs: 1500\n  memoryMb: 64\n',
    2,
  );
  const { json, status } = await ludus('grade class --stage 1 --out out --json', { cwd });
  const reasons = Object.fromEntries(
    json.students.map(({ id, score, stages }) => [id, `${score} ${stages[0].result.failures[0]?.code}`]),
  );
  expect([status, json.sandbox]).toEqual([0, true]);
  expect(reasons).toEqual({
    good: '25 undefined',
    ...Object.fromEntries(
      ['wrong-game', 'empty', 'corrupt', 'packed'].map((id) => [id, expect.stringMatching(/^0 no-start\//)]),
    ),
    endless: expect.stringMatching(/^0 timeout/),
    'never-loads': expect.stringMatching(/^0 timeout/),
    hungry: expect.stringMatching(/^0 memory/),
  });
});

test('a missing JDK or a grade that cannot be written is never a zero', async () => {
  const cwd = course({ ...within('class/good', GOOD), ...within('class/coffee', example('quoridor', 'java')) });
  const noJava = { PATH: folder(), JAVA_HOME: undefined };
  const first = await grade(cwd, 'class --stage 1', noJava);
  expect([first.status, first.scores]).toEqual([3, { good: 25, coffee: null }]);
  expect(first.byId.coffee.stages[0].note).toMatch(/JDK|Java/);
  expect(read(cwd, 'gradebook.csv')).not.toMatch(/coffee.*\b0\b/);

  const [file] = readdirSync(path.join(cwd, 'out/graded'));
  mkdirSync(path.join(cwd, 'blocked/graded', file!, 'in-the-way'), { recursive: true });
  expect((await grade(cwd, 'class --stage 1 --out blocked', noJava)).byId.good).toMatchObject({
    status: 'not-graded',
    score: null,
  });
});

test('a kill loses no finished grade, and a second run regrades only what changed', async () => {
  const cwd = course(
    Object.fromEntries(Array.from({ length: 12 }, (_, n) => [`class/s${n}.js`, `${WANDERER['player.js']}// ${n}`])),
  );
  const ledger = path.join(cwd, 'out/graded');
  const done = () => (existsSync(ledger) ? readdirSync(ledger).filter((name) => name.endsWith('.json')).length : 0);
  const child = startLudus('grade class --stage 1 --jobs 1 --no-sandbox --out out', { cwd });
  await eventually(() => done() >= 2);
  child.kill('SIGKILL');
  await finished(child);
  const kept = done();
  expect(kept).toBeLessThan(12);
  expect((await grade(cwd, 'class --stage 1')).counts).toEqual({ run: 12 - kept, reused: kept });
  writeFileSync(path.join(cwd, 'class/s3.js'), EMPTY_HANDED['player.js']);
  expect((await grade(cwd, 'class --stage 1')).counts).toEqual({ run: 1, reused: 11 });
});

test('teams share later stages, lateness costs, and marks survive a regrade', async () => {
  const cwd = course({
    ...within('class/001', GOOD),
    ...within('class/002', EMPTY_HANDED),
    ...within('class/stranger', EMPTY_HANDED),
    'class/.DS_Store': '',
    'roster.csv': 'id,name,section\n001,Wren Sample,A\n002,Wren Sample,A\n003,=1+1,B\n004,Kite Example,B\n',
    'teams.csv': 'id,team\n001,red\n002,red\n003,red\n',
    'times.csv': 'id,submitted\n001,2026-03-03 10:00\n',
    'marks.csv': 'id,title,points,out of\n002,Style,4,5\n',
  });
  const args = 'class --roster roster.csv --teams teams.csv';
  expect((await grade(cwd, `${args} --stage 1`)).scores).toEqual({ '001': 25, '002': 0, '003': 0, '004': 0 });
  const second = await grade(cwd, `${args} --stage 2 --marks marks.csv`);
  expect(second.scores).toEqual({ '001': 25, '002': 29, '003': 25, '004': 0 });
  expect(second.byId['003'].flags).toEqual([
    expect.stringContaining('different work'),
    expect.stringContaining('not marked for Style'),
  ]);
  expect([second.byId['004'].status, second.unmatched]).toEqual([
    'missing',
    [
      expect.objectContaining({ file: '.DS_Store' }),
      expect.objectContaining({ file: expect.stringContaining('stranger') }),
    ],
  ]);
  expect(read(cwd, second.byId['003'].feedback)).not.toContain('Wren');
  expect(read(cwd, 'gradebook.csv')).toContain("'=1+1");

  const file = path.join(cwd, 'ludus.yaml');
  writeFileSync(file, `${readFileSync(file, 'utf8')}    due: 2026-03-02\ntimezone: UTC\nlate:\n  perDay: 20%\n`);
  const third = await grade(cwd, `${args} --stage 2 --times times.csv`);
  expect([third.scores, third.byId['001'].late, third.counts.run]).toEqual([
    { '001': 20, '002': 24, '003': 20, '004': 0 },
    true,
    0,
  ]);

  await ludus('view out --export report.html', { cwd });
  expect(readFileSync(path.join(cwd, 'report.html'), 'utf8')).not.toMatch(/<a href="(?!#|https:)/);
  const [link] = (await serve('view out', { cwd })).links;
  const status = async (name: string) => (await fetch(link + name)).status;
  expect(await Promise.all(['', third.byId['001'].feedback, 'gradebook.csv'].map(status))).toEqual([200, 200, 404]);
});

test('the summary names those whose work could not be started', async () => {
  const cwd = course({ 'class/packed.rar': 'Rar!\x1a\x07\x00', ...within('class/wrong', EMPTY_HANDED) });
  const { stdout } = await ludus('grade class --stage 1 --no-sandbox --out out', { cwd });
  expect(stdout).toMatch(/Could not be started \(1\)\n {2}packed: .*rar/i);
});

test('without a sandbox it says how to get one, and results may not lie among the work', async () => {
  const cwd = course(within('class/good', GOOD));
  expect(await ludus('grade class --out out', { cwd, env: { PATH: folder() } })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--no-sandbox'),
  });
  expect(await ludus('grade class --out class/out --no-sandbox', { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('lies within'),
  });
});
