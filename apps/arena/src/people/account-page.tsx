import { Card } from '@ludus/viewer';
import type { VNode } from 'preact';
import { CampusButtons, type Campus } from '../campus/campuses.js';
import { Checkbox, Form } from '../components/form.js';
import { Heading } from '../components/heading.js';
import type { User } from '../route.js';
import { NameField, NewPasswordField, PasswordField } from './fields.js';

interface AccountPageProps {
  readonly user: User;
  /** What has just been changed. */
  readonly saved?: 'name' | 'password' | 'sign-in';
  readonly hasPassword: boolean;
  /** Those whose sign-in does not lead to this account yet. */
  readonly campuses: readonly Campus[];
}

export function AccountPage({ user, saved, hasPassword, campuses }: AccountPageProps): VNode {
  return (
    <>
      <Heading title="Your account">You are signed in as {user.login}.</Heading>
      {saved && (
        <p class="notice" role="status">
          Your new {saved} is saved.
        </p>
      )}
      <Form action="/sign-out" submit="Sign out" />
      <div class="cards">
        <Card title="Name">
          <p>
            Only your teammates, your instructors and the administrator see it. A gradebook keeps the name that you
            joined under.
          </p>
          <Form action="/account" submit="Save my name">
            <NameField label="Your name" value={user.name} />
          </Form>
        </Card>
        {campuses.length > 0 && (
          <Card title="Campus sign-in">
            <p>Connect it, and it signs you in to this account.</p>
            <CampusButtons campuses={campuses} query={{ connect: 'on' }} verb="Connect" />
          </Card>
        )}
        {hasPassword && (
          <Card title="Password">
            <Form action="/account/password" submit="Change my password">
              <PasswordField label="Present password" name="present" />
              <NewPasswordField />
            </Form>
          </Card>
        )}
        <Card title="Upload from a terminal">
          <p>
            <code>ludus submit</code> needs a token. A new one replaces your last one.
          </p>
          <Form action="/account/token" submit="Make a token" />
        </Card>
        <Card title="Your data">
          <p>One file with your account, your courses, your hand-ins and grades, and your teams' work.</p>
          <a class="button" href="/account/export">
            Download my data
          </a>
        </Card>
        <Card title="Delete your account">
          <p>
            This cannot be undone. A team that has other members keeps its work. A team of your own is deleted with its
            uploads. Published tournament results stand, under the team's pseudonym.
          </p>
          <p>
            <b>What you have handed in for a grade stays,</b> with your name, until your instructor closes the course.
            Then it is erased too.
          </p>
          <Form action="/account/delete" submit="Delete my account for good" look="danger">
            {hasPassword ? (
              <PasswordField label="Your password" />
            ) : (
              <Checkbox label="Yes, delete my account" name="sure" />
            )}
          </Form>
        </Card>
      </div>
    </>
  );
}
