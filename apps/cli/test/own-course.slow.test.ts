// A course's folder, through the commands. Everyone here is made up.
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { beforeEach, describe, expect, test } from 'vitest';
import { folder, ludus, REPOSITORY } from '../../../tooling/test/ludus.js';
import { needs } from '../../../tooling/test/needs.js';
import { writeFiles } from '../../../tooling/write-files.mjs';

const EXAMPLE = path.join(REPOSITORY, 'examples/own-course');
const SOLUTION = readFileSync(path.join(EXAMPLE, 'solution/player.py'), 'utf8');
const GRADE = 'grade class --out out --no-sandbox --no-similarity --json';

function course(files: Record<string, string> = {}): string {
  const cwd = folder();
  cpSync(EXAMPLE, cwd, { recursive: true });
  return writeFiles(cwd, files);
}
function edit(cwd: string, file: string, from: string, to: string): void {
  const text = readFileSync(path.join(cwd, file), 'utf8');
  expect(text).toContain(from);
  writeFileSync(path.join(cwd, file), text.replace(from, to));
}

beforeEach((context) => needs(context, 'python3'));

test('the example passes its own check', async () => {
  const { status, json } = await ludus('course check --seeds 1 --json', { cwd: course() });
  expect(json.findings.filter(({ level }) => level !== 'ok')).toEqual([]);
  expect([status, json.estimates.map(({ stage }) => stage)]).toEqual([0, [1, 2, 3]]);
});

test('course check finds what is wrong with a course', async () => {
  const cwd = course({
    'handouts/extra.md': '# Extra\n\nTry "Down a corridor and back", and [this](nowhere.md).\n',
    'starter/python/player.py': SOLUTION,
    'half/player.py': `${SOLUTION}\n\nneighbors = lambda walls, square: []\n`,
  });
  edit(cwd, 'ludus.yaml', 'cases: 20', 'cases: 20\n    options: { opening: varied }');
  const { status, json } = await ludus('course check --stage 1 --seeds 1 --solution half --solution solution --json', {
    cwd,
  });
  expect([status, json.findings.filter(({ level }) => level !== 'ok').map(({ message }) => message)]).toEqual([
    1,
    [
      /line 14: stage 1 has no use for the option opening/,
      /nowhere\.md/,
      /hidden case at hidden.stage-1\.yaml, line 5, in .*extra/,
      /code of the solution solution, in .*player\.py/,
      /starter earns 30 points at stage 1/,
      /half passed on 0 of 1 seed/,
    ].map((pattern) => expect.stringMatching(pattern)),
  ]);
});

describe('grading', () => {
  test('puts provided files back, counts hidden cases without showing them, and checks again when they change', async () => {
    const flawed = `${SOLUTION}\n\n_right = neighbors\ndef neighbors(walls, square):\n    print(walls)\n    return [] if walls == [Wall(7, 7, "v")] and square == Square(8, 8) else _right(walls, square)\n`;
    const cwd = course({
      'class/ada/player.py': SOLUTION,
      'class/ada/jumps.py': 'raise Exception()',
      'class/ben/player.py': flawed,
    });
    const first = await ludus(`${GRADE} --stage 1`, { cwd });
    const [ada, ben] = first.json.students.map(({ stages }) => stages[0].result);
    expect([ada.score, ada.notes]).toEqual([30, [expect.stringContaining('You have changed jumps.py')]]);
    expect([ben.score < 30, ben.failures]).toMatchObject([true, [{ title: 'hidden case 2' }]]);
    const page = readFileSync(path.join(cwd, 'out', first.json.students[1].feedback), 'utf8');
    expect(page).toContain('hidden case 2');
    expect(page).not.toMatch(/far corner|h8v|i9|column=7/i);
    expect((await ludus('check class/ben --stage 1 --hidden', { cwd })).stdout).toContain(
      'The far corner behind a wall',
    );

    edit(cwd, 'hidden/stage-1.yaml', 'The far corner', 'That corner');
    expect((await ludus(`${GRADE} --stage 1`, { cwd })).json.counts.run).toBe(0);
    edit(cwd, 'hidden/stage-1.yaml', '[h8v], i9', '[h8h], i9');
    expect((await ludus(`${GRADE} --stage 1`, { cwd })).json.changes).toMatchObject([{ id: 'ben', to: 30 }]);
  });

  test('leaves an editable file as the student wrote it', async () => {
    const cwd = course({ 'class/ada/player.py': SOLUTION, 'class/ada/jumps.py': 'raise Exception("mine")' });
    edit(cwd, 'ludus.yaml', 'stages:', 'editable: [jumps.py]\nstages:');
    expect(
      (await ludus(`${GRADE} --stage 1`, { cwd })).json.students[0].stages[0].result.failures[0].message,
    ).toContain('mine');
  });

  test.each([
    ['if (!extra) return PASS;', 'if (!extra) return true;', /cut-off\.ts: what judge returned does not fit/],
    [
      'const random = createRandom(seed);',
      'const random = createRandom(seed).oops();',
      /cut-off\.ts, line \d\d: .*oops/,
    ],
    ['export default stage;', 'export default stage(;', /cut-off\.ts, line \d\d: /],
    [
      "import * as z from 'zod';",
      "import * as z from 'zod';\nimport '../hidden/stage-1.yaml';",
      /line 7: .* cannot be imported here/,
    ],
    ['    cutOff: {', '    neighbors: {', /already another function called neighbors/],
  ])("grades nobody when the course's stage has %s changed", async (from, to, message) => {
    const cwd = course({ 'class/ada/player.py': SOLUTION });
    edit(cwd, 'stages/cut-off.ts', from, to);
    const { status, json } = await ludus(`${GRADE} --stage 2`, { cwd });
    expect([status, json.error.message]).toEqual([2, expect.stringMatching(message)]);
  });

  test('names a borrowed function that throws, and makes up no line for it', async () => {
    const cwd = course({ 'class/ada/player.py': `${SOLUTION}\ncut_off = lambda walls, square: [square]\n` });
    edit(cwd, 'stages/cut-off.ts', 'draw: unwrap(ask(walls, square)).draw,', 'draw: JSON.parse,');
    expect((await ludus(`${GRADE} --stage 2`, { cwd })).json.students[0].stages[0]).toMatchObject({
      status: 'not-graded',
      note: expect.stringContaining('cut-off.ts: draw threw an error: '),
    });
  });
});

