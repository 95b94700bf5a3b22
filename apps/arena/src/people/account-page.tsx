import { Card } from '@ludus/viewer';
import type { VNode } from 'preact';
import { Form } from '../components/form.js';
import { Heading } from '../components/heading.js';
import type { User } from '../route.js';
import { NameField, NewPasswordField, PasswordField } from './fields.js';

interface AccountPageProps {
  readonly user: User;
  /** What has just been changed. */
  readonly saved?: 'name' | 'password';
}

export function AccountPage({ user, saved }: AccountPageProps): VNode {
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
          <p>Only your teammates, your instructors and the administrator see it.</p>
          <Form action="/account" submit="Save my name">
            <NameField label="Your name" value={user.name} />
          </Form>
        </Card>
        <Card title="Password">
          <Form action="/account/password" submit="Change my password">
            <PasswordField label="Present password" name="present" />
            <NewPasswordField />
          </Form>
        </Card>
        <Card title="Upload from a terminal">
          <p>
            <code>ludus submit</code> needs a token. A new one replaces your last one.
          </p>
          <Form action="/account/token" submit="Make a token" />
        </Card>
        <Card title="Your data">
          <p>One file with your account, your courses and your teams' work.</p>
          <a class="button" href="/account/export">
            Download my data
          </a>
        </Card>
        <Card title="Delete your account">
          <p>
            This cannot be undone. A team that has other members keeps its work. A team of your own is deleted with its
            uploads.
          </p>
          <Form action="/account/delete" submit="Delete my account for good" look="danger">
            <PasswordField label="Your password" />
          </Form>
        </Card>
      </div>
    </>
  );
}
