// A course's students, by Names and Roles.
import { InputError } from '@ludus/core';
import * as z from 'zod';
import type { Arena } from '../arena.js';
import { addAccount, emailOf, userWith } from '../people/identities.js';
import { found } from '../people/records.js';
import { dropStudent, studentsOf } from '../people/students.js';
import { admitStudent, FROM_LMS, mayHaveAccount } from './admit.js';
import { loose } from './launch-token.js';
import { isTestUser, roleOf, SCOPES } from './names.js';
import { lmsCoursesOf, platformById, type LmsCourse } from './platforms.js';
import { readPages } from './services.js';

const MEDIA_TYPE = 'application/vnd.ims.lti-nrps.v2.membershipcontainer+json';
const MEMBER = z.object({
  user_id: z.string().min(1),
  roles: z.array(z.string()),
  status: loose,
  name: loose,
  email: loose,
  lis_person_sourcedid: loose,
});

export interface RosterChanges {
  readonly students: number;
  /** These are names. */
  readonly added: readonly string[];
  readonly dropped: readonly string[];
  /** They may have an account here already, and are asked at their first launch. */
  readonly waiting: readonly string[];
}

/** Every connected course is read whole before anything changes, so that an outage drops nobody. */
export async function readRosters(arena: Arena, course: number): Promise<RosterChanges> {
  const rosters: [LmsCourse, z.infer<typeof MEMBER>[]][] = [];
  for (const lms of lmsCoursesOf(arena, course)) {
    if (lms.members_url === null)
      throw new InputError(
        `The LMS does not offer the roster of ${lms.title}. Ask its administrator to turn on Names and Roles for Ludus, and then open Ludus from there again.`,
      );
    const platform = found(platformById(arena, lms.platform_id), 'LMS');
    const pages = await readPages(
      arena,
      platform,
      SCOPES.members,
      lms.members_url,
      MEDIA_TYPE,
      z.object({ members: z.array(MEMBER) }),
    );
    const isStudent = ({ roles, status = 'Active' }: z.infer<typeof MEMBER>): boolean =>
      status === 'Active' && roleOf(roles) === 'student' && !isTestUser(roles);
    rosters.push([lms, pages.flatMap(({ members }) => members).filter(isStudent)]);
  }
  const students = rosters.flatMap(([, members]) => members).length;
  if (students === 0)
    throw new InputError('The LMS lists no students, so nothing was changed. Is the course published there?');

  return arena.db.transaction(() => {
    const before = new Set(studentsOf(arena, course).flatMap(({ id, dropped }) => (dropped ? [] : id)));
    const waiting: string[] = [];
    for (const [lms, members] of rosters)
      for (const member of members) {
        const identity = { by: 'platform', id: lms.platform_id, subject: member.user_id } as const;
        const known = userWith(arena, identity);
        const hasLeft =
          known === undefined &&
          arena.db.get('SELECT 1 FROM lms_students WHERE lms_course_id = ? AND subject = ?', lms.id, member.user_id);
        if (hasLeft) continue;
        if (known === undefined && mayHaveAccount(arena, emailOf(member)))
          waiting.push(member.name ?? member.email ?? '');
        else
          admitStudent(arena, lms, known ?? addAccount(arena, identity, member), {
            subject: member.user_id,
            number: member.lis_person_sourcedid || undefined,
          });
      }
    const listed = new Set(
      rosters.flatMap(([lms, members]) => members.map(({ user_id: subject }) => `${lms.id} ${subject}`)),
    );
    const now = studentsOf(arena, course).filter(({ dropped }) => !dropped);
    const dropped = now.filter(({ id }) => {
      const places = arena.db.all<{ place: string }>(
        `SELECT lms_course_id || ' ' || subject AS place FROM lms_students WHERE student_id = ?`,
        id,
      );
      return places.length > 0 && !places.some(({ place }) => listed.has(place));
    });
    for (const student of dropped) dropStudent(arena, student, FROM_LMS);
    return {
      students,
      waiting,
      added: now.flatMap(({ id, name }) => (before.has(id) ? [] : name)),
      dropped: dropped.map(({ name }) => name),
    };
  });
}
