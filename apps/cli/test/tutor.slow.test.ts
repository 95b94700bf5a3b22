// One diagnosis, wherever people meet it; and what needs a real player to show.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { expectClean, openPage, serve } from '../../../tooling/test/browser.js';
import { folder, ludus } from '../../../tooling/test/ludus.js';
import { needs } from '../../../tooling/test/needs.js';
import { plant, type Edit } from '../../../tooling/test/planted.js';
import { example, within } from '../../../tooling/test/players.js';

const IDENTITY: Edit = ['Board.java', 'wall.orientation().equals("h")) {', 'wall.orientation() == "h") {'];
const NO_PRESETS: Edit = ['table.ts', 'new Board(setup.walls)', 'new Board([])'];

async function stageOf(language: string, edits: Edit[], stage = 1, course = '') {
  const cwd = folder({ ...plant('quoridor', language, edits), 'ludus.yaml': `version: 2\ngame: quoridor\n${course}` });
  return (await ludus(`check --stage ${stage} --json`, { cwd })).json.stages[0];
}

test.for([
  ['line', { cause: 'string-identity', file: 'Board.java', source: 'if (wall.orientation() == "h") {' }],
  ['cause', { cause: 'string-identity', file: undefined, source: undefined }],
  ['symptom', { cause: undefined, file: undefined, source: undefined }],
])('a course tells the %s', async ([level, told], context) => {
  needs(context, 'javac');
  const { score, failures } = await stageOf('java', [IDENTITY], 1, `tutor: ${level}`);
  const { cause, file, source } = failures[0].diagnosis ?? {};
  expect([score, { cause, file, source }]).toEqual([4, told]);
});

describe('in Python', () => {
  test("a crash shows its variables in the game's notation", async (context) => {
    needs(context, 'python3');
    const edit: Edit = ['player.py', 'Board(walls).neighbors[square]', '[square] * (1 // len(walls))'];
    const { failures } = await stageOf('python', [edit]);
    expect(failures[0].variables).toEqual([
      { name: 'square', value: expect.stringMatching(/^[a-i][1-9]$/) },
      { name: 'walls', value: 'an empty list' },
    ]);
  });

  test('a hang names its loop, in the same words every time', async (context) => {
    needs(context, 'python3');
    const edit: Edit = ['board.py', 'if neighbor not in came_from:', 'if neighbor != square:'];
    const stuck: Edit = ['board.py', 'if square in ends:', 'if square is None:'];
    const run = async () =>
      (await stageOf('python', [edit, stuck], 1, 'limits: { moveMs: 600 }\nstages: { 1: { only: [shortestPath] } }'))
        .failures[0];
    const [first, second] = [await run(), await run()];
    expect(first.trace[0].source).toBe('while queue:');
    expect(first.variables[0].name).toBe('queue');
    expect(second).toEqual(first);
  });

  test('a search that marks too late passes, with a note that names the line', async (context) => {
    needs(context, 'python3');
    const { passed, notes } = await stageOf('python', [
      ['board.py', '        queue = deque([start])\n', '        done = set()\n        queue = deque([start])\n'],
      [
        'board.py',
        '            if square in ends:\n',
        '            done.add(square)\n            if square in ends:\n',
      ],
      ['board.py', 'if neighbor not in came_from:', 'if neighbor not in done:'],
    ]);
    expect([passed, notes]).toEqual([true, [expect.stringMatching(/ran [\d,]{6,} times[^]*See board\.py:\d+/)]]);
  });
});

test('the viewer opens a failed game at its first wrong position, with the cause', async (context) => {
  const cwd = folder(plant('quoridor', 'typescript', [NO_PRESETS]));
  const { stdout } = await ludus('check -g quoridor --stage 3', { cwd });
  const file = /ludus view (\S+)/.exec(stdout)![1];
  expect((await ludus(`show ${file}`, { cwd })).status).toBe(0);
  const page = await openPage(context, (await serve(`view ${file}`, { cwd })).links[0]);
  expect(await page.locator('.cause').innerText()).toContain(/The cause: (.*)/.exec(stdout)![1]);
  expect(await page.locator('.boards figcaption').allInnerTexts()).toEqual(['Your position', "The referee's"]);
  await expectClean(page);
});

test('the viewer plots a lost game, and a click on the plot goes to that move', async (context) => {
  const cwd = folder(plant('quoridor', 'typescript', [['player.ts', '+ Math.random()', '+ 900 * Math.random()']]));
  const { stdout } = await ludus('check -g quoridor --stage 4', { cwd });
  const page = await openPage(context, (await serve(`view ${/ludus view (\S+)/.exec(stdout)![1]}`, { cwd })).links[0]);
  const turn = Number(/at move (\d+), where you played/.exec(stdout)![1]);
  expect(await page.getByRole('slider').inputValue()).toBe(String(turn - 1));
  await page.locator('.lead-plot svg').click({ position: { x: 2, y: 20 } });
  await expect.poll(() => page.getByRole('slider').inputValue()).toBe('0');
  await expectClean(page);
});

test.for(['line', 'symptom'])(
  'the class report groups students by cause, where they are told the %s',
  async (level, context) => {
    const wrong = plant('quoridor', 'typescript', [NO_PRESETS]);
    const cwd = folder({
      'ludus.yaml': `game: quoridor\ntutor: ${level}\nstages: { 3: { cases: 4 } }`,
      ...within('class/made-up-a', wrong),
      ...within('class/made-up-b', { ...wrong, 'notes.ts': '// Another hash.' }),
      ...within('class/made-up-c', example('quoridor', 'typescript')),
    });
    await ludus('grade class --stage 3 --out out --no-sandbox --no-similarity', { cwd });
    const page = await openPage(context, pathToFileURL(path.join(cwd, 'out/report.html')).href);
    const rows = await page.getByRole('region', { name: 'Causes' }).locator('tbody tr').allInnerTexts();
    expect(rows.map((row) => row.split('\t'))).toEqual([
      ['2', '3', "The setup's walls are ignored", 'made-up-a, made-up-b'],
    ]);
    const { students } = JSON.parse(readFileSync(path.join(cwd, 'out/results.json'), 'utf8'));
    expect(
      readFileSync(path.join(cwd, 'out', students[0].feedback), 'utf8').includes('You start with an empty board'),
    ).toBe(level === 'line');
    await expectClean(page);
  },
);
