import { describe, expect, test } from 'vitest';
import { eventually } from '../../../tooling/test/ludus.js';
import { applyChanges, gradebook, handIn, RIGHT, settingsWith, type Client } from './course.js';
import { connected } from './lti.js';

const release = (instructor: Client, stage = 1, released = true) =>
  instructor.ok(`/courses/3/stages/${stage}/release`, { released });
const sent = (instructor: Client) =>
  eventually(async () => {
    const state = await instructor.ok('/courses/3/lms');
    return state.waiting === 0 ? state : undefined;
  }, 'the grades to be sent');

describe.concurrent.for(['canvas', 'moodle'] as const)('with %s', (kind) => {
  test('the roster is read over all its pages, and follows those who leave and come back', async () => {
    const { lms, course, instructor, student, launch } = await connected(kind);
    const read = () => instructor.ask('/courses/3/lms/roster', {});
    expect((await read()).error.message).toContain('lists no students');
    const birds = [1, 2, 3, 4, 5].map((n) => student(`Bird ${n}`, { sourcedId: `00${n}` }));
    for (const role of ['observer', 'test-student', 'assistant'])
      course.addPerson({ name: role, role: kind === 'moodle' && role === 'test-student' ? 'observer' : role });
    await launch(birds[0]);
    expect(await read()).toMatchObject({ students: 5, added: ['Bird 2', 'Bird 3', 'Bird 4', 'Bird 5'], dropped: [] });
    expect(Object.values(await gradebook(instructor, 3)).map(({ id }) => id)).toEqual([
      '001',
      '002',
      '003',
      '004',
      '005',
    ]);

    birds[1].status = 'Inactive';
    lms.down = true;
    expect((await read()).httpStatus).toBe(502);
    lms.down = false;
    expect(await read()).toMatchObject({ added: [], dropped: ['Bird 2'] });
    birds[1].status = 'Active';
    expect(await read()).toMatchObject({ added: ['Bird 2'], dropped: [] });
    expect(lms.complaints).toEqual([]);
  });

  test('a grade arrives only once it is released, follows each change, and is never made late by one', async () => {
    const { lms, course, instructor, student, launch, first } = await connected(kind);
    const wren = student('Wren Bird');
    const { arrivedAt } = await handIn(await launch(wren, { link: first }), 1, RIGHT, 3);
    await gradebook(instructor, 3);
    const held = async () => (await sent(instructor), course.gradeOf(wren, first.lineItem));
    expect(await held()).toBeUndefined();
    await release(instructor);
    expect(await held()).toMatchObject({ score: 20, posts: 1 });

    await instructor.ok('/courses/3/students/1/stages/1', { override: 11 });
    await instructor.ok('/courses/3/students/1/stages/1', { override: 12 });
    expect(await held()).toMatchObject({ score: 12, ...(kind === 'canvas' && { submittedAt: arrivedAt }) });
    // The assignment there is still out of 20.
    await instructor.ok('/courses/3/assignments/text', {
      settings: settingsWith().replace('points: 20', 'points: 40'),
    });
    await applyChanges(instructor, 3);
    expect(await held()).toMatchObject({ score: 6 });
    await release(instructor, 1, false);
    expect(await held()).toBeUndefined();
    expect([lms.complaints, lms.refusals]).toEqual([[], []]);
  });

  test('grades outlast an outage, a rate limit and a lost token, and a refusal is shown until it is mended', async () => {
    const { lms, course, instructor, student, first } = await connected(kind);
    const birds = [1, 2, 3].map((n) => student(`Bird ${n}`));
    await instructor.ok('/courses/3/lms/roster', {});
    for (const label of ['Quiz', 'Essay', 'Exam']) course.addLineItem({ label, scoreMaximum: 5 });
    lms.down = kind === 'canvas' ? true : 'reset';
    await release(instructor, 2);
    await eventually(async () => (await instructor.ok('/courses/3/lms')).delayed > 0);
    lms.throttle(1);
    lms.down = false;
    expect(await sent(instructor)).toMatchObject({ arrived: 3, refused: 0 });
    const made = course.lineItems.filter(({ resourceId }) => resourceId === 'ludus-stage-2');
    expect(made).toMatchObject([{ scoreMaximum: 10 }]);
    expect(birds.map((bird) => course.gradeOf(bird, made[0]).score)).toEqual([0, 0, 0]);

    lms.expireTokens();
    course.enrol(birds[0], 'observer');
    await release(instructor);
    const state = await sent(instructor);
    expect(state).toMatchObject({ arrived: 5, refused: 1 });
    expect(state.deliveries[0]).toMatchObject({
      name: 'Bird 1',
      state: 'refused',
      problem: expect.stringContaining(kind === 'canvas' ? '422' : '400'),
    });
    expect((await instructor.ok('/')).courses[0].steps.map(({ text }) => text)).toContain(
      'The LMS has refused 1 grade.',
    );
    course.enrol(birds[0], 'student');
    await instructor.ok('/courses/3/lms/send', {});
    expect(await sent(instructor)).toMatchObject({ arrived: 6, refused: 0 });
    expect(birds.map((bird) => course.gradeOf(bird, first.lineItem).posts)).toEqual([1, 1, 1]);
    expect(lms.refusals.map(({ status }) => status)).toEqual(expect.arrayContaining([429, 401]));
    expect(lms.complaints).toEqual([]);
  });
});

test('Moodle takes a grade at last that it first refused as too soon after another', async () => {
  const { site, lms, course, instructor, student, first } = await connected('moodle');
  const wren = student('Wren Bird');
  await instructor.ok('/courses/3/lms/roster', {});
  // As if the arena had sent one with a clock that was ahead, and had then been restored from an older backup.
  await release(instructor);
  await sent(instructor);
  site.arena.db.run(
    `UPDATE deliveries SET stamped_at = ?, state = 'waiting', retry_at = 0`,
    Math.ceil(Date.now() / 1000) * 1000 + 1000,
  );
  await sent(instructor);
  site.arena.db.run(
    `UPDATE deliveries SET stamped_at = stamped_at - 1000, score = 5, state = 'waiting', attempts = 0, retry_at = 0`,
  );
  expect(await sent(instructor)).toMatchObject({ arrived: 1 });
  expect([course.gradeOf(wren, first.lineItem).score, lms.refusals.map(({ status }) => status)]).toEqual([5, [409]]);
});
