// Run, Play and Step, in a studio file and over a folder.
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Page } from 'playwright-core';
import { expect, test, type TestContext } from 'vitest';
import { expectClean, openPage, serve } from '../../../tooling/test/browser.js';
import { eventually, folder } from '../../../tooling/test/ludus.js';
import { needs } from '../../../tooling/test/needs.js';
import { example } from '../../../tooling/test/players.js';
import { check, openStudio, openTab, press, runToLine, useFiles, variables, verdictOf } from './studio-page.js';
import { sampled } from '../../../tooling/test/sampled.js';

const SCRIPT = `export function shortestPath(walls, start, end) {
  const path = [start];
  for (let row = start.row + 1; row <= end.row; row++) {
    path.push(up(path[path.length - 1]));
  }
  return path;
}
function up(square) {
  return { column: square.column, row: square.row + 1 };
}
`;

/** Each walks straight up. Line 4 adds a square to the path, by calling up(). */
const WALKERS = {
  python: {
    'player.py': `def shortest_path(walls, start, end):
    path = [start]
    for row in range(start.row, end.row):
        path.append(up(path[-1]))
    return path
def up(square):
    return type(square)(square.column, square.row + 1)
`,
  },
  js: { 'player.js': SCRIPT },
  ts: { 'player.ts': SCRIPT.replace('up(square)', 'up(square: { column: number; row: number })') },
  java: {
    'Player.java': `import java.util.*; import ludus.quoridor.*; public class Player { public List<Square> shortestPath(List<Wall> walls, Square start, Square end) {
    List<Square> path = new ArrayList<>(List.of(start));
    for (int row = start.row(); row < end.row(); row++) {
      path.add(up(path.get(path.size() - 1)));
    }
    return path;
  }
  private Square up(Square square) {
    return new Square(square.column(), square.row() + 1);
  }
}
`,
  },
};

async function overFolder(context: TestContext, files: Record<string, string>): Promise<{ page: Page; cwd: string }> {
  const cwd = folder(files);
  const { links } = await serve('studio -g quoridor', { cwd });
  return { page: await openPage(context, links[0]!, { viewport: { width: 1366, height: 768 } }), cwd };
}

async function inFile(context: TestContext, lang: string, files: Record<string, string>): Promise<Page> {
  const page = await openStudio(context, `-g quoridor --lang ${lang}`);
  await useFiles(page, files);
  return page;
}

test.for(
  sampled(
    [
      ['python', 'a file'],
      ['js', 'a file'],
      ['ts', 'a file'],
      ['java', 'a folder'],
      ['python', 'a folder'],
      ['ts', 'a folder'],
    ],
    (row) => !/js,a file|(ts|python),a folder/.test(String(row)),
  ),
)('%s, in %s: a function is run, stepped through both ways, and called in a line', async ([lang, place], context) => {
  if (place === 'a folder') needs(context, lang === 'java' ? 'javac' : 'python3');
  const page =
    place === 'a file' ? await inFile(context, lang, WALKERS[lang]) : (await overFolder(context, WALKERS[lang])).page;
  const run = await openTab(page, 'Run');
  await run.getByLabel('Function').selectOption('shortestPath');
  await expect.poll(() => run.getByLabel('start', { exact: true }).inputValue(), { timeout: 60_000 }).not.toBe('');
  for (const [name, text] of Object.entries({ walls: '', start: 'c2', end: 'c5' }))
    await run.getByRole('textbox', { name, exact: true }).fill(text);
  await press(run, 'Run it');
  expect(await run.locator('.notice').innerText()).toMatch(/You returned: c2 c3 c4 c5\s+That is right/);
  await run.getByLabel('Try a line').fill('up(end)');
  await press(run, 'Try it');
  expect(await run.locator('.tried summary').first().innerText()).toBe('c6');
  await expectClean(page);

  await press(run, 'Step through it');
  await page.locator('.stepper').waitFor();
  for (const shown of ['[c2]', '[c2, c3]', '[c2, c3, c4]']) {
    await runToLine(page, 4);
    await expect.poll(() => variables(page)).toContain(`path = ${shown}`);
  }
  await page
    .getByRole('group', { name: 'Lit on the board' })
    .getByRole('button', { name: /^path.*c2.*c4/ })
    .waitFor();
  await press(page, 'One step on');
  await expect
    .poll(() => page.locator('.calls li').allInnerTexts())
    .toEqual([expect.stringMatching(/ath:4$/), expect.stringMatching(/^up:/)]);
  expect(await variables(page)).toContain('square = c4');
  await expectClean(page);
  await page.keyboard.press('ArrowLeft');
  await press(page, 'Back to where path got this value');
  await expect.poll(() => variables(page)).toContain('path = [c2, c3]');
  await page.keyboard.press('End');
  await page.locator('.returned', { hasText: '[c2, c3, c4, c5]' }).waitFor();
});

test('a person plays their own player, and steps through its move', async (context) => {
  const page = await inFile(context, 'ts', example('quoridor', 'typescript'));
  const play = await openTab(page, 'Play');
  await play.getByLabel('Seat 0').selectOption('human');
  await play.getByLabel('Seat 1').selectOption('player');
  await press(play, 'New game');
  const type = async (move: string): Promise<void> => {
    await play.getByLabel('Your move').fill(move);
    await page.keyboard.press('Enter');
  };
  await type('e5');
  await play.getByRole('alert').waitFor();
  await type('e2');
  await play.locator('.moves a[aria-current=true]', { hasText: 'e8' }).waitFor();
  await expectClean(page);
  await press(play, 'Back');
  await press(play, 'Step through from here');
  await page.getByText(/^About to run line \d+, in move\(\)/).waitFor();
  await press(page, 'update()');
  await expect.poll(async () => (await variables(page)).join()).toContain('e2');
});

