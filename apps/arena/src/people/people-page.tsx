import { plural } from '@ludus/core';
import { Card } from '@ludus/viewer';
import type { VNode } from 'preact';
import { Badge } from '../components/badge.js';
import { CourseHeading } from '../components/course-heading.js';
import { Checkbox, Field, Form, Hidden, Select } from '../components/form.js';
import { Table } from '../components/table.js';
import type { CourseRow, Member, Team } from './records.js';

interface PeoplePageProps {
  readonly course: CourseRow;
  readonly members: readonly Member[];
  readonly teams: readonly Team[];
  /** Those that have students. */
  readonly sections: readonly string[];
  /** Whether a link for the whole class is in force. */
  readonly hasLink: boolean;
  readonly isAdmin: boolean;
}

type ClassList = Pick<PeoplePageProps, 'teams' | 'hasLink'> & { readonly students: readonly Member[] };

export function PeoplePage({ course, members, teams, sections, hasLink, isAdmin }: PeoplePageProps): VNode {
  const inRole = (role: Member['role']): Member[] => members.filter((member) => member.role === role);
  return (
    <>
      <CourseHeading course={course} role="instructor" tab="People" />
      <div class="cards">
        <Instructors course={course} instructors={inRole('instructor')} isAdmin={isAdmin} />
        <Assistants here={`/courses/${course.id}`} assistants={inRole('assistant')} sections={sections} />
      </div>
      <Students course={course} students={inRole('student')} teams={teams} hasLink={hasLink} />
    </>
  );
}

interface AssistantsProps extends Pick<PeoplePageProps, 'sections'> {
  readonly here: string;
  readonly assistants: readonly Member[];
}

function Assistants({ here, assistants, sections }: AssistantsProps): VNode {
  return (
    <Card title="Assistants">
      <p>They see and mark the work of their sections, and change no settings.</p>
      {assistants.map(({ id, name, sections: text }) => {
        const own = JSON.parse(text) as string[];
        return (
          <details>
            <summary>
              {name}: {own.length === 0 ? 'the whole class' : own.join(', ')}
            </summary>
            {sections.length + own.length > 0 && (
              <Form action={`${here}/people/${id}/sections`} submit={`Save the sections of ${name}`} look="plain">
                {[...new Set([...sections, ...own])].map((section) => (
                  <Checkbox label={section} name="sections" value={section} checked={own.includes(section)} />
                ))}
                <p class="muted">With none ticked, they mark the whole class.</p>
              </Form>
            )}
            <Form action={`${here}/people/${id}/promote`} submit={`Make ${name} an instructor`} />
            <Form action={`${here}/people/${id}/remove`} submit={`Remove ${name}`} look="danger" />
          </details>
        );
      })}
      <Form action={`${here}/invitations`} submit="Invite an assistant" look="plain">
        <Hidden name="role" value="assistant" />
      </Form>
    </Card>
  );
}

function Students({ course, students, teams, hasLink }: ClassList & { readonly course: CourseRow }): VNode {
  const here = `/courses/${course.id}`;
  return (
    <>
      <h2>{students.length === 0 ? 'Students' : plural(students.length, 'student')}</h2>
      <div class="cards">
        <Card title="One link for the class">
          <p>Anyone who has it can join as a student. A new link replaces the last one.</p>
          <div class="actions">
            <Form action={`${here}/invitations`} submit="Invite students">
              <Hidden name="role" value="student" />
            </Form>
            {hasLink && <Form action={`${here}/invitations/cancel`} submit="Cancel the link" />}
          </div>
        </Card>
        <Card title="Or a link for each student">
          <Form action={`${here}/roster`} submit="Save the list, and download links" files>
            <Field
              label="Roster"
              name="roster"
              type="file"
              accept=".csv,.tsv,.txt"
              hint="A CSV file from your LMS, or one with the columns name, email and section. Links that you have sent before go on working."
            />
          </Form>
        </Card>
      </div>
      {students.length > 0 && (
        <>
          <StudentTable here={here} students={students} teams={teams} />
          <FormATeam here={here} students={students} teams={teams} />
        </>
      )}
    </>
  );
}

interface StudentsProps extends Pick<ClassList, 'students' | 'teams'> {
  /** The course's address. */
  readonly here: string;
}

function StudentTable({ here, students, teams }: StudentsProps): VNode {
  const pseudonyms = new Map(teams.map(({ id, pseudonym }) => [id, pseudonym]));
  return (
    <Table
      label="Class list"
      rows={students}
      columns={[
        {
          heading: 'Student',
          cell: ({ name, login, email, hasJoined }) => (
            <>
              {name} {!hasJoined && <Badge>Not joined yet</Badge>}
              <br />
              <small class="muted">{email ?? login}</small>
            </>
          ),
        },
        { heading: 'Section', cell: ({ section }) => section },
        { heading: 'Team', cell: ({ team }) => team !== null && <a href={`/teams/${team}`}>{pseudonyms.get(team)}</a> },
        { heading: 'Password', cell: ({ id }) => <Form action={`${here}/people/${id}/link`} submit="New link" /> },
      ]}
    />
  );
}

function FormATeam({ here, students, teams }: StudentsProps): VNode {
  return (
    <Card title="Form a team">
      <Form action={`${here}/teams`} submit="Move the student">
        <Select label="Student to move" name="user">
          {students.map(({ id, name, login }) => (
            <option value={id}>
              {name} ({login})
            </option>
          ))}
        </Select>
        <Select label="Into" name="team">
          <option value="new">A new team of their own</option>
          {teams.map(({ id, name, pseudonym }) => (
            <option value={id}>
              {name} ({pseudonym})
            </option>
          ))}
        </Select>
        <Checkbox label="If that leaves a team empty, delete its uploads" name="discard" />
      </Form>
    </Card>
  );
}

export function Instructors({
  course,
  instructors,
  isAdmin,
}: Pick<PeoplePageProps, 'course' | 'isAdmin'> & { readonly instructors: readonly Member[] }): VNode {
  const here = `/courses/${course.id}`;
  return (
    <Card title="Instructors">
      {instructors.length === 0 ? (
        <p>Nobody teaches this course yet.</p>
      ) : (
        <Table
          label="People who teach"
          rows={instructors}
          columns={[
            { heading: 'Name', cell: ({ name }) => name },
            {
              heading: 'Login',
              cell: ({ id, login }) => (
                <div class="actions">
                  {login}
                  {isAdmin && <Form action={`${here}/people/${id}/remove`} submit="Remove" />}
                </div>
              ),
            },
          ]}
        />
      )}
      <Form action={`${here}/invitations`} submit="Invite an instructor" look="plain">
        <Hidden name="role" value="instructor" />
      </Form>
    </Card>
  );
}
