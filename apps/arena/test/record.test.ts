// The arena's record and the command line's are one.
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { openZip } from '../../../packages/grading/src/download/zip.js';
import { eventually, folder, ludus } from '../../../tooling/test/ludus.js';
import { writeFiles } from '../../../tooling/write-files.mjs';
import type { Visitor } from './arena.js';
import {
  client,
  filesForm,
  gradebook,
  handIn,
  inDays,
  markAll,
  openCourse,
  PARTLY_RIGHT,
  RIGHT,
  settingsWith,
  WRONG,
} from './course.js';

async function download(instructor: Visitor): Promise<string> {
  const bytes = Buffer.from(await (await instructor.get('/courses/1/record')).arrayBuffer());
  const zip = await openZip(bytes, 1000, (problem) => new Error(problem));
  return folder(
    Object.fromEntries(await Promise.all(zip.items.map(async ({ name, read }) => [name, await read(1e7)]))),
  );
}

const scoresOf = (students) =>
  Object.fromEntries(students.map(({ id, stages }) => [id, stages.map(({ score }) => score)]));
const GRADE = '--stage 1 --no-similarity --jobs 1 --json';

test('the same hand-ins get the same grades from ludus grade, and the record goes there and back', async () => {
  const settings = settingsWith(`due: ${inDays(-1.5)}, rubric: { Design: 5 }`, 'late: { perDay: 10% }').replace(
    'cases: 4',
    'cases: 20',
  );
  const { site, member, classmate, instructor, pages } = await openCourse(settings);
  const roster = 'name,email\nThird Bird,third@example.edu\nFourth Bird,fourth@example.edu\n';
  await instructor.ok('/courses/1/roster', filesForm({ 'roster.csv': roster }));
  const third = client(
    site.url,
    site.as(site.arena.db.get<{ id: number }>(`SELECT id FROM users WHERE login LIKE 'third%'`)!.id).cookie,
  );
  const works = [
    ['member', member, PARTLY_RIGHT],
    ['classmate', classmate, RIGHT],
    ['third@example.edu', third, WRONG],
  ] as const;
  const times = ['id,submitted'];
  for (const [id, student, code] of works) times.push(`${id},${(await handIn(student, 1, code)).arrivedAt}`);
  await instructor.ok('/courses/1/students/2/stages/1', { due: inDays(-0.5) });
  await gradebook(instructor);
  await markAll(instructor, 1, { Design: 3 });
  const here = scoresOf(Object.values(await gradebook(instructor)));
  expect(here).toMatchObject({ classmate: [21], 'third@example.edu': [3], 'fourth@example.edu': [0] });
  expect(here.member[0]).toSatisfy((score) => score > 3 && score < 19);

  // Anew, from the files alone.
  const cwd = await download(pages.instructor);
  writeFiles(cwd, {
    ...Object.fromEntries(works.map(([id, , code]) => [`all/${id}/player.js`, code])),
    'roster.csv': `id,name\n${Object.keys(here)
      .map((id) => `${id},${id}`)
      .join('\n')}\n`,
    'times.csv': times.join('\n'),
    'marks.csv': `id,Design\n${works.map(([id]) => `${id},3`).join('\n')}\n`,
  });
  const anew = await ludus(`grade all --out anew --roster roster.csv --times times.csv --marks marks.csv ${GRADE}`, {
    cwd,
  });
  expect(scoresOf(anew.json.students)).toEqual(here);

  expect((await ludus('record verify term', { cwd })).status).toBe(0);
  const term = (await ludus('term term --json', { cwd })).json;
  expect([scoresOf(term.students), term.changes]).toEqual([here, []]);
  const sheet = await (await pages.instructor.get('/courses/1/gradebook/sheet')).text();
  expect(sheet).toBe(readFileSync(path.join(cwd, 'term/term.csv'), 'utf8'));

  // What the command line adds comes back, but changes a released grade only by agreement.
  writeFileSync(path.join(cwd, 'appeal.csv'), 'id,override\nfourth@example.edu,12\n');
  expect((await ludus(`grade --out term --marks appeal.csv ${GRADE}`, { cwd })).json.counts.run).toBe(0);
  await ludus('record backup term record.zip', { cwd });
  await instructor.ok('/courses/1/stages/1/release', { released: true });
  const upload = (fields = {}) =>
    instructor.ask(
      '/courses/1/record',
      filesForm({ 'record.zip': readFileSync(path.join(cwd, 'record.zip')) }, fields),
    );
  expect(await upload()).toMatchObject({ httpStatus: 409, changes: [{ name: 'Fourth Bird', from: 0, to: 12 }] });
  expect(scoresOf(Object.values(await gradebook(instructor)))).toEqual(here);
  expect(await upload({ agree: 'on' })).toMatchObject({ httpStatus: 200, changes: [{ to: 12 }] });
  expect(scoresOf(Object.values(await gradebook(instructor)))).toEqual({ ...here, 'fourth@example.edu': [12] });
  expect(await upload()).toMatchObject({ added: 0, changes: [] });
});

test('a term that was begun on the command line goes on in the arena', async () => {
  const settings = settingsWith();
  const cwd = folder({
    'ludus.yaml': settings,
    'all/101/player.js': PARTLY_RIGHT,
    'roster.csv': 'id,name,email\n101,Wren Bird,wren@example.edu\n',
  });
  const { students } = (await ludus(`grade all --out term --roster roster.csv ${GRADE}`, { cwd })).json;
  await ludus('record backup term record.zip', { cwd });
  const read = (...names: string[]) =>
    filesForm(Object.fromEntries(names.map((name) => [name, readFileSync(path.join(cwd, name))])));

  const { site, instructor } = await openCourse(settings.replace('cases: 4', 'cases: 5'));
  const refusal = async (form: FormData) => (await instructor.ask('/courses/1/record', form)).error.message;
  expect(await refusal(filesForm({ 'record.zip': 'not a zip' }))).toContain('is not a zip');
  expect(await refusal(read('record.zip'))).toContain('Upload its ludus.secret');
  expect(await refusal(read('record.zip', 'ludus.secret'))).toContain('other settings');
  await instructor.ok('/courses/1/assignments/text', { settings });
  await instructor.ok('/courses/1/record', read('record.zip', 'ludus.secret'));
  expect((await gradebook(instructor))['Wren Bird'].stages[0].score).toBe(students[0].score);

  await instructor.ok('/courses/1/roster', read('roster.csv'));
  await instructor.ok('/courses/1/stages/1/release', { released: true });
  const wren = client(
    site.url,
    site.as(site.arena.db.get<{ id: number }>(`SELECT id FROM users WHERE login LIKE 'wren%'`)!.id).cookie,
  );
  expect((await wren.ok('/courses/1/stages/1')).grade.score).toBe(students[0].score);
  await handIn(wren, 1, RIGHT);
  await eventually(async () => (await wren.ok('/courses/1/stages/1')).grade?.score === 20);
});
