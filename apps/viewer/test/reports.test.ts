import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { checkStage, DEFAULT_COURSE, openSyllabus } from '@ludus/grading';
import type { ClassResults, GradingConditions, StageGrade, StudentGrade } from '@ludus/grading';
import { buildProgram, createLocalPool, findGames } from '@ludus/runner';
import { beforeAll, expect, test } from 'vitest';
import { expectClean, openPage } from '../../../tooling/test/browser.js';
import { folder, REPOSITORY } from '../../../tooling/test/ludus.js';
import { classReport, feedbackPage } from '../src/index.js';

const MARKUP = '=1+1<img src=x onerror=alert(1)></script>';
const gamePackage = findGames(REPOSITORY).find(({ name }) => name === 'quoridor')!;
const syllabus = await openSyllabus(DEFAULT_COURSE, gamePackage);
const conditions: GradingConditions = {
  game: { name: 'quoridor', title: 'Quoridor', version: '1.2.3', rulesVersion: 1 },
  ludusVersion: '4.5.6',
  limits: { ...DEFAULT_COURSE.limits, stageMs: 1000 },
  clock: 'cpu',
  sandbox: false,
};
const stages: StageGrade[] = [];
const student = (fields: Partial<StudentGrade> = {}): StudentGrade => ({
  ...{ id: '007', name: MARKUP, aliases: [], status: 'graded', score: 10, maxScore: 50, late: false },
  ...{ stages, marks: [], tidied: [], flags: ['For the instructor alone.'], ...fields },
});
const saved = (files: Record<string, string>) => pathToFileURL(path.join(folder(files), 'page.html')).href;

beforeAll(async () => {
  const player = await buildProgram(path.join(REPOSITORY, 'examples/class/submissions/grebe'), { game: gamePackage });
  const pool = createLocalPool({ jobs: 1 });
  const exam = { syllabus, player, pool, conditions: { limits: DEFAULT_COURSE.limits, sandbox: false } };
  for (const stage of syllabus.stages.slice(0, 2)) {
    const short = { ...stage, settings: { ...stage.settings, cases: stage.number === 1 ? 8 : 2 } };
    const result = await checkStage(exam, short, { seedOf: (number) => `seed-${number}` });
    const { title, score, maxScore } = result;
    const evidence = { codeHash: player.hash, seeds: ['seed-1', 'seed-2'] };
    stages.push({ stage: stage.number, title, status: 'graded', score, maxScore, result, evidence });
  }
  await pool.close();
});

test('a feedback page draws the failures, says how to repeat them, and keeps flags to itself', async (context) => {
  const marks = [{ title: 'Style', kind: 'add', points: 3, outOf: 5, comment: MARKUP }] as const;
  const text = feedbackPage(syllabus, conditions, student({ marks }));
  expect(text).not.toMatch(/instructor alone|grebe/);
  const page = await openPage(context, saved({ 'page.html': text }));
  expect(await page.locator('h1').textContent()).toBe(`Feedback for ${MARKUP}`);
  await page.locator('#stage-1 .answers svg').first().waitFor();
  await page.locator('#stage-2').getByRole('slider', { name: 'Move', exact: true }).first().waitFor();
  const number = stages[0]!.result!.failures[0]!.case;
  expect(await page.locator('.command').first().textContent()).toBe(
    `ludus check --stage 1 --case ${number} --seed seed-${number}`,
  );
  await expectClean(page);
});

test('a stage shows three kinds of failure at most, and a page without failures has no script', () => {
  const [grade] = stages as [StageGrade];
  const pageWith = (codes: string[]) => {
    const failures = codes.map((code) => ({ ...grade.result!.failures[0]!, code, message: `Kind ${code}.` }));
    return feedbackPage(
      syllabus,
      conditions,
      student({ stages: [{ ...grade, result: { ...grade.result!, failures } }] }),
    );
  };
  expect(pageWith(['a', 'a', 'b', 'c', 'd']).match(/Kind \w\./g)).toEqual(['Kind a.', 'Kind b.', 'Kind c.']);
  const { run, passed } = grade.result!.cases;
  expect(pageWith(['a'])).toContain(`${run - passed - 1} more case`);
  expect(pageWith([])).not.toContain('<script');
});

