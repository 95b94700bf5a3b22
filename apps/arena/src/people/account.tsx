import { InputError } from '@ludus/core';
import * as z from 'zod';
import { signedIn } from '../access.js';
import { exportHandIns } from '../assignments/index.js';
import { campusesOf } from '../campus/campuses.js';
import { SecretPage } from '../components/secret-page.js';
import { exportWork } from '../contests/index.js';
import { SESSION_DAYS, startSession } from '../platform/sessions.js';
import { wake } from '../platform/worker.js';
import { route, type Requester } from '../route.js';
import { checkPassword, hashPassword } from '../secrets.js';
import { AccountPage } from './account-page.js';
import { nameInput, passwordInput, tickInput } from './inputs.js';
import { accountOf, found, me, memberOf, membershipsOf, setPassword, withdraw } from './records.js';

async function requirePassword(requester: Requester, password: string): Promise<void> {
  if (!(await checkPassword(password, accountOf(requester.arena, me(requester).login)?.hash)))
    throw new InputError('That is not your present password, so nothing has changed.');
}

const hasPassword = (requester: Requester): boolean => Boolean(accountOf(requester.arena, me(requester).login)?.hash);

export const ACCOUNT_ROUTES = [
  route({
    method: 'GET',
    path: '/account',
    summary: 'Your account',
    allows: signedIn,
    input: z.object({ saved: z.enum(['name', 'password', 'sign-in']).optional() }),
    handle(request) {
      const user = me(request);
      const { id, name, login } = user;
      return {
        title: 'Your account',
        json: { id, name, login },
        body: (
          <AccountPage
            user={user}
            saved={request.input.saved}
            hasPassword={hasPassword(request)}
            campuses={campusesOf(request.arena, id)}
          />
        ),
      };
    },
  }),
  route({
    method: 'POST',
    path: '/account',
    summary: 'Change your name',
    allows: signedIn,
    input: z.object({ name: nameInput }),
    handle(request) {
      const { db } = request.arena;
      const { id, name } = me(request);
      db.transaction(() => {
        db.run('UPDATE users SET name = ? WHERE id = ?', request.input.name, id);
        db.run(
          'UPDATE teams SET name = ? WHERE name = ? AND id IN (SELECT team_id FROM members WHERE user_id = ?)',
          request.input.name,
          name,
          id,
        );
      });
      return { redirect: '/account?saved=name' };
    },
  }),
  route({
    method: 'POST',
    path: '/account/password',
    summary: 'Change your password, which ends your other sessions and your token',
    allows: signedIn,
    limit: 'sign-in',
    input: z.object({ present: z.string().max(1000), password: passwordInput }),
    async handle(request) {
      const { arena, input } = request;
      await requirePassword(request, input.present);
      const hash = await hashPassword(input.password);
      arena.db.transaction(() => setPassword(arena, me(request).id, hash));
      return { redirect: '/account?saved=password', session: me(request).id };
    },
  }),
  route({
    method: 'POST',
    path: '/account/token',
    summary: 'Make a token for ludus submit, in place of your last one',
    allows: signedIn,
    handle(request) {
      const { arena } = request;
      arena.db.run(`DELETE FROM sessions WHERE user_id = ? AND kind = 'command'`, me(request).id);
      const token = startSession(arena, me(request).id, 'command');
      const back = { href: '/account', label: 'Your account' };
      const body = (
        <SecretPage title="Your token" back={back} kind="token" secret={token} days={SESSION_DAYS.command}>
          Give it to <code>ludus submit</code>. Keep it as secret as a password, and out of your code.
        </SecretPage>
      );
      return { title: 'Your token', json: { token }, body };
    },
  }),
  route({
    method: 'GET',
    path: '/account/export',
    summary: 'Download your data',
    allows: signedIn,
    handle(request) {
      const { arena } = request;
      const user = me(request);
      const data = {
        format: 'ludus-arena-export',
        version: 1,
        account: user,
        courses: membershipsOf(arena, user.id),
        work: exportWork(arena, user.id),
        ...exportHandIns(arena, user.id),
      };
      return { download: 'my-ludus-data.json', content: JSON.stringify(data, null, 2), json: data };
    },
  }),
  route({
    method: 'POST',
    path: '/account/delete',
    summary: 'Delete your account, and the teams that have nobody else in them',
    allows: signedIn,
    limit: 'sign-in',
    input: z.object({ password: z.string().max(1000).default(''), sure: tickInput }),
    async handle(request) {
      const { arena } = request;
      const { id, isAdmin } = me(request);
      if (hasPassword(request)) await requirePassword(request, request.input.password);
      else if (!request.input.sure) throw new InputError('This cannot be undone. Tick the box to agree.');
      if (isAdmin && !arena.db.get('SELECT 1 FROM users WHERE is_admin AND id != ?', id))
        throw new InputError(
          'The arena needs an administrator, so this account cannot be deleted until there is another.',
        );
      arena.db.transaction(() => {
        arena.db.run('UPDATE students SET to_erase = 1 WHERE user_id = ?', id);
        arena.db.run(
          'DELETE FROM students WHERE user_id = ? AND course_id NOT IN (SELECT course_id FROM assignments)',
          id,
        );
        for (const { course } of membershipsOf(arena, id))
          withdraw(arena, course.id, found(memberOf(arena, course.id, id), 'person'));
        arena.db.run('DELETE FROM users WHERE id = ?', id);
      });
      wake(arena);
      return { redirect: '/', session: null };
    },
  }),
];
