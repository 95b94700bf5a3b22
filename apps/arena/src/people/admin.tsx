import { InputError, quote } from '@ludus/core';
import * as z from 'zod';
import { admin } from '../access.js';
import { route } from '../route.js';
import { AdminPage } from './admin-page.js';
import { loginInput, nameInput } from './inputs.js';
import { passwordLinkPage } from './link-page.js';
import { mayReset } from './links.js';
import { accountOf, allCourses, institutionsFor, me } from './records.js';

export const ADMIN_ROUTES = [
  route({
    method: 'GET',
    path: '/admin',
    summary: 'Institutions and courses',
    allows: admin,
    handle(request) {
      const institutions = institutionsFor(request);
      const courses = allCourses(request.arena);
      return {
        title: 'Administration',
        json: { institutions, courses },
        body: <AdminPage institutions={institutions} courses={courses} />,
      };
    },
  }),
  route({
    method: 'POST',
    path: '/admin/institutions',
    summary: 'Add an institution',
    allows: admin,
    input: z.object({ name: nameInput }),
    handle({ arena: { db }, input: { name } }) {
      if (db.get('SELECT 1 FROM institutions WHERE name = ? COLLATE NOCASE', name))
        throw new InputError(`There is an institution called ${quote(name)} already.`);
      return { redirect: '/admin', json: { id: db.run('INSERT INTO institutions (name) VALUES (?)', name).id } };
    },
  }),
  route({
    method: 'POST',
    path: '/admin/links',
    summary: 'Make a link with which somebody chooses a new password',
    allows: admin,
    input: z.object({ login: loginInput }),
    handle(request) {
      const { arena, input } = request;
      const account = accountOf(arena, input.login);
      if (!account) throw new InputError(`Nobody signs in as ${quote(input.login)}.`);
      if (!mayReset(arena, me(request).id, account.id))
        throw new InputError("An administrator's password is changed on their account page.");
      return passwordLinkPage(arena, me(request).id, account, { href: '/admin', label: 'Administration' });
    },
  }),
];
