import { Card } from '@ludus/viewer';
import type { VNode } from 'preact';
import { linkTo } from '../components/course-heading.js';
import { Checkbox, Form } from '../components/form.js';
import { Heading } from '../components/heading.js';
import { NameField } from './fields.js';
import type { CourseRow, Member, Team } from './records.js';

interface TeamPageProps {
  readonly team: Team;
  readonly course: CourseRow;
  readonly members: readonly Member[];
  /** Each under its competition's name. */
  readonly entries: readonly { readonly id: number; readonly name: string }[];
  readonly mayInvite: boolean;
  readonly mayRemove: boolean;
  /** Whether removing a member would delete the team's uploads. */
  readonly losesWork: boolean;
}

export function TeamPage({ team, course, members, entries, mayInvite, mayRemove, losesWork }: TeamPageProps): VNode {
  return (
    <>
      <Heading title={team.pseudonym} trail={[linkTo(course)]}>
        Public pages show this pseudonym. Only the team and its instructors see who is behind it.
      </Heading>
      <div class="cards">
        <Card title="Members">
          <ul>
            {members.map(({ name }) => (
              <li>{name}</li>
            ))}
          </ul>
          {mayInvite && <Form action={`/teams/${team.id}/invitations`} submit="Invite a teammate" />}
        </Card>
        <Card title="Competitions">
          {entries.length === 0 ? (
            <p>The team has entered none yet.</p>
          ) : (
            <ul>
              {entries.map(({ id, name }) => (
                <li>
                  <a href={`/entries/${id}`}>{name}</a>
                </li>
              ))}
            </ul>
          )}
        </Card>
        <Card title="Private name">
          <Form action={`/teams/${team.id}`} submit="Save the name" look="plain">
            <NameField label="What your instructors see" value={team.name} />
          </Form>
        </Card>
        {mayRemove && (
          <Card title="Remove from the course">
            <div class="actions">
              {members.map(({ id, name }) => (
                <Form action={`/courses/${course.id}/people/${id}/remove`} submit={`Remove ${name}`} look="danger">
                  {losesWork && <Checkbox label="Delete the team's uploads too" name="discard" />}
                </Form>
              ))}
            </div>
          </Card>
        )}
      </div>
    </>
  );
}