test('the class report counts a hidden case only for those who failed nothing else', () => {
  const [grade] = stages as [StageGrade];
  const failing = (id: string, ...codes: string[]) => {
    const failures = codes.map((code) => ({ ...grade.result!.failures[0]!, code, message: `Kind ${code}.` }));
    return student({ id, stages: [{ ...grade, result: { ...grade.result!, failures } }] });
  };
  const students = [failing('1', 'a', 'hidden-case-1'), failing('2', 'hidden-case-2')];
  const text = classReport({ ...conditions, stages: [], students, unmatched: [] } as unknown as ClassResults);
  expect(text.match(/Kind [\w-]+\./g)).toEqual(['Kind a.', 'Kind hidden-case-2.']);
});

test('the class report accounts for everyone, and links to their pages', async (context) => {
  const failed: StageGrade = {
    stage: 1,
    title: 'One',
    status: 'not-graded',
    score: null,
    maxScore: 25,
    note: 'No JDK.',
  };
  const results: ClassResults = {
    ...{ ...conditions, format: 'ludus-grades', version: 1, layout: 'folder', stages },
    students: [
      student({ section: 'A', feedback: 'feedback/a #1.html' }),
      student({ id: '2', name: 'Wren', section: 'B', score: 50 }),
      student({ id: '3', name: 'Ibis', status: 'missing', score: 0, stages: [] }),
      student({ id: '4', name: 'Kite', status: 'not-graded', score: null, stages: [failed] }),
    ],
    unmatched: [{ file: MARKUP, reason: 'Nobody has this id.' }],
  };
  const files = {
    'page.html': classReport(results),
    'feedback/a #1.html': feedbackPage(syllabus, conditions, student()),
  };
  const page = await openPage(context, saved(files));
  expect(await page.getByRole('img').evaluateAll((charts) => charts.map((chart) => chart.ariaLabel))).toEqual([
    '20 to 29%: 1 student; 90 to 100%: 1 student',
    '20 to 29%: 1 student',
    '90 to 100%: 1 student',
  ]);
  const region = (name: string) => page.getByRole('region', { name, exact: true });
  expect(await region('Not graded').textContent()).toMatch(/Kite.*No JDK/);
  expect(await region('No submission').textContent()).toContain('Ibis');
  expect(await region('Unmatched files').textContent()).toContain(MARKUP);
  expect(await region('Failures').locator('td').first().textContent()).toBe('2');
  await expectClean(page);
  await region('Students').getByRole('link').click();
  await page.getByRole('heading', { name: /^Feedback for/ }).waitFor();
});

test('work that could not be opened or started needs a look, and a zip that was opened does not', () => {
  const [grade] = stages as [StageGrade];
  const failures = [{ ...grade.result!.failures[0]!, code: 'no-start/bad-zip', message: 'work.zip is damaged.' }];
  const students = [
    student({
      stages: [
        {
          ...grade,
          result: { ...grade.result!, passed: false, cases: { ...grade.result!.cases, passed: 0 }, failures },
        },
      ],
      flags: [],
    }),
    student({ id: '008', tidied: ['Opened work.zip.'], flags: [] }),
  ];
  const results = { ...conditions, stages: [{ stage: 1, title: '', maxScore: 25 }], students, unmatched: [] };
  const card = /id="attention".*?<\/section>/s.exec(classReport(results as unknown as ClassResults))![0];
  expect(card).toMatch(/Could not be opened or started: 1.*work\.zip is damaged/s);
  expect(card).not.toContain('Opened work.zip');
});

test('a feedback page says how the cases became points', () => {
  const { score } = stages[0]!;
  expect(feedbackPage(syllabus, conditions, student())).toMatch(
    new RegExp(`For all 25 points, .* × 25 = ${score} points`),
  );
});

test('work that never started is not counted among the failures with no cause', () => {
  const failed = stages.find(({ result }) => !result!.passed)!;
  const failing = (id: string, changes: object) =>
    student({ id, stages: [{ ...failed, result: { ...failed.result!, causes: undefined, ...changes } }] });
  const students = [
    failing('1', { causes: [{ cause: 'made-up', title: 'A made-up cause' }] }),
    failing('2', {}),
    failing('3', { failures: [{ ...failed.result!.failures[0], code: 'no-start/compile-error' }] }),
  ];
  const results = {
    ...conditions,
    stages: [{ stage: failed.stage, title: '', maxScore: 25 }],
    students,
    unmatched: [],
  };
  expect(classReport(results as unknown as ClassResults)).toContain('For 1 of the students, a stage failed');
  // A stage that runs out of time can fail with every case that was run right.
  students.push(failing('4', { failures: [] }));
  expect(classReport(results as unknown as ClassResults)).toContain('For 2 of the students, a stage failed');
});
