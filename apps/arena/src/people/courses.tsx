import { InputError } from '@ludus/core';
import * as z from 'zod';
import { admin, roleIn } from '../access.js';
import { listCompetitions } from '../contests/index.js';
import { route, type Answer, type Requester } from '../route.js';
import { CoursePage } from './course-page.js';
import { idInput, nameInput, tickInput } from './inputs.js';
import { linkPage, passwordLinkPage } from './link-page.js';
import { issueLink, mayReset } from './links.js';
import {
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

export const teaches = (requester: Requester): boolean => roleIn(requester, requester.id('course')) === 'instructor';

/** Instructors see everyone. Students and the administrator see who teaches, and a student sees their own team. */
function coursePage(requester: Requester): Answer {
  const { arena } = requester;
  const user = me(requester);
  const course = courseById(arena, requester.id('course'));
  const members = membersOf(arena, course.id);
  const instructors = members.filter(({ role }) => role === 'instructor');
  const students = members.filter(({ role }) => role === 'student');
  const teamId = students.find(({ id }) => id === user.id)?.team;
  const team = teamId ? teamById(arena, teamId) : undefined;
  const everyone = teaches(requester) ? { students, teams: teamsOf(arena, course.id) } : undefined;
  return {
    title: course.name,
    json: { course, instructors: instructors.map(({ name }) => name), team, ...everyone },
    body: (
      <CoursePage
        course={course}
        instructors={instructors}
        competitions={listCompetitions(requester, course.id)}
        team={team}
        classList={everyone && { ...everyone, hasLink: hasClassLink(requester, course.id) }}
        isAdmin={user.isAdmin}
      />
    ),
  };
}

function hasClassLink({ arena }: Requester, course: number): boolean {
  const sql = `SELECT 1 FROM links WHERE course_id = ? AND kind = 'class' AND expires_at > ?`;
  return arena.db.get(sql, course, Date.now()) !== undefined;
}

function cancelClassLink({ arena }: Requester, course: number): void {
  arena.db.run(`DELETE FROM links WHERE course_id = ? AND kind = 'class'`, course);
}

export const COURSE_ROUTES = [
  route({
    method: 'POST',
    path: '/courses',
    summary: 'Add a course',
    allows: (requester) => admin(requester) || institutionsFor(requester).length > 0,
    input: z.object({ name: nameInput, institution: idInput, teach: tickInput }),
    handle(request) {
      const { arena, input } = request;
      if (!institutionsFor(request).some(({ id }) => id === input.institution))
        throw new InputError('You can add a course only at an institution where you teach.');
      return arena.db.transaction(() => {
        const { id } = arena.db.run(
          'INSERT INTO courses (institution_id, name) VALUES (?, ?)',
          input.institution,
          input.name,
        );
        if (input.teach || !admin(request)) enrol(arena, id, me(request), 'instructor');
        return { redirect: `/courses/${id}`, json: { id } };
      });
    },
  }),
  route({
    method: 'GET',
    path: '/courses/:course',
    summary: 'A course. Only its instructors see its students',
    allows: (requester) => admin(requester) || roleIn(requester, requester.id('course')) !== undefined,
    handle: coursePage,
  }),
  route({
    method: 'POST',
    path: '/courses/:course/settings',
    summary: 'Set the largest team that students may form',
    allows: teaches,
    input: z.object({ teamSize: z.coerce.number().int().min(1).max(20) }),
    handle(request) {
      request.arena.db.run(
        'UPDATE courses SET team_size = ? WHERE id = ?',
        request.input.teamSize,
        request.id('course'),
      );
      return { redirect: `/courses/${request.id('course')}` };
    },
  }),
  route({
    method: 'POST',
    path: '/courses/:course/invitations',
    summary: 'Make a link for the class, or for one instructor',
    allows: (requester) => admin(requester) || teaches(requester),
    input: z.object({ role: z.enum(['student', 'instructor']) }),
    handle(request) {
      const { id, name } = courseById(request.arena, request.id('course'));
      const forClass = request.input.role === 'student';
      if (forClass) cancelClassLink(request, id);
      const link = issueLink(request.arena, {
        kind: forClass ? 'class' : 'instructor',
        course: id,
        issuer: me(request).id,
      });
      const back = { href: `/courses/${id}`, label: name };
      return forClass
        ? linkPage(
            'Invite students',
            'Post it where only your class can see it. Anyone who has it can join as a student.',
            link,
            back,
          )
        : linkPage(
            'Invite an instructor',
            "Send it to one person. It works once, and lets them see every student's code.",
            link,
            back,
          );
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
      return passwordLinkPage(arena, me(request).id, member, { href: `/courses/${course.id}`, label: course.name });
    },
  }),
  route({
    method: 'POST',
    path: '/courses/:course/people/:user/remove',
    summary: 'Take somebody out of a course: a student by an instructor, an instructor by the administrator',
    allows: (requester) =>
      memberOf(requester.arena, requester.id('course'), requester.id('user'))?.role === 'instructor'
        ? admin(requester)
        : teaches(requester),
    input: z.object({ discard: tickInput }),
    handle(request) {
      const { arena } = request;
      const course = request.id('course');
      const member = found(memberOf(arena, course, request.id('user')), 'person in this course');
      if (wouldLoseWork(arena, member) && !request.input.discard)
        throw new InputError(`Removing ${member.name} deletes their uploads. Tick the box to agree.`);
      arena.db.transaction(() => withdraw(arena, course, member));
      return { redirect: `/courses/${course}` };
    },
  }),
];
