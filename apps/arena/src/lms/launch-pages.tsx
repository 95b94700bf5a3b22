import { Card } from '@ludus/viewer';
import type { VNode } from 'preact';
import type { CourseName } from '../components/course-heading.js';
import { Form, Hidden, Select } from '../components/form.js';
import { Heading } from '../components/heading.js';
import { ZoneSelect } from '../components/zone-select.js';
import { NameField } from '../people/fields.js';
import type { Person } from '../people/identities.js';
import { MAX_NAME } from '../people/inputs.js';
import type { User } from '../route.js';

export function NewWindowPage({ address }: { readonly address: string }): VNode {
  return (
    <div class="narrow">
      <Heading title="Ludus">It opens in a window of its own, where there is room to work.</Heading>
      <a class="button" href={address} target="_blank" rel="noopener">
        Open Ludus
      </a>
      <p class="muted">To open it a second time, reload this page first.</p>
    </div>
  );
}

interface WhichAccountPageProps {
  readonly here: string;
  readonly launch: Person;
  /** Who is signed in on this browser. */
  readonly user?: User;
}

export function WhichAccountPage({ here, launch, user }: WhichAccountPageProps): VNode {
  return (
    <div class="narrow">
      <Heading title={launch.name === undefined ? 'Welcome' : `Welcome, ${launch.name}`}>
        This is your first visit from your LMS. You are asked this only once.
      </Heading>
      <Card title="Do you have an account here already?">
        {user ? (
          <Form action={`${here}/account`} submit="Yes, that is me">
            <p>
              This browser is signed in as <b>{user.name}</b> ({user.login}).
            </p>
            <Hidden name="account" value="signed-in" />
          </Form>
        ) : (
          <>
            <p>
              There is one for {launch.email}. If it is yours, sign in to it, so that your work stays in one place. If
              your instructor has sent you a personal link, use that first.
            </p>
            <a class="button" href={`/sign-in?next=${encodeURIComponent(here)}`}>
              Sign in to it
            </a>
          </>
        )}
        <div class="actions">
          <Form action={`${here}/account`} submit="No, make me a new account" look="plain">
            <Hidden name="account" value="new" />
          </Form>
        </div>
      </Card>
    </div>
  );
}

interface ConnectPageProps {
  readonly here: string;
  /** Of the LMS's course. */
  readonly title: string;
  /** Those that this person teaches. */
  readonly courses: readonly CourseName[];
}

export function ConnectPage({ here, title, courses }: ConnectPageProps): VNode {
  return (
    <>
      <Heading title="Connect your course">
        {title} is new to this arena. Its students will join when they open a link to Ludus.
      </Heading>
      <div class="cards">
        <Card title="As a new course">
          <Form action={`${here}/course`} submit="Add the course">
            <NameField label="Name of the course" value={title.slice(0, MAX_NAME)} />
            <ZoneSelect />
          </Form>
        </Card>
        {courses.length > 0 && (
          <Card title="Or as part of one that you teach">
            <Form action={`${here}/course`} submit="Connect it" look="plain">
              <Select
                label="Course"
                name="course"
                hint="Several courses in the LMS, such as sections, can lead to one here."
              >
                {courses.map(({ id, name }) => (
                  <option value={id}>{name}</option>
                ))}
              </Select>
            </Form>
          </Card>
        )}
      </div>
    </>
  );
}
