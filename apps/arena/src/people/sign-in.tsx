import { html } from '@ludus/viewer';
import * as z from 'zod';
import { anyone } from '../access.js';
import { form, heading, hidden } from '../components/form.js';
import { route, type Answer } from '../route.js';
import { checkPassword } from '../secrets.js';
import { loginField, passwordField, plainLogin, problem } from './inputs.js';
import { accountOf } from './records.js';

/** Where to go afterwards. Anything but a path of this site is dropped. */
const next = z
  .string()
  .default('/')
  .overwrite((path) => (/^(\/[\w-]+)+(\?[\w=&%.-]*)?$/.test(path) ? path : '/'));

const WRONG = 'That login and password do not go together. Check both, and try again.';

function signInPage(path: string, login?: string, message?: string): Answer {
  return {
    title: 'Sign in',
    body: html`<div class="narrow">
      ${heading('Sign in')}${problem(message)}
      <div class="card">
        ${form('/sign-in', 'Sign in', [hidden('next', path), loginField(login), passwordField('Password')])}
      </div>
      <p class="muted">
        New here, or forgotten your password? Ask your instructor for a link. Instructors ask the arena's administrator.
      </p>
    </div>`,
  };
}

export const SIGN_IN_ROUTES = [
  route({
    method: 'GET',
    path: '/sign-in',
    summary: 'The form for signing in',
    allows: anyone,
    input: z.object({ next }),
    handle: ({ input }) => signInPage(input.next),
  }),
  route({
    method: 'POST',
    path: '/sign-in',
    summary: 'Sign in with a password',
    allows: anyone,
    limit: 'sign-in',
    input: z.object({ login: z.string().max(1000), password: z.string().max(1000), next }),
    async handle({ arena, input }) {
      const login = plainLogin(input.login);
      const account = accountOf(arena, login);
      const isRight = await checkPassword(input.password, account?.hash);
      // The password may have been changed during the check.
      if (account && isRight && accountOf(arena, login)?.hash === account.hash)
        return { redirect: input.next, session: account.id, json: { user: account.id } };
      return { ...signInPage(input.next, input.login, WRONG), status: 400, json: { error: { message: WRONG } } };
    },
  }),
  route({
    method: 'POST',
    path: '/sign-out',
    summary: 'Sign this browser out',
    allows: anyone,
    handle: () => ({ redirect: '/', session: null }),
  }),
];
