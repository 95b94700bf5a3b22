import path from 'node:path';
import { findGames } from '@ludus/runner';
import { expect, test } from 'vitest';
import { folder, REPOSITORY } from '../../../../tooling/test/ludus.js';
import { openCourseGame, readCourse } from './course-file.js';
import { parseCourse } from './course.js';
import { publicCourse } from './public-copy.js';

test("the students' copy keeps the date of a skipped stage, and nothing else of it", async () => {
  const home = folder({
    'ludus.yaml': 'timezone: UTC\nstages:\n  1: { skip: true, due: 2030-01-10, title: Unused }\n',
  });
  const course = readCourse(path.join(home, 'ludus.yaml'), []);
  const { text } = publicCourse(await openCourseGame(course, findGames(REPOSITORY)[0]!), 'resources');

  const copy = parseCourse(text, 'ludus.yaml', []);
  expect([copy.plans?.get(1)?.skip, copy.due.size, copy.due]).toEqual([true, 1, course.due]);
  expect(text).not.toContain('Unused');
});
