import { InputError, quote } from '@ludus/core';
import { html } from '@ludus/viewer';
import * as z from 'zod';
import { admin } from '../access.js';
import { card, form, heading, table } from '../components/form.js';
import { route } from '../route.js';
import { institutionsFor, newCourseCard } from './courses.js';
import { loginField, loginInput, nameField, nameInput } from './inputs.js';
import { mayReset, passwordLinkPage } from './links.js';
import { accountOf, allCourses, me } from './records.js';

export const ADMIN_ROUTES = [
  route({
    method: 'GET',
    path: '/admin',
    summary: 'Institutions and courses',
    allows: admin,
    handle(request) {
      const institutions = institutionsFor(request);
      const courses = allCourses(request.arena);
      const rows = courses.map(({ id, name, institution }) => [
        html`<a href="/courses/${id}">${name}</a>`,
        institution,
      ]);
      return {
        title: 'Administration',
        json: { institutions, courses },
        body: html`${heading('Administration', 'Add an institution, give it a course, and invite the instructor from the page of that course.')}
          ${rows.length > 0 && card('Courses', table('All courses', ['Course', 'Institution'], rows))}
          <div class="cards">
            ${card('Institutions', [
              institutions.length > 0 &&
                html`<ul>
                  ${institutions.map(({ name }) => html`<li>${name}</li>`)}
                </ul>`,
              form('/admin/institutions', 'Add the institution', nameField('Name of the institution')),
            ])}
            ${newCourseCard(request)}
            ${card(
              'A forgotten password',
              html`<p>For instructors, and for students of several instructors.</p>
                ${form('/admin/links', 'Make a new link', loginField(), { look: 'plain' })}`,
            )}
            ${card(
              'Backup',
              html`<p>A copy of everything, made while the arena runs. Keep it private: it holds everyone's code.</p>
                ${form('/admin/backup', 'Make a backup')}`,
            )}
          </div>`,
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
      return passwordLinkPage(arena, me(request).id, account, ['/admin', 'Administration']);
    },
  }),
];
