// One student's grades, for the staff.
import { InputError } from '@ludus/core';
import * as z from 'zod';
import { refuseIfClosed, teaches } from '../access.js';
import { tickInput } from '../people/inputs.js';
import { actorOf, found } from '../people/records.js';
import { noteChange, type StudentRow } from '../people/students.js';
import { route } from '../route.js';
import { dateField, readDate, zonedText } from '../times.js';
import { dueTime } from './class-list.js';
import { assignmentsOf, mostPoints, stageOf, termOf, type Assignments } from './course.js';
import { standingJson } from './gradebook.js';
import { askedStudent, seesStudent } from './seeing.js';
import { settle, standingsOf } from './settle.js';
import { StudentPage } from './student-page.js';

const scoreInput = z
  .union([
    z.number(),
    z
      .string()
      .trim()
      .transform((text) => (text === '' ? undefined : Number(text.replace(',', '.')))),
  ])
  .pipe(z.number('A score is a number.').min(0).max(100_000).optional())
  .optional();

export const STUDENT_ROUTES = [
  route({
    method: 'GET',
    path: '/courses/:course/students/:student',
    summary: "One student's hand-ins and grades, and who changed which",
    allows: seesStudent,
    async handle(request) {
      const assignments = await assignmentsOf(request);
      const row = found(askedStudent(request), 'student');
      const standing = found(standingsOf(assignments, [row])[0], 'student');
      const history = termOf(assignments).historyOf(standing.student);
      const mayChange = teaches(request) && !assignments.course.closed;
      return {
        title: row.name,
        json: { ...standingJson(standing), history },
        body: <StudentPage {...{ assignments, standing, history, mayChange }} />,
      };
    },
  }),
  route({
    method: 'POST',
    path: '/courses/:course/students/:student/stages/:stage',
    summary: "Set a student's own due date, override and excuse at a stage. What is left out is removed",
    allows: (requester) => teaches(requester) && seesStudent(requester),
    input: z.object({
      due: z.string().max(40).default(''),
      override: scoreInput,
      reason: z.string().trim().max(1000).default(''),
      excused: tickInput,
      extraCredit: tickInput.describe("Needed for an override of more than the stage's points."),
    }),
    async handle(request) {
      const assignments = await stageOf(request);
      const { arena, course, record } = assignments;
      const { due, override, reason, excused: isExcused } = request.input;
      const [stage, by] = [assignments.stage.number, actorOf(request)];
      const row = found(askedStudent(request), 'student');
      const student = { id: row.record_id, name: row.name };
      refuseIfClosed(arena, course.id);
      if (override !== undefined && isExcused)
        throw new InputError('An excused stage has no score. Clear the override, or the tick.');
      if (override === undefined && reason !== '')
        throw new InputError('A reason goes with an override. Give the score too, or clear the reason.');
      const most = mostPoints(assignments.syllabus, assignments.stage);
      if (override !== undefined && override > most && !request.input.extraCredit)
        throw new InputError(
          `Stage ${stage} is out of ${most}, and the override is ${override}. If you mean that, tick "Extra credit".`,
        );
      const wanted = { override, reason: reason || undefined, isExcused };
      arena.db.transaction(() => {
        settle(assignments);
        extend(assignments, row, stage, due, by);
        if (JSON.stringify(record.adjustmentOf(stage, student)) !== JSON.stringify(wanted))
          record.adjust(stage, student, wanted, by);
        settle(assignments);
      });
      return { redirect: `/courses/${course.id}/students/${row.id}#stage-${stage}` };
    },
  }),
];

function extend(
  { arena, syllabus, course }: Assignments,
  student: StudentRow,
  stage: number,
  typed: string,
  by: string,
): void {
  const { db } = arena;
  const [time, usual] = [
    readDate(typed, course.timezone, 'Their own due date', '23:59'),
    dueTime(syllabus.course, stage),
  ];
  const due = dateField(time, course.timezone);
  const old = db.get<{ due: string }>(
    'SELECT due FROM extensions WHERE student_id = ? AND stage = ?',
    student.id,
    stage,
  );
  if (due === (old?.due ?? '')) return;
  if (time === null) db.run('DELETE FROM extensions WHERE student_id = ? AND stage = ?', student.id, stage);
  else if (usual === undefined) throw new InputError(`Stage ${stage} has no due date to extend.`);
  else if (time <= usual)
    throw new InputError(
      `An extension has to end after the class's due date, which is ${zonedText(usual, course.timezone)}.`,
    );
  else db.run('INSERT OR REPLACE INTO extensions VALUES (?, ?, ?, ?)', student.id, stage, due, by);
  noteChange(arena, course.id, by, [student], stage);
}
