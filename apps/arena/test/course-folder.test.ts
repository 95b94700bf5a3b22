import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { folder, ludus, REPOSITORY } from '../../../tooling/test/ludus.js';
import { needs } from '../../../tooling/test/needs.js';
import { checkVersion, reportOf } from '../src/contests/check.js';
import { addCast, ARENA, JSON_PLEASE, startArena } from './arena.js';
import { upload } from './competition.js';

const EXAMPLE = path.join(REPOSITORY, 'examples/own-course');

test("a course's folder holds in the arena, once the server's keeper has trusted its stage", async (context) => {
  needs(context, 'python3', 'bwrap');
  const home = folder();
  const zip = path.join(home, 'course.zip');
  expect((await ludus(['course', 'zip', '--out', zip], { cwd: EXAMPLE })).status).toBe(0);
  const site = await startArena({ folder: path.join(home, 'arena-data'), background: undefined });
  const cast = addCast(site.arena);
  const [instructor, member] = [site.as(cast.users.instructor), site.as(cast.users.member)];
  const open = (settings: string) =>
    instructor.post(`/courses/${cast.course}/competitions`, { title: 'Cup', game: 'quoridor', settings }, JSON_PLEASE);
  expect(await (await open(readFileSync(path.join(EXAMPLE, 'ludus.yaml'), 'utf8'))).text()).toContain(
    "upload the course's folder",
  );
  await open('');
  const send = (content: Uint8Array) => {
    const form = new FormData();
    form.append('files', new Blob([content]), 'course.zip');
    return instructor.post('/competitions/1/course', form, JSON_PLEASE);
  };

  expect(await (await send(Buffer.from('no zip'))).text()).toContain('course.zip is not a zip');
  const refused = await send(readFileSync(zip));
  expect([refused.status, await refused.text()]).toEqual([400, expect.stringContaining('ludus-arena trust')]);
  expect((await ludus('trust course.zip', { cwd: home, script: ARENA })).stdout).toContain('Trusted stages/cut-off.ts');
  expect((await send(readFileSync(zip))).status).toBe(200);
  expect(await (await instructor.get('/competitions/1/settings')).text()).toContain('old-winner/player.py');

  const solution = readFileSync(path.join(EXAMPLE, 'solution/player.py'), 'utf8');
  const { version } = await (
    await member.post(
      '/competitions/1/uploads',
      upload(`import heapq\n${solution.replace(/from __future__.*/, '')}`),
      JSON_PLEASE,
    )
  ).json();
  await checkVersion(site.arena, site.arena.pool, version, 1);
  expect(reportOf(site.arena, version).stages).toMatchObject([
    { title: 'Paths', passed: false, cases: { total: 22, passed: 22 } },
    { title: 'Cut off', passed: true, cases: { total: 12 } },
    { title: "Beat last year's winner", passed: true },
  ]);
  expect(await (await member.get(`/versions/${version}`)).text()).toContain('imports heapq');
});
