import { InputError } from '@ludus/core';
import * as z from 'zod';
import { admin, inCourse, refuseIfClosed, roleIn, teaches } from '../access.js';
import { nextSteps, stageCards } from '../assignments/index.js';
import { linkTo } from '../components/course-heading.js';
import { listCompetitions } from '../contests/index.js';
import { route, type Answer, type Requester } from '../route.js';
import { CoursePage, CourseSettingsPage } from './course-page.js';
import { idInput, nameInput, tickInput, zoneInput } from './inputs.js';
import { linkPage, passwordLinkPage } from './link-page.js';
import { issueLink, mayReset } from './links.js';
import {
  actorOf,
  addCourse,
  courseById,
  enrol,
  found,
  institutionsFor,
  me,
  memberOf,
  membersOf,
  teamById,
  teamsOf,
  withdraw,
  wouldLoseWork,
} from './records.js';
import { dropStudent, listStudent } from './students.js';

const INVITATIONS = {
  student: ['Invite students', 'Post it where only your class can see it. Anyone who has it can join as a student.'],
  assistant: [
    'Invite an assistant',
    "Send it to one person. It works once, and lets them see and mark students' work.",
  ],
  instructor: ['Invite an instructor', "Send it to one person. It works once, and lets them see every student's code."],
} as const;

/** Instructors see everyone. Students and the administrator see who teaches, and a student sees their own team. */
async function coursePage(requester: Requester): Promise<Answer> {
  const { arena } = requester;
  const user = me(requester);
  const course = courseById(arena, requester.id('course'));
  const members = membersOf(arena, course.id);
  const instructors = members.filter(({ role }) => role === 'instructor');
  const students = members.filter(({ role }) => role === 'student');
  const teamId = students.find(({ id }) => id === user.id)?.team;
  const team = teamId ? teamById(arena, teamId) : undefined;
  const everyone = teaches(requester) ? { students, teams: teamsOf(arena, course.id) } : undefined;
  const [steps, stages] = [await nextSteps(requester, course.id), await stageCards(requester, course.id)];
  return {
    title: course.name,
    json: { course, instructors: instructors.map(({ name }) => name), team, steps, stages: stages.json, ...everyone },
    body: (
      <CoursePage
        course={course}
        instructors={instructors}
        competitions={listCompetitions(requester, course.id)}
        team={team}
        role={roleIn(requester, course.id)}
        steps={steps}
        isAdmin={user.isAdmin}
      >
        {stages.body}
      </CoursePage>
    ),
  };
}

const hasAssignments = ({ arena }: Requester, course: number): boolean =>
  arena.db.get('SELECT 1 FROM assignments WHERE course_id = ?', course) !== undefined;

function cancelClassLink({ arena }: Requester, course: number): void {
  arena.db.run(`DELETE FROM links WHERE course_id = ? AND kind = 'class'`, course);
}

