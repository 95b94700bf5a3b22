import * as z from 'zod';
import { inCareOf, inCourse, refuseIfClosed, teaches } from '../access.js';
import { deliveryCounts } from '../lms/outbox.js';
import { tickInput } from '../people/inputs.js';
import { actorOf } from '../people/records.js';
import { noteChange, noteTeam, studentsOf } from '../people/students.js';
import { wake } from '../platform/worker.js';
import { route } from '../route.js';
import { releasesOf } from './class-list.js';
import { stageOf, stagePath, stageTitle } from './course.js';
import { commonFailures, progressOf, withoutWork } from './progress.js';
import { ownRow, seenBy } from './seeing.js';
import { settle, standingsOf } from './settle.js';
import { StaffStagePage } from './staff-stage-page.js';
import { studentStage } from './student-stage.js';

export const STAGE_ROUTES = [
  route({
    method: 'GET',
    path: '/courses/:course/stages/:stage',
    summary: 'A stage. A student sees their own hand-ins and grade, and the staff how their students are doing',
    allows: inCourse,
    async handle(request) {
      const assignments = await stageOf(request);
      const { arena, course, stage } = assignments;
      const own = ownRow(request, course.id);
      if (own) return studentStage(assignments, own);
      const [isTheirs, isSeen] = [inCareOf(request, course.id), seenBy(request, course.id)];
      const standings = standingsOf(assignments).filter(({ row }) => isTheirs(row));
      const named = standings.filter(({ row }) => isSeen(row));
      const progress = progressOf(assignments, standings, stage.number);
      const [idle, failures] = [
        withoutWork(assignments, named, stage.number),
        commonFailures(assignments, named, stage.number),
      ];
      const release = releasesOf(arena, course.id).get(stage.number);
      const deliveries = deliveryCounts(arena, course.id, stage.number);
      return {
        title: stageTitle(stage),
        json: {
          ...{ stage: stage.number, ...progress, released: release !== undefined, failures, deliveries },
          withoutWork: idle.map(({ row, typedAt }) => ({
            id: row.id,
            name: row.name,
            hasStarted: typedAt !== undefined,
          })),
        },
        body: (
          <StaffStagePage
            {...{ assignments, progress, idle, failures, release, deliveries }}
            standings={named}
            isInstructor={teaches(request)}
          />
        ),
      };
    },
  }),
  route({
    method: 'POST',
    path: '/courses/:course/stages/:stage/release',
    summary:
      "Show a stage's grades to its students and send them to the LMS, now and whenever they change; or take them back",
    allows: teaches,
    input: z.object({ released: tickInput }),
    async handle(request) {
      const assignments = await stageOf(request);
      const { arena, course, stage } = assignments;
      refuseIfClosed(arena, course.id);
      arena.db.transaction(() => {
        if (request.input.released)
          arena.db.run(
            'INSERT OR IGNORE INTO releases VALUES (?, ?, ?, ?)',
            course.id,
            stage.number,
            Date.now(),
            actorOf(request),
          );
        else arena.db.run('DELETE FROM releases WHERE course_id = ? AND stage = ?', course.id, stage.number);
        settle(assignments);
      });
      arena.log.info(
        { course: course.id, stage: stage.number, user: request.user?.id, ...request.input },
        'A release was changed',
      );
      return { redirect: stagePath(course.id, stage.number), json: request.input };
    },
  }),
  route({
    method: 'POST',
    path: '/courses/:course/stages/:stage/teams',
    summary: 'Grade a stage by the teams as they are now, and not as they were when it was due',
    allows: teaches,
    async handle(request) {
      const assignments = await stageOf(request);
      const { arena, course, stage } = assignments;
      refuseIfClosed(arena, course.id);
      arena.db.transaction(() => {
        settle(assignments);
        for (const student of studentsOf(arena, course.id)) noteTeam(arena, student, Date.now(), stage.number);
        noteChange(arena, course.id, actorOf(request), undefined, stage.number);
        settle(assignments);
      });
      return { redirect: stagePath(course.id, stage.number) };
    },
  }),
  route({
    method: 'POST',
    path: '/courses/:course/stages/:stage/retry',
    summary: 'Try again now the checks that the arena failed to make',
    allows: teaches,
    handle({ arena, id }) {
      arena.db.run('UPDATE check_attempts SET retry_at = 0 WHERE course_id = ?', id('course'));
      arena.db.run(
        `UPDATE hand_ins SET status = 'waiting', attempts = 0
         WHERE status = 'not-checked' AND student_id IN (SELECT id FROM students WHERE course_id = ?)`,
        id('course'),
      );
      wake(arena);
      return { redirect: stagePath(id('course'), id('stage')) };
    },
  }),
];
