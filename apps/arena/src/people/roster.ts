// A roster in, a link for each student out.
import { InputError } from '@ludus/core';
import { readRoster, writeSheet, type Roster } from '@ludus/grading';
import { refuseIfClosed, teaches } from '../access.js';
import type { Arena } from '../arena.js';
import { route, type Requester, type RouteRequest } from '../route.js';
import { isUnclaimed } from './identities.js';
import { loginInput, nameInput } from './inputs.js';
import { issueLink, mayReset } from './links.js';
import { accountOf, actorOf, enrol, me, memberOf, membershipsOf } from './records.js';
import { listStudent, studentOf } from './students.js';

const MAX_STUDENTS = 2000;

interface Listed {
  readonly name: string;
  readonly login: string;
  readonly id: string;
  readonly section?: string;
}

export const ROSTER_ROUTE = route({
  method: 'POST',
  path: '/courses/:course/roster',
  summary: 'Add the students of a roster, and download their personal links as CSV',
  allows: teaches,
  files: true,
  handle(request) {
    const { arena } = request;
    refuseIfClosed(arena, request.id('course'));
    const listed = studentsIn(request);
    const students = arena.db.transaction(() =>
      listed.map((student) => ({ name: student.name, login: student.login, ...admit(request, student) })),
    );
    const rows = students.map(({ name, login, link, note }) => [name, login, link, note]);
    // Without the mark at the start, Excel garbles accents.
    return {
      download: 'links.csv',
      content: `\ufeff${writeSheet([['name', 'login', 'link', 'note'], ...rows])}`,
      json: { students },
    };
  },
});

/**
 * An account that is used elsewhere is neither enrolled nor given a password link. Nobody has shown that it belongs to
 * this student: another instructor may have made it, and kept its password.
 */
function admit(request: Requester, listed: Listed): { link: string; note: string } {
  const { arena } = request;
  const [course, issuer] = [request.id('course'), me(request).id];
  const { name, login } = listed;
  const listing = { ...listed, by: actorOf(request) };
  const known = accountOf(arena, login);
  const wasIn = known && memberOf(arena, course, known.id);
  const fromLms = wasIn ? undefined : memberListedAs(arena, course, login);
  if (fromLms !== undefined) {
    listStudent(arena, course, fromLms, listing);
    return { link: '', note: 'In the course already.' };
  }
  if (known && !wasIn && !isTheirs(arena, course, issuer, known.id))
    return {
      link: issueLink(arena, { kind: 'student', course, issuer }),
      note: 'Has an account already, and joins with this link.',
    };
  const id = known?.id ?? arena.db.run('INSERT INTO users (login, name) VALUES (?, ?)', login, name).id;
  enrol(arena, course, { id, name: known?.name ?? name }, 'student', listing);
  if (!isUnclaimed(arena, id) || !mayReset(arena, issuer, id))
    return { link: '', note: wasIn ? 'In the course already.' : 'Added, and signs in as before.' };
  return {
    link: issueLink(arena, { kind: 'password', user: id, issuer }),
    note: wasIn ? 'Has not joined yet. This link works, and so does the last.' : 'Chooses a password with this link.',
  };
}

/** They have been in this course before, or are in this instructor's courses alone, or the account was never used. */
function isTheirs(arena: Arena, course: number, issuer: number, user: number): boolean {
  const isIdle = isUnclaimed(arena, user) && membershipsOf(arena, user).length === 0;
  return isIdle || studentOf(arena, course, user) !== undefined || mayReset(arena, issuer, user);
}

/** A student who came through an LMS or a campus, and so signs in under another login. */
function memberListedAs({ db }: Arena, course: number, login: string): number | undefined {
  const sql = `SELECT user_id AS id FROM students JOIN members USING (course_id, user_id)
    WHERE course_id = ? AND role = 'student' AND login = ?`;
  return db.get<{ id: number }>(sql, course, login)?.id;
}

function studentsIn({ files: [upload, ...others] }: RouteRequest<unknown>): Listed[] {
  if (!upload || others.length > 0)
    throw new InputError('Choose one roster: a CSV file with the columns name and email.');
  return withLogins(readRoster(upload));
}

function withLogins({ students, rows, sheet }: Roster): Listed[] {
  if (students.length > MAX_STUDENTS)
    sheet.fail(`there are ${students.length} students below these headers, and the limit is ${MAX_STUDENTS}.`);
  const seen = new Set<string>();
  return students.map((student) => {
    const row = rows.get(student.id);
    const fail = (cause = ''): never => (row ?? sheet).fail(cause.charAt(0).toLowerCase() + cause.slice(1));
    const login = loginInput.safeParse(row?.get('email') || row?.get('login') || student.id);
    const name = nameInput.safeParse(student.name);
    if (!login.success) return fail(login.error.issues[0]?.message);
    if (!name.success) return fail(name.error.issues[0]?.message);
    if (seen.has(login.data)) fail(`an earlier row has the login ${login.data} too. Give each student their own.`);
    seen.add(login.data);
    return { name: name.data, login: login.data, id: student.id, section: student.section };
  });
}