export const COURSE_ROUTES = [
  route({
    method: 'POST',
    path: '/courses',
    summary: 'Add a course',
    allows: (requester) => admin(requester) || institutionsFor(requester).length > 0,
    input: z.object({ name: nameInput, institution: idInput, teach: tickInput, timezone: zoneInput.default('UTC') }),
    handle(request) {
      const { arena, input } = request;
      if (!institutionsFor(request).some(({ id }) => id === input.institution))
        throw new InputError('You can add a course only at an institution where you teach.');
      return arena.db.transaction(() => {
        const id = addCourse(arena, input.institution, input.name, input.timezone);
        if (input.teach || !admin(request)) enrol(arena, id, me(request), 'instructor');
        return { redirect: `/courses/${id}`, json: { id } };
      });
    },
  }),
  route({
    method: 'GET',
    path: '/courses/:course',
    summary: 'A course. Only its instructors see its students',
    allows: (requester) => admin(requester) || inCourse(requester),
    handle: coursePage,
  }),
  route({
    method: 'GET',
    path: '/courses/:course/settings',
    summary: "A course's settings",
    allows: teaches,
    async handle(request) {
      const course = courseById(request.arena, request.id('course'));
      const undone = (await nextSteps(request, course.id)).filter(({ isAboutGrades }) => isAboutGrades);
      const body = (
        <CourseSettingsPage course={course} hasAssignments={hasAssignments(request, course.id)} undone={undone} />
      );
      return { title: `Settings of ${course.name}`, json: { course }, body };
    },
  }),
  route({
    method: 'POST',
    path: '/courses/:course/settings',
    summary: "Change a course's name, its time zone, or the largest team that students may form",
    allows: teaches,
    input: z.object({
      teamSize: z.coerce.number().int().min(1).max(20).optional(),
      name: nameInput.optional(),
      timezone: zoneInput.optional(),
    }),
    handle(request) {
      const course = courseById(request.arena, request.id('course'));
      const { name = course.name, timezone = course.timezone, teamSize = course.teamSize } = request.input;
      if (timezone !== course.timezone && hasAssignments(request, course.id))
        throw new InputError('The time zone decides what is late, so it is changed with the assignments.');
      const sql = 'UPDATE courses SET name = ?, timezone = ?, team_size = ? WHERE id = ?';
      request.arena.db.run(sql, name, timezone, teamSize, course.id);
      return { redirect: `/courses/${course.id}` };
    },
  }),
  route({
    method: 'POST',
    path: '/courses/:course/invitations',
    summary: 'Make a link for the class, or for one assistant or instructor',
    allows: (requester) => admin(requester) || teaches(requester),
    input: z.object({ role: z.enum(['student', 'assistant', 'instructor']) }),
    handle(request) {
      const { role } = request.input;
      const { id, name } = courseById(request.arena, request.id('course'));
      if (role !== 'instructor') refuseIfClosed(request.arena, id);
      if (role === 'student') cancelClassLink(request, id);
      const kind = role === 'student' ? 'class' : role;
      const link = issueLink(request.arena, { kind, course: id, issuer: me(request).id });
      const [title, use] = INVITATIONS[role];
      return linkPage(title, use, link, linkTo({ id, name }));
    },
  }),
  route({
    method: 'POST',
    path: '/courses/:course/invitations/cancel',
    summary: 'Stop the link for the class from working',
    allows: teaches,
    handle(request) {
      cancelClassLink(request, request.id('course'));
      return { redirect: `/courses/${request.id('course')}` };
    },
  }),
  route({
    method: 'POST',
    path: '/courses/:course/people/:user/link',
    summary: 'Make a link with which a student chooses a new password',
    allows: teaches,
    handle(request) {
      const { arena } = request;
      const course = courseById(arena, request.id('course'));
      const member = found(memberOf(arena, course.id, request.id('user')), 'person in this course');
      if (!mayReset(arena, me(request).id, member.id))
        throw new InputError(
          `${member.name} uses this account for more than studying in your courses, so only the arena's administrator can make them a new link.`,
        );
      return passwordLinkPage(arena, me(request).id, member, linkTo(course));
    },
  }),
  route({
    method: 'POST',
    path: '/courses/:course/people/:user/remove',
    summary:
      'Take somebody out of a course: a student or an assistant by an instructor, an instructor by an administrator',
    allows: (requester) =>
      memberOf(requester.arena, requester.id('course'), requester.id('user'))?.role === 'instructor'
        ? admin(requester)
        : teaches(requester),
    input: z.object({ discard: tickInput }),
    handle(request) {
      const { arena } = request;
      const course = request.id('course');
      const member = found(memberOf(arena, course, request.id('user')), 'person in this course');
      // Staff who have left must still be able to lose their access.
      if (member.role === 'student') refuseIfClosed(arena, course);
      if (wouldLoseWork(arena, member) && !request.input.discard)
        throw new InputError(`Removing ${member.name} deletes their uploads. Tick the box to agree.`);
      arena.db.transaction(() => {
        if (member.role === 'student') dropStudent(arena, listStudent(arena, course, member.id), actorOf(request));
        withdraw(arena, course, member);
      });
      return { redirect: `/courses/${course}` };
    },
  }),
];
