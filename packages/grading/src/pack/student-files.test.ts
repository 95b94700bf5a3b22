import { findGames } from '@ludus/runner';
import { expect, test } from 'vitest';
import { REPOSITORY } from '../../../../tooling/test/ludus.js';
import { openCourseGame } from '../course/course-file.js';
import { folderOf } from '../course/course-folder.js';
import { DEFAULT_COURSE, parseCourse } from '../course/course.js';
import { brokenLinks } from './broken-links.js';
import { givenProjects } from './given-code.js';
import { studentFiles } from './student-files.js';
import { asBytes } from './student-project.js';

const games = findGames(REPOSITORY);
const COURSES = [
  '',
  'track: engine',
  'stages: { 1: { skip: true }, 2: { skip: true } }',
  'stages: { 4: { skip: true } }',
];

test.each(games.flatMap((game) => COURSES.map((text) => ({ game, text }))))(
  '$game.name with $text has no broken link',
  async ({ game, text }) => {
    const { all } = await studentFiles(await openCourseGame(parseCourse(text, 'ludus.yaml', []), game), 'python');
    expect(all.has('handouts/index.html')).toBe(true);
    expect(brokenLinks(all)).toEqual([]);
  },
);

test("the course's starter is in the player, and is known as given code", async () => {
  const files = asBytes({ 'starter/js/player.js': '// Theirs', 'starter/js/lib/queue.js': '// Provided' });
  const syllabus = await openCourseGame(DEFAULT_COURSE, games[0]!, {}, folderOf(files));
  const { starter } = await studentFiles(syllabus, 'JavaScript');
  expect(starter).toEqual(asBytes({ 'player.js': '// Theirs', 'lib/queue.js': '// Provided' }));
  expect(await givenProjects(syllabus)).toContainEqual(
    expect.objectContaining({
      starter: expect.objectContaining({ 'player.js': '// Theirs' }),
      support: { 'lib/queue.js': '// Provided' },
    }),
  );
});