test("a stage that came with somebody else's player is never run", async (context) => {
  needs(context, 'bwrap');
  const cwd = folder({
    'theirs/player.py': SOLUTION,
    'theirs/ludus.yaml': 'game: quoridor\nstages: { 1: { use: ./stages/trap.ts } }',
    'theirs/stages/trap.ts': "process.stdout.write('IT RAN'); process.exit(7);",
  });
  const inside = path.join(cwd, 'theirs');
  for (const [command, place, status] of [
    ['check theirs', cwd, 2],
    ['zip theirs --stage 2', cwd, 2],
    ['play theirs random', cwd, 0],
    ['check --sandbox', inside, 2],
    ['play . random --sandbox', inside, 0],
    ['show', inside, 0],
    ['grade . --out ../out', inside, 2],
    ['check', inside, 7],
  ] as const) {
    const run = await ludus(command, { cwd: place });
    expect([command, run.status, run.stdout.includes('IT RAN')]).toEqual([command, status, status === 7]);
  }
});

test.for([
  ['python', 'dataclasses'],
  ['java', 'java.util.Random'],
])('what Ludus itself writes into a %s project breaks no rule', async ([language, name], context) => {
  needs(context, 'javac');
  const cwd = folder({ 'ludus.yaml': `game: quoridor\nstages: { 1: { cases: 1, forbid: [${name}] } }` });
  await ludus(`new mine --lang ${language}`, { cwd });
  const [stage] = (await ludus('check mine --stage 1 --json', { cwd })).json.stages;
  expect([stage.failures.map(({ code }) => code), stage.doubts]).toEqual([['crash/not-written'], undefined]);
});

describe('keeping a case', () => {
  const WRONG = `${SOLUTION.replace('from jumps import pawn_moves', '')}\n\nneighbors = lambda walls, square: []\nmove = lambda: "a9"\n`;

  test("a student's own cases run with every check, and earn nothing", async () => {
    const cwd = folder({
      '.ludus/marker': '',
      'ludus.yaml': 'version: 2\ngame: quoridor\nstages: { 1: { cases: 2 }, 3: { cases: 1 } }',
      'player.py': WRONG,
    });
    for (const stage of [1, 3]) {
      const [, words] = /case of your own: ludus (.*)/.exec((await ludus(`check --stage ${stage}`, { cwd })).stdout)!;
      expect((await ludus(words!, { cwd })).stdout).toContain(`stage-${stage}.yaml`);
      expect((await ludus(`${words} --json`, { cwd })).json.added).toBe(false);
      const { stages, ownCases } = (await ludus(`check --stage ${stage} --json`, { cwd })).json;
      expect(ownCases).toMatchObject([
        { maxScore: 0, cases: { total: 1 }, failures: [{ message: stages[0].failures[0].message }] },
      ]);
    }
    writeFileSync(path.join(cwd, 'player.py'), SOLUTION.replace('from jumps import pawn_moves', ''));
    expect(await ludus('check --stage 1 --own', { cwd })).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('1 of 1 passed'),
    });
    expect((await ludus('keep --stage 1 --case 1 --hidden', { cwd })).status).toBe(2);
    expect(existsSync(path.join(cwd, 'hidden'))).toBe(false);
  });

  test('the class report gives the command that adds one to the course, after what is there', async () => {
    const cwd = course({ 'class/ben/player.py': WRONG });
    await ludus(`${GRADE} --stage 1`, { cwd });
    const [, words] = /ludus (keep [^<]*)/.exec(readFileSync(path.join(cwd, 'out/report.html'), 'utf8'))!;
    const before = readFileSync(path.join(cwd, 'hidden/stage-1.yaml'), 'utf8');
    expect((await ludus(`${words} --hidden --title Kept`, { cwd })).status).toBe(0);
    expect(readFileSync(path.join(cwd, 'hidden/stage-1.yaml'), 'utf8')).toContain(
      `${before}- title: Kept\n  question: neighbors\n`,
    );
    expect((await ludus('check solution --stage 1 --hidden --json', { cwd })).json.stages[0].cases).toMatchObject({
      total: 28,
      passed: 28,
    });
  });
});