test('move() is asked in a position that was set up by hand', async (context) => {
  const page = await inFile(context, 'python', example('quoridor', 'python'));
  const run = await openTab(page, 'Run');
  await run.getByLabel('Function').selectOption('move');
  for (const [seat, move] of ['e2', 'e8', 'e3'].entries()) {
    await run.getByRole('textbox', { name: `Seat ${seat % 2}` }).fill(move);
    await page.keyboard.press('Enter');
  }
  await run.getByText('After 3 moves, your player would have seat 1.').waitFor();
  await press(run, 'Run it');
  await run.getByText('That move is legal.').waitFor();
  await press(run, 'Try it');
  expect(await run.locator('.tried summary').first().innerText()).toContain('e3, e8');
});

test('a crash in a game opens at its line, with the values that led to it', async (context) => {
  const files = example('quoridor', 'python');
  const crashing = files['player.py']!.replace(
    /( +)def update\(self, update.*\n/,
    '$&$1    1 // (update.text != "e3")\n',
  );
  const page = await inFile(context, 'python', { ...files, 'player.py': crashing });
  const panel = await check(page, 3);
  await press(panel, 'Step through it');
  await page.locator('.stepper').getByText('ZeroDivisionError').waitFor();
  expect((await variables(page)).join()).toContain("text='e3'");
});

test('over a folder, typing is saved, and an edit from elsewhere is shown and checked', async (context) => {
  const files = example('quoridor', 'typescript');
  const { page, cwd } = await overFolder(context, {
    ...files,
    'player.ts': files['player.ts']!.replaceAll('\n', '\r\n'),
  });
  const file = path.join(cwd, 'player.ts');
  expect(await verdictOf(page, 1)).toMatch(/^PASS/);
  await page.locator('.cm-content').click();
  await page.keyboard.press('Control+Home');
  await page.keyboard.type('// typed here\n');
  await eventually(() => readFileSync(file, 'utf8').startsWith('// typed here\r\n'), 'the save');

  writeFileSync(file, '// from elsewhere\nexport function neighbors() { return []; }\n');
  await page.locator('.cm-content', { hasText: 'from elsewhere' }).waitFor();
  await page.locator('.stage-line', { hasText: 'FAIL' }).waitFor();
  await expectClean(page);
});

test('a crash that lies beyond the cap is reached by passing over a busy helper', async (context) => {
  const code = `seen = 0
def busy():
    for count in range(40_000):
        pass
def neighbors(walls, square):
    busy()
    found = [seen]
    return found[1]
`;
  const page = await inFile(context, 'python', { 'player.py': code });
  await press(await openTab(page, 'Run'), 'Step through it');
  await page.getByText('it passes over the calls of busy().').waitFor();
  await page.locator('.stepper').getByText('IndexError').waitFor();
  expect((await page.locator('.variables > li').allInnerTexts()).join()).toMatch(
    /found = \[0\](?!\s*global)[^]*seen = 0\s*global/,
  );
  await press(page, 'Record those too');
  await page.getByText(/This recording is full.*IndexError/).waitFor();
  await expectClean(page);
});

test("Play offers a game like the stage's own", async (context) => {
  const page = await inFile(context, 'ts', example('quoridor', 'typescript'));
  await press(page, /^Stage 2:/);
  const play = await openTab(page, 'Play');
  await expect.poll(() => play.getByLabel('Players').inputValue()).toBe('1');
  await press(play, 'New game');
  await play
    .locator('.moves a', { hasText: /[a-h]\d[hv]/ })
    .first()
    .waitFor();
});

test('Python is drawn as it is indented, steps out after a return, and lets Escape and Tab leave', async (context) => {
  const page = await openStudio(context, '-g quoridor --lang python');
  const lineWith = (text: string) => page.locator('.cm-line', { hasText: text }).first();
  await lineWith('raise NotImplementedError').click();
  for (const key of ['End', 'Shift+Home']) await page.keyboard.press(key);
  await page.keyboard.type('result = []');
  const leftOf = async (text: string): Promise<number> =>
    lineWith(text).evaluate((line) => {
      const range = document.createRange();
      range.selectNodeContents(line);
      return range.getBoundingClientRect().left;
    });
  expect(await leftOf('result = []')).toBeCloseTo(await leftOf('# ---- Stage 1'), 0);
  await page.keyboard.type('\nreturn result\nneigh');
  await page.getByRole('option').first().waitFor();
  for (const key of ['Escape', 'Tab']) await page.keyboard.press(key);
  expect(await page.locator('.cm-content').innerText()).toContain('    result = []\n    return result\nneigh\n');
  expect(await page.locator('.cm-content:focus').count()).toBe(0);
});

test('a game that is usually played against the clock is played by turns, from the keyboard', async (context) => {
  const page = await openStudio(context, '-g tetris --lang ts');
  const play = await openTab(page, 'Play');
  await play.getByLabel('Seat 0').selectOption('human');
  await press(play, 'New game');
  await play.locator('[role=application]:focus').waitFor();
  await page.keyboard.press('Space');
  await play.locator('.moves a').first().waitFor();
});
