import { InputError, quote } from '@ludus/core';
import * as z from 'zod';
import { admin } from '../access.js';
import type { Arena } from '../arena.js';
import { CampusCard } from '../campus/index.js';
import { PlatformCards } from '../lms/index.js';
import { route } from '../route.js';
import { AdminPage, InstitutionPage } from './admin-page.js';
import { loginInput, nameInput, tickInput } from './inputs.js';
import { passwordLinkPage } from './link-page.js';
import { mayReset } from './links.js';
import { accountOf, allCourses, institutionById, institutionsFor, me } from './records.js';

function refuseTaken({ db }: Arena, name: string, own = -1): void {
  if (db.get('SELECT 1 FROM institutions WHERE name = ? COLLATE NOCASE AND id != ?', name, own))
    throw new InputError(`There is an institution called ${quote(name)} already.`);
}

function accountCalled(arena: Arena, login: string): { id: number; name: string } {
  const account = accountOf(arena, login);
  if (!account)
    throw new InputError(`Nobody signs in as ${quote(login)}. Their account page says what they sign in as.`);
  return account;
}

export const ADMIN_ROUTES = [
  route({
    method: 'GET',
    path: '/admin',
    summary: 'Institutions and courses',
    allows: admin,
    handle(request) {
      const institutions = institutionsFor(request);
      const courses = allCourses(request.arena);
      const administrators = request.arena.db.all<{ name: string; login: string }>(
        'SELECT name, login FROM users WHERE is_admin',
      );
      return {
        title: 'Administration',
        json: { institutions, courses, administrators },
        body: <AdminPage institutions={institutions} courses={courses} administrators={administrators} />,
      };
    },
  }),
  route({
    method: 'POST',
    path: '/admin/institutions',
    summary: 'Add an institution',
    allows: admin,
    input: z.object({ name: nameInput }),
    handle({ arena, input: { name } }) {
      refuseTaken(arena, name);
      return { redirect: '/admin', json: { id: arena.db.run('INSERT INTO institutions (name) VALUES (?)', name).id } };
    },
  }),
  route({
    method: 'GET',
    path: '/admin/institutions/:institution',
    summary: "An institution's name, campus sign-in and LMS",
    allows: admin,
    handle({ arena, id }) {
      const institution = institutionById(arena, id('institution'));
      const body = (
        <InstitutionPage institution={institution}>
          <PlatformCards arena={arena} institution={institution.id} />
          <CampusCard arena={arena} institution={institution.id} />
        </InstitutionPage>
      );
      return { title: institution.name, json: { institution }, body };
    },
  }),
  route({
    method: 'POST',
    path: '/admin/institutions/:institution',
    summary: 'Rename an institution',
    allows: admin,
    input: z.object({ name: nameInput }),
    handle({ arena, id: idOf, input: { name } }) {
      const { id } = institutionById(arena, idOf('institution'));
      refuseTaken(arena, name, id);
      arena.db.run('UPDATE institutions SET name = ? WHERE id = ?', name, id);
      return { redirect: '/admin' };
    },
  }),
  route({
    method: 'POST',
    path: '/admin/administrators',
    summary: 'Make somebody an administrator, or with `remove`, stop them being one',
    allows: admin,
    input: z.object({ login: loginInput, remove: tickInput }),
    handle(request) {
      const { arena, input } = request;
      const { id } = accountCalled(arena, input.login);
      if (input.remove && id === me(request).id) throw new InputError('Ask another administrator to remove you.');
      arena.db.run('UPDATE users SET is_admin = ? WHERE id = ?', Number(!input.remove), id);
      arena.log.info({ issuer: me(request).id, user: id, removed: input.remove }, 'The administrators were changed');
      return { redirect: '/admin' };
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
      const account = accountCalled(arena, input.login);
      if (!mayReset(arena, me(request).id, account.id))
        throw new InputError(
          `An administrator's password is changed on their account page. If it is lost, run this on the server: ludus-arena admin ${input.login}`,
        );
      return passwordLinkPage(arena, me(request).id, account, { href: '/admin', label: 'Administration' });
    },
  }),
];
