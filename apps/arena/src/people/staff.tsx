// The page of a course's people, and who marks whom.
import { InputError } from '@ludus/core';
import * as z from 'zod';
import { refuseIfClosed, teaches } from '../access.js';
import { route } from '../route.js';
import { MAX_NAME, nameInput } from './inputs.js';
import { PeoplePage } from './people-page.js';
import { actorOf, courseById, found, me, memberOf, membersOf, teamsOf } from './records.js';
import { listStudent, studentsOf } from './students.js';

export const STAFF_ROUTES = [
  route({
    method: 'GET',
    path: '/courses/:course/people',
    summary: "A course's students, assistants and instructors",
    allows: teaches,
    handle(request) {
      const { arena } = request;
      const course = courseById(arena, request.id('course'));
      const members = membersOf(arena, course.id);
      const link = `SELECT 1 FROM links WHERE course_id = ? AND kind = 'class' AND expires_at > ?`;
      const sections = new Set(studentsOf(arena, course.id).flatMap(({ section }) => section ?? []));
      return {
        title: `People of ${course.name}`,
        json: { members },
        body: (
          <PeoplePage
            course={course}
            members={members}
            sections={[...sections].sort()}
            teams={teamsOf(arena, course.id)}
            hasLink={arena.db.get(link, course.id, Date.now()) !== undefined}
            isAdmin={me(request).isAdmin}
          />
        ),
      };
    },
  }),
  route({
    method: 'POST',
    path: '/courses/:course/people/:user/promote',
    summary: 'Make an assistant an instructor',
    allows: teaches,
    handle({ arena, id }) {
      const sql = `UPDATE members SET role = 'instructor' WHERE course_id = ? AND user_id = ? AND role = 'assistant'`;
      if (arena.db.run(sql, id('course'), id('user')).changes === 0)
        throw new InputError('There is no such assistant in this course.');
      return { redirect: `/courses/${id('course')}/people` };
    },
  }),
  route({
    method: 'POST',
    path: '/courses/:course/people/:user/sections',
    summary: "Set a student's section, or those that an assistant marks. With none, an assistant marks the whole class",
    allows: teaches,
    input: z.object({ sections: z.union([z.string().max(MAX_NAME), z.array(nameInput).max(200)]).default([]) }),
    handle(request) {
      const { arena } = request;
      const course = request.id('course');
      const { id, role } = found(memberOf(arena, course, request.id('user')), 'person in this course');
      refuseIfClosed(arena, course);
      const sections = [request.input.sections]
        .flat()
        .map((name) => name.replace(/\s+/g, ' ').trim())
        .filter(Boolean);
      if (role === 'instructor') throw new InputError('An instructor sees every section.');
      if (role === 'student') listStudent(arena, course, id, { section: sections.join(', '), by: actorOf(request) });
      else
        arena.db.run(
          'UPDATE members SET sections = ? WHERE course_id = ? AND user_id = ?',
          JSON.stringify(sections),
          course,
          id,
        );
      return { redirect: `/courses/${course}/people`, json: { sections } };
    },
  }),
];
