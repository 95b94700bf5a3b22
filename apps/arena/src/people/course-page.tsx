import { plural } from '@ludus/core';
import { Card } from '@ludus/viewer';
import type { VNode } from 'preact';
import { Badge } from '../components/badge.js';
import { Checkbox, Field, Form, Hidden, Select } from '../components/form.js';
import { Heading } from '../components/heading.js';
import { Table } from '../components/table.js';
import { CompetitionCards, type ListedCompetition } from '../contests/index.js';
import type { CourseRow, Member, Team } from './records.js';

/** What only a course's instructors see. */
interface ClassList {
  readonly students: readonly Member[];
  readonly teams: readonly Team[];
  /** Whether a link for the whole class is in force. */
  readonly hasLink: boolean;
}

interface CoursePageProps {
  readonly course: CourseRow;
  readonly instructors: readonly Member[];
  readonly competitions: readonly ListedCompetition[];
  /** A student's own. */
  readonly team?: Team;
  readonly classList?: ClassList;
  readonly isAdmin: boolean;
}

export function CoursePage({ course, instructors, competitions, team, classList, isAdmin }: CoursePageProps): VNode {
  const names = instructors.map(({ name }) => name);
  return (
    <>
      <Heading title={course.name} trail={[{ href: '/', label: 'Your courses' }]}>
        {course.institution}
        {names.length > 0 && ` · taught by ${names.join(', ')}`}
      </Heading>
      {team && (
        <p class="notice">
          In public your team is called <strong>{team.pseudonym}</strong>.{' '}
          <a href={`/teams/${team.id}`}>See your team</a>
        </p>
      )}
      <CompetitionCards competitions={competitions} />
      {classList && (
        <>
          <p>
            <a class="button" href={`/courses/${course.id}/competitions/new`}>
              Open a competition
            </a>
          </p>
          <Students course={course} {...classList} />
        </>
      )}
      {(classList || isAdmin) && <Instructors course={course} instructors={instructors} isAdmin={isAdmin} />}
    </>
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
          <Form action={`${here}/roster`} submit="Download their links" files>
            <Field
              label="Roster"
              name="roster"
              type="file"
              accept=".csv,.tsv,.txt"
              hint="A CSV file from your LMS, or one with the columns name and email."
            />
          </Form>
        </Card>
        <Card title="Size of teams">
          <Form action={`${here}/settings`} submit="Save the size" look="plain">
            <Field
              label="Largest team that students may form"
              name="teamSize"
              type="number"
              value={course.teamSize}
              min={1}
              max={20}
              hint="With 1, only you can form teams."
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
          cell: ({ name, login, hasPassword }) => (
            <>
              {name} {!hasPassword && <Badge>Not joined yet</Badge>}
              <br />
              <small class="muted">{login}</small>
            </>
          ),
        },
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

function Instructors({
  course,
  instructors,
  isAdmin,
}: Pick<CoursePageProps, 'course' | 'instructors' | 'isAdmin'>): VNode {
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
