// From an empty arena to a grade in the LMS, through the pages alone. Everyone here is made up.
// With LUDUS_SCREENSHOTS naming a folder, it leaves pictures of the pages there.
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { zipBytes } from '../../../packages/grading/dist/pack/index.js';
import { openPage } from '../../../tooling/test/browser.js';
import { eventually } from '../../../tooling/test/ludus.js';
import { needs } from '../../../tooling/test/needs.js';
import { example } from '../../../tooling/test/players.js';
import { useFiles, verdictOf } from '../../studio/test/studio-page.js';
import { firstLink } from '../src/people/index.js';
import { startArena } from './arena.js';
import { inDays } from './course.js';
import { openLms } from './lti.js';
import { follow, inspect, press, textOf } from './pages.js';

test('a course is linked, worked on, marked, released and regraded', async (context) => {
  needs(context, 'python3');
  const [site, lms] = [await startArena({ jobs: 2 }), await openLms('canvas')];
  const open = (address: string): Promise<Page> => openPage(context, address, { others: [site.url, lms.url] });
  const course = lms.addCourse({ title: 'Data Structures' });
  const [teacher, helper, wren] = (['instructor', 'assistant', 'student'] as const).map((role) =>
    course.addPerson({ name: `Sample ${role}`, email: `${role}@example.edu`, role }),
  );
  course.addPerson({ name: 'Sample absentee', role: 'student' });

  const admin = await open(firstLink(site.arena)!);
  await admin.getByLabel('Your name').fill('Sample administrator');
  await admin.getByLabel('Email or user name').fill('admin');
  await admin.getByLabel('New password').fill('three made-up words');
  await press(admin, 'Make my account');
  await admin.getByLabel('Name of the institution').fill('Example North');
  await press(admin, 'Add the institution');
  await follow(admin, 'Example North');
  await press(admin, 'Make a registration address');
  const inLms = await open(`${lms.url}/register?url=${encodeURIComponent(await admin.locator('.secret').innerText())}`);
  await inLms.frameLocator('iframe').getByRole('button', { name: 'Register' }).click();
  await inLms.getByText('Registered').waitFor();
  await inLms.goto(course.launchUrl(teacher));
  await inLms.getByText('has not allowed the deployment').waitFor();
  await follow(admin, 'Ludus Arena');
  await follow(admin, 'Look at it');
  await inspect(admin, 'institution');
  await press(admin, 'Allow it');

  const instructor = await open(course.launchUrl(teacher));
  await instructor.getByLabel('Time zone').selectOption('UTC');
  await inspect(instructor, 'connect');
  await press(instructor, 'Add the course');
  await follow(instructor, 'Set up assignments');
  await instructor.locator('[name=game]').selectOption('quoridor');
  await press(instructor, 'Use this game');
  await instructor.getByLabel('Stage 1 is due').fill(inDays(1));
  await instructor.getByLabel('Marked by people in stage 1').fill('Design: 5');
  await instructor.getByLabel('Tries at each stage').fill('3');
  await press(instructor, 'Save the settings');
  await instructor.getByText('The settings are saved.').waitFor();
  await inspect(instructor, 'set-up');

  await inLms.goto(course.launchUrl(teacher, { deepLinking: true, framed: true }));
  const chooser = inLms.frameLocator('iframe');
  for (const stage of [1, 2]) await chooser.getByLabel(`Stage ${stage}:`).check();
  await chooser.getByRole('button', { name: 'Link' }).click();
  await chooser.getByText('Linked 2').waitFor();
  const [first] = course.links;

  // As an LMS shows it by default: in a frame.
  const frame = await open(course.launchUrl(wren, { link: first, framed: true }));
  const [student] = await Promise.all([
    frame.context().waitForEvent('page'),
    frame.frameLocator('iframe').getByRole('link', { name: 'Open Ludus' }).click(),
  ]);
  student.setDefaultTimeout(120_000);
  await student.getByRole('heading', { name: 'Stage 1: Get started' }).waitFor();
  expect(await verdictOf(student, 1)).toContain('FAIL');
  await useFiles(student, example('quoridor', 'python'));
  expect(await verdictOf(student, 1)).toContain('PASS');
  await student.getByText('Saved in your account').waitFor();
  // The page may talk to the arena, and the frame that runs the student's code may not.
  const reach = `fetch('${site.url}/health', { mode: 'no-cors' }).then(() => true, () => false)`;
  expect(await Promise.all(student.frames().map((one) => one.evaluate(reach)))).toEqual([true, false]);

  // On another computer, the work is there.
  const elsewhere = await open(course.launchUrl(wren, { link: first }));
  await elsewhere.getByText('board.py').first().waitFor();
  await elsewhere.close();

  await press(student, 'Hand in');
  const dialog = student.getByRole('dialog');
  await dialog.getByText('You have 3 tries left.').waitFor();
  await dialog.getByRole('button', { name: 'Hand in stage 1' }).click();
  await dialog.getByText('on time').waitFor();
  if (process.env.LUDUS_SCREENSHOTS)
    await student.screenshot({ path: `${process.env.LUDUS_SCREENSHOTS}/handed-in.png` });
  await follow(student, /^Receipt/);
  await student.getByText('Passes in practice').waitFor();
  await inspect(student, 'receipt');
  const arrived = site.arena.db.get<{ time: number }>('SELECT arrived_at AS time FROM hand_ins')!.time;

  const assistant = await open(course.launchUrl(helper));
  await assistant.getByRole('heading', { name: 'Data Structures' }).waitFor();
  await eventually(
    async () => (await assistant.reload(), (await textOf(assistant)).includes('waiting to be marked')),
    'work to mark',
  );
  await inspect(assistant, 'assistant');
  await follow(assistant, 'Mark stage 1');
  await assistant.getByLabel('Design').fill('4');
  await assistant.getByText('1 of 1 marked').waitFor();

  await follow(instructor, 'LMS');
  await press(instructor, 'Read the roster');
  await instructor.goto(course.launchUrl(teacher, { link: first }));
  await instructor.getByText('Who has not started').waitFor();
  await inspect(instructor, 'stage');
  expect(course.gradeOf(wren, first.lineItem)).toBeUndefined();
  await press(instructor, 'Release the grades');
  const held = (posts: number) =>
    eventually(
      () => (course.gradeOf(wren, first.lineItem)?.posts === posts ? course.gradeOf(wren, first.lineItem) : undefined),
      'the grade in the LMS',
    );
  const released = await held(1);
  expect(released).toMatchObject({ score: 29, submittedAt: new Date(arrived).toISOString() });

  await student.goto(course.launchUrl(wren, { link: first }));
  await student.getByText('29 out of 30').waitFor();
  await student.getByText('Ask for a regrade').click();
  await student.getByLabel('What do you think is wrong?').fill('Why not 5 for design?');
  await press(student, 'Send the request');
  await inspect(student, 'graded');
  await follow(student, 'Read your feedback');
  await inspect(student, 'feedback');

  // The instructor adds a rule that the work breaks, and sees what that would do first.
  await follow(instructor, 'Data Structures');
  await follow(instructor, 'Assignments');
  const settings = (await instructor.locator('[name=settings]').inputValue()).replace(
    /^( +)due: .*$/m,
    '$&\n$1recursive: [shortestPath]',
  );
  await instructor.getByText("Your course's folder").click();
  await instructor.getByLabel('The zip').setInputFiles({
    name: 'course.zip',
    mimeType: 'application/zip',
    buffer: await zipBytes([{ name: 'ludus.yaml', content: settings }]),
  });
  await press(instructor, 'Upload the course');
  await instructor.getByText('1 grade would change.').waitFor();
  await inspect(instructor, 'changes');
  const shown = Number(/29 of 30\s+([\d.]+) of 30/.exec(await textOf(instructor))![1]);
  expect([shown < 29, course.gradeOf(wren, first.lineItem)]).toEqual([true, released]);
  await press(instructor, 'Apply');
  expect(await held(2)).toEqual({ ...released, score: shown, posts: 2 });
  await inspect(instructor, 'gradebook');
  await follow(instructor, 'Sample student');
  expect(await textOf(instructor)).toMatch(/new cases or settings for checking\s+Sample instructor/);
  await inspect(instructor, 'student');
  await instructor.goto(`${site.url}/courses/1/lms`);
  await inspect(instructor, 'lms');
  expect(lms.complaints).toEqual([]);
});
