import type { ComponentChildren, VNode } from 'preact';
import { Checkbox, Form, Problem } from '../components/form.js';
import { Heading } from '../components/heading.js';
import type { User } from '../route.js';
import { LoginField, NameField, NewPasswordField } from './fields.js';
import { LINK_DAYS } from './links.js';

interface JoinPageProps {
  readonly title: string;
  readonly lead: string;
  readonly problem?: string;
  /** One of the forms below. */
  readonly children: ComponentChildren;
}

export function JoinPage({ title, lead, problem, children }: JoinPageProps): VNode {
  return (
    <div class="narrow">
      <Heading title={title}>{lead}</Heading>
      <Problem message={problem} />
      <div class="card">{children}</div>
    </div>
  );
}

export function DeadLinkPage(): VNode {
  return (
    <div class="narrow">
      <Heading title="This link does not work">
        It has been used or replaced, it is more than {LINK_DAYS} days old, or part of it is missing.
      </Heading>
      <p>
        If you have chosen a password already, <a href="/sign-in">sign in</a>. If not, ask whoever sent the link for a
        new one.
      </p>
    </div>
  );
}

interface JoinFormProps {
  /** The link's own address. */
  readonly here: string;
  readonly user?: User;
  /** What was sent, if the form has come back. */
  readonly typed?: { readonly name: string; readonly login: string };
}

const signInFor = (here: string): string => `/sign-in?next=${encodeURIComponent(here)}`;

export function NewAccountForm({ here, typed }: Omit<JoinFormProps, 'user'>): VNode {
  return (
    <Form action={here} submit="Make my account">
      <NameField label="Your name" value={typed?.name} />
      <LoginField value={typed?.login} />
      <NewPasswordField />
    </Form>
  );
}

export function NewPasswordForm({ here }: Pick<JoinFormProps, 'here'>): VNode {
  return (
    <Form action={here} submit="Save my password">
      <NewPasswordField />
    </Form>
  );
}

export function JoinTeamForm({
  here,
  user,
  losesWork,
}: Omit<JoinFormProps, 'typed'> & { readonly losesWork: boolean }): VNode {
  if (!user)
    return (
      <a class="button" href={signInFor(here)}>
        Sign in to join
      </a>
    );
  return (
    <Form action={here} submit="Join the team" look="primary">
      {losesWork && <Checkbox label="Delete what I have uploaded on my own, and its rating" name="discard" />}
    </Form>
  );
}

export function JoinCourseForm({ here, user, typed }: JoinFormProps): VNode {
  if (user)
    return (
      <Form action={here} submit="Join the course">
        <p>
          You are signed in as {user.name} ({user.login}).
        </p>
      </Form>
    );
  return (
    <>
      <NewAccountForm here={here} typed={typed} />
      <p>
        Have an account already? <a href={signInFor(here)}>Sign in to join</a>.
      </p>
    </>
  );
}
