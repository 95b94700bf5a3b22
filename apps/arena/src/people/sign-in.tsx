import type { VNode } from 'preact';
import * as z from 'zod';
import { anyone } from '../access.js';
import { CampusButtons, campusesOf, type Campus } from '../campus/campuses.js';
import { Form, Hidden, Problem } from '../components/form.js';
import { Heading } from '../components/heading.js';
import { route } from '../route.js';
import { checkPassword } from '../secrets.js';
import { LoginField, PasswordField } from './fields.js';
import { nextInput, plainLogin } from './inputs.js';
import { accountOf } from './records.js';

const WRONG = 'That login and password do not go together. Check both, and try again.';

interface SignInPageProps {
  readonly campuses: readonly Campus[];
  readonly next: string;
  readonly login?: string;
  readonly problem?: string;
}

function SignInPage({ campuses, next, login, problem }: SignInPageProps): VNode {
  return (
    <div class="narrow">
      <Heading title="Sign in" />
      <Problem message={problem} />
      <CampusButtons campuses={campuses} query={{ next }} verb="Sign in through" />
      <div class="card">
        <Form action="/sign-in" submit="Sign in">
          <Hidden name="next" value={next} />
          <LoginField value={login} />
          <PasswordField label="Password" />
        </Form>
      </div>
      <p class="muted">
        If your course is in an LMS, open its assignment there. Otherwise, if you are new or have forgotten your
        password, ask your instructor for a link. Instructors ask the arena's administrator.
      </p>
    </div>
  );
}

export const SIGN_IN_ROUTES = [
  route({
    method: 'GET',
    path: '/sign-in',
    summary: 'The form for signing in',
    allows: anyone,
    input: z.object({ next: nextInput }),
    handle: ({ arena, input }) => ({
      title: 'Sign in',
      body: <SignInPage campuses={campusesOf(arena)} next={input.next} />,
    }),
  }),
  route({
    method: 'POST',
    path: '/sign-in',
    summary: 'Sign in with a password',
    allows: anyone,
    limit: 'sign-in',
    input: z.object({ login: z.string().max(1000), password: z.string().max(1000), next: nextInput }),
    async handle({ arena, input }) {
      const login = plainLogin(input.login);
      const account = accountOf(arena, login);
      const isRight = await checkPassword(input.password, account?.hash);
      // The password may have been changed during the check.
      if (account && isRight && accountOf(arena, login)?.hash === account.hash)
        return { redirect: input.next, session: account.id, json: { user: account.id } };
      const body = <SignInPage campuses={campusesOf(arena)} next={input.next} login={input.login} problem={WRONG} />;
      return { title: 'Sign in', body, status: 400, json: { error: { message: WRONG } } };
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
