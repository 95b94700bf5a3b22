// A roster in, a link for each student out.
import { InputError } from '@ludus/core';
import { readRoster, writeSheet, type Roster } from '@ludus/grading';
import type { Arena } from '../arena.js';
import { route, type RouteRequest } from '../route.js';
import { teaches } from './courses.js';
import { loginInput, nameInput } from './inputs.js';
import { issueLink, mayReset } from './links.js';
import { accountOf, enrol, me, memberOf } from './records.js';

const MAX_STUDENTS = 2000;

interface Listed {
  readonly name: string;
  readonly login: string;
}

export const ROSTER_ROUTE = route({
  method: 'POST',
  path: '/courses/:course/roster',
  summary: 'Add the students of a roster, and download their personal links as CSV',
  allows: teaches,
  files: true,
  handle(request) {
    const { arena } = request;
    const listed = studentsIn(request);
    const students = arena.db.transaction(() =>
      listed.map((student) => ({ ...student, ...admit(arena, request.id('course'), me(request).id, student) })),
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
function admit(arena: Arena, course: number, issuer: number, { name, login }: Listed): { link: string; note: string } {
  const known = accountOf(arena, login);
  if (known && memberOf(arena, course, known.id) && (known.hash !== null || !mayReset(arena, issuer, known.id)))
    return { link: '', note: 'In the course already.' };
  if (known && !mayReset(arena, issuer, known.id))
    return {
      link: issueLink(arena, { kind: 'student', course, issuer }),
      note: 'Has an account already, and joins with this link.',
    };
  const id = known?.id ?? arena.db.run('INSERT INTO users (login, name) VALUES (?, ?)', login, name).id;
  enrol(arena, course, { id, name: known?.name ?? name }, 'student');
  if (known?.hash) return { link: '', note: 'Added, and signs in as before.' };
  return { link: issueLink(arena, { kind: 'password', user: id, issuer }), note: 'Chooses a password with this link.' };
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
    return { name: name.data, login: login.data };
  });
}
