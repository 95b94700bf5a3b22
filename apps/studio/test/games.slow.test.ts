// A studio file gives the verdicts and the words of the command line, in every game.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { FIREFOX, launchFirefox } from '../../../tooling/chromium.mjs';
import { expectClean } from '../../../tooling/test/browser.js';
import { folder, ludus } from '../../../tooling/test/ludus.js';
import { needs } from '../../../tooling/test/needs.js';
import { plant, type Edit } from '../../../tooling/test/planted.js';
import { example } from '../../../tooling/test/players.js';
import { writeFiles } from '../../../tooling/write-files.mjs';
import { check, openStudio, press, studioFile, useFiles, verdictOf } from './studio-page.js';
import { sampled } from '../../../tooling/test/sampled.js';

const LANGUAGES = { python: 'python', typescript: 'ts' };
const WHOLE_COURSE = ['quoridor', 'boggle'];

/** A stage, and a mistake that fails it. */
const MISTAKES: Record<string, [number, ...Edit]> = {
  'quoridor python': [1, 'board.py', 'self.neighbors[b].remove(a)', 'pass'],
  'quoridor typescript': [3, 'table.ts', 'new Board(setup.walls)', 'new Board([])'],
  'labyrinth python': [2, 'player.py', ' if wanted else self.home', ''],
  'labyrinth typescript': [3, 'maze.ts', '(i + 1) % BOARD_SIZE', 'Math.min(i + 1, LAST)'],
  'cablecars python': [2, 'player.py', '[[""] * 8 for _ in range(8)]', '[[""] * 8] * 8'],
  'cablecars typescript': [1, 'player.ts', '[7, 24 - station]', '[7, 24 - station.number.value]'],
  'tetris python': [2, 'player.py', 'self.current, self.next = self.next, update.next', 'self.current = update.next'],
  'tetris typescript': [2, 'player.ts', 'column + width <= WIDTH', 'column + width < WIDTH'],
  'boggle python': [1, 'grid.py', 'rest[len(face) :]', 'rest[1:]'],
  'boggle typescript': [4, 'player.ts', '.sort((a, b) => b.length - a.length)', '.sort()'],
};

const plain = (text: string): string => text.replaceAll('`', '').replace(/\s+/g, ' ').trim();

describe.each(
  sampled(Object.keys(MISTAKES), (name) => /quoridor python|(tetris|boggle) typescript/.test(name)).map((name) =>
    name.split(' '),
  ),
)('%s in %s', (game, language) => {
  test('the starter fails, the example passes, and a mistake gets the words of ludus check', async (context) => {
    const page = await openStudio(context, `-g ${game} --lang ${LANGUAGES[language]}`);
    expect(await verdictOf(page, 1)).toMatch(/^FAIL Stage 1.* 0\/25$/);
    await page
      .getByText(/is not written yet/)
      .first()
      .waitFor();

    await useFiles(page, example(game, language));
    for (const stage of WHOLE_COURSE.includes(game) ? [1, 2, 3, 4] : [1])
      expect(await verdictOf(page, stage)).toMatch(new RegExp(`^PASS Stage ${stage}.* 25/25$`));

    const [stage, ...edit] = MISTAKES[`${game} ${language}`]!;
    const files = plant(game, language, [edit]);
    await useFiles(page, files);
    const panel = await check(page, stage);
    const cwd = folder(files);
    const [result] = (await ludus(`check -g ${game} --stage ${stage} --json`, { cwd })).json.stages;
    const first = (result.failures[0].question && result.failures.find((one) => one.diagnosis)) || result.failures[0];
    const { title, message, rule, hint, clue, diagnosis, facts = [], variables = [] } = first;
    const words = [
      ...[`FAIL Stage ${stage}: ${result.title} ${result.summary} ${result.score}/25`, ...result.notes],
      ...[title, message, rule, hint, clue, diagnosis?.message, diagnosis?.evidence, ...facts],
      ...variables.map(({ name, value }) => `${name} = ${value}`),
    ];
    const shown = plain(await panel.innerText());
    for (const text of words.filter(Boolean)) expect(shown).toContain(plain(text));
    await panel.locator('.cases button').first().waitFor();
    const failed = await panel
      .locator('.cases .failed')
      .evaluateAll((all) => all.map(({ title }) => parseInt(title.slice(5))));
    expect(failed).toEqual(result.failures.map((one) => one.case).sort((a, b) => a - b));
    await expectClean(page);
  }, 600_000);
});

test('the zip that is handed in is that of ludus zip, and gets full marks', async (context) => {
  const page = await openStudio(context, '-g quoridor --lang python');
  const files = example('quoridor', 'python');
  await useFiles(page, files);
  await press(page, 'Hand in');
  await page.getByRole('dialog').getByText('PASS').waitFor();
  await expectClean(page);
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Download quoridor-stage-1.zip')]);
  const cwd = folder();
  await download.saveAs(path.join(cwd, 'class/made-up-student.zip'));

  await ludus('new own -g quoridor --lang python', { cwd });
  writeFiles(path.join(cwd, 'own'), files);
  await ludus('zip own --stage 1 --out own.zip', { cwd });
  const [ours, theirs] = ['class/made-up-student.zip', 'own.zip'].map((name) =>
    unzipSync(readFileSync(path.join(cwd, name))),
  );
  expect(ours).toEqual(theirs);

  const { json } = await ludus('grade class -g quoridor --out grades --json', { cwd });
  expect(json.students.map(({ score, maxScore }) => [score, maxScore])).toEqual([[100, 100]]);
}, 600_000);

test.for(sampled(Object.entries(LANGUAGES), ([language]) => language !== 'python'))(
  'in Firefox, %s is checked and stepped through',
  async ([language, lang], context) => {
    needs(context, FIREFOX);
    const browser = await launchFirefox();
    context.onTestFinished(() => browser.close());
    const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
    page.setDefaultTimeout(200_000);
    await page.goto(pathToFileURL(await studioFile(`-g quoridor --lang ${lang}`)).href);
    expect(await verdictOf(page, 1)).toMatch(/^FAIL/);
    await page.getByRole('button', { name: /^player\.\w+:\d+$/ }).waitFor();
    await useFiles(page, example('quoridor', language));
    for (const stage of [2, 1]) expect(await verdictOf(page, stage)).toMatch(/^PASS/);
    await press(page, /^Case 26,/);
    await press(page, 'Step through it');
    await press(page, 'Last step');
    await page.locator('.stepper').getByText('That is right.').waitFor();
  },
  600_000,
);
