// The pages of `ludus grade` and `ludus mark`, over the arena's record.
import { randomUUID } from 'node:crypto';
import path from 'node:path';
import { InputError } from '@ludus/core';
import { withScratch } from '@ludus/grading';
import { loadOptional } from '@ludus/runner';
import { classReport, feedbackPage, markingPage } from '@ludus/viewer';
import type { VNode } from 'preact';
import * as z from 'zod';
import { inCareOf, isStaff, refuseIfClosed, teaches } from '../access.js';
import { SiteBar } from '../components/layout.js';
import { STYLE } from '../components/style.js';
import { found, me } from '../people/records.js';
import { studentsOf } from '../people/students.js';
import { route, type Requester } from '../route.js';
import { conditionsFor, stageOf, stagePath, termOf, type Assignments } from './course.js';
import { askedStudent, ownRow, seesStudent } from './seeing.js';
import { releasedGrades, standingsOf, whyHeld } from './settle.js';

function readsOwn(requester: Requester): boolean {
  const own = ownRow(requester, requester.id('course'));
  return own?.id === requester.id('student') && releasedGrades(requester, own.id).has(requester.id('stage'));
}

function siteAround(requester: Requester, { course }: Assignments): { bar: VNode; css: string } {
  const stage = requester.id('stage');
  const bar = (
    <>
      <SiteBar user={requester.user} />
      <nav class="trail report-trail" aria-label="You are in">
        <a href={`/courses/${course.id}`}>{course.name}</a>
        <a href={stagePath(course.id, stage)}>Stage {stage}</a>
      </nav>
    </>
  );
  return { bar, css: STYLE };
}

export const REPORT_ROUTES = [
  route({
    method: 'GET',
    path: '/courses/:course/students/:student/feedback/:stage',
    summary: "A student's feedback. They see it once their grade is released",
    allows: (requester) => seesStudent(requester) || readsOwn(requester),
    async handle(request) {
      const assignments = await stageOf(request);
      const { number } = assignments.stage;
      const { student, stages } = found(
        standingsOf(assignments, [found(askedStudent(request), 'student')])[0],
        'student',
      );
      const standing = found(stages.get(number), 'grade yet');
      if (standing.isWaiting || (!seesStudent(request) && whyHeld(assignments, standing) !== undefined))
        throw new InputError('This grade is being worked out again. Come back in a little while.');
      const conditions = conditionsFor(assignments);
      const grade = termOf(assignments).feedback(student, number, conditions);
      return { document: feedbackPage(assignments.syllabus, conditions, grade, siteAround(request, assignments)) };
    },
  }),
  route({
    method: 'GET',
    path: '/courses/:course/stages/:stage/report',
    summary: "A stage's class report, with any similar code",
    allows: teaches,
    async handle(request) {
      const assignments = await stageOf(request);
      const { arena, course, stage } = assignments;
      const { results, similarity } = termOf(assignments).report(stage.number, conditionsFor(assignments));
      const rows = new Map(studentsOf(arena, course.id).map(({ record_id: name, id }) => [name, id]));
      const students = results.students.map((one) => ({
        ...one,
        feedback: `/courses/${course.id}/students/${rows.get(one.id)}/feedback/${stage.number}`,
      }));
      return {
        document: classReport({ ...results, students }, similarity, siteAround(request, assignments)),
        json: {
          similar: similarity?.pairs.map(({ share, left, right }) => ({ share, left: left.name, right: right.name })),
        },
      };
    },
  }),
  route({
    method: 'POST',
    path: '/courses/:course/stages/:stage/compare',
    summary: "Look for similar code among a stage's work",
    allows: teaches,
    async handle(request) {
      const tool = await loadOptional(
        '@ludus/similarity',
        "Comparing code on the arena's server",
        () => import('@ludus/similarity'),
      );
      const assignments = await stageOf(request);
      const { arena, course, stage } = assignments;
      const problems = await withScratch(path.join(arena.scratch, randomUUID()), (scratch) =>
        termOf(assignments).compare(stage.number, conditionsFor(assignments), scratch, async () => tool),
      );
      if (problems.length > 0) throw new Error(problems.join(' '));
      return { redirect: `${stagePath(course.id, stage.number)}/report#similar` };
    },
  }),
  route({
    method: 'GET',
    path: '/courses/:course/stages/:stage/mark',
    summary: 'The marking page. An assistant gets the work of their sections',
    allows: isStaff,
    handle: (request) => ({ document: markingPage(undefined, stagePath(request.id('course'), request.id('stage'))) }),
  }),
  route({
    method: 'POST',
    path: '/courses/:course/stages/:stage/mark',
    summary: "One of the marking page's own requests",
    allows: isStaff,
    input: z.looseObject({ ask: z.string() }),
    async handle(request) {
      const assignments = await stageOf(request);
      const { arena, course, stage } = assignments;
      const { input } = request;
      if (input.ask === 'save') refuseIfClosed(arena, course.id);
      const term = termOf(assignments, input.ask !== 'list');
      return {
        json: arena.db.transaction(() =>
          term.mark(stage.number, me(request).login, inCareOf(request, course.id), input),
        ),
      };
    },
  }),
];
