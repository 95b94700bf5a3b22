import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { courseTemplate, DEFAULT_COURSE, openSyllabus, readCourse } from '@ludus/grading';
import { findGames } from '@ludus/runner';
import { expect, test } from 'vitest';
import { folder, ludus, REPOSITORY } from '../../../tooling/test/ludus.js';

test('course init writes a course file, and never overwrites one', async () => {
  const cwd = folder();
  const file = path.join(cwd, 'ludus.yaml');
  expect((await ludus('course init -g quoridor', { cwd })).status).toBe(0);
  expect(readCourse(file, ['quoridor']).game).toBe('quoridor');
  writeFileSync(file, 'title: Mine\n');
  const again = await ludus('course init -g quoridor', { cwd });
  expect([again.status, again.stderr]).toEqual([2, expect.stringContaining('already there')]);
  expect(readFileSync(file, 'utf8')).toBe('title: Mine\n');
});

test.for(findGames(REPOSITORY))('the file for $name holds the defaults, commented or not', async (gamePackage) => {
  const plain = await openSyllabus(DEFAULT_COURSE, gamePackage);
  const written = courseTemplate(plain, true);
  const read = (text: string) => readCourse(path.join(folder({ file: text }), 'file'), [gamePackage.name]);
  const uncommented = read(written.replace(/^( *)# /gm, '$1'));
  expect([uncommented.due.size, uncommented.extensions.size]).toEqual([plain.stages.length, 2]);
  for (const course of [read(written), uncommented]) {
    expect(course.limits).toEqual(DEFAULT_COURSE.limits);
    expect((await openSyllabus(course, gamePackage)).stages).toMatchObject(
      plain.stages.map(({ settings }) => ({ settings })),
    );
  }
});
