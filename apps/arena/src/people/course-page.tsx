import { listOf } from '@ludus/core';
import { Card } from '@ludus/viewer';
import type { ComponentChildren, VNode } from 'preact';
import type { Role } from '../access.js';
import { CourseHeading } from '../components/course-heading.js';
import { Field, Form, Hidden } from '../components/form.js';
import { NextSteps, type Step } from '../components/next-steps.js';
import { ZoneSelect } from '../components/zone-select.js';
import { CompetitionCards, type ListedCompetition } from '../contests/index.js';
import { NameField } from './fields.js';
import { Instructors } from './people-page.js';
import type { CourseRow, Member, Team } from './records.js';

interface CoursePageProps {
  readonly course: CourseRow;
  readonly role: Role | undefined;
  readonly instructors: readonly Member[];
  readonly competitions: readonly ListedCompetition[];
  readonly steps: readonly Step[];
  /** A student's own. */
  readonly team?: Team;
  readonly isAdmin: boolean;
  /** The assignments. */
  readonly children: ComponentChildren;
}

export function CoursePage(props: CoursePageProps): VNode {
  const { course, role, instructors, competitions, steps, team, isAdmin, children } = props;
  const names = instructors.map(({ name }) => name);
  return (
    <>
      <CourseHeading course={course} role={role} tab="Overview">
        {names.length > 0 && role !== 'instructor' && `Taught by ${listOf(names)}.`}
      </CourseHeading>
      <NextSteps steps={steps} />
      {children}
      <CompetitionCards competitions={competitions} />
      {team && (
        <p>
          In public your team is called <strong>{team.pseudonym}</strong>.{' '}
          <a href={`/teams/${team.id}`}>See your team</a>
        </p>
      )}
      {role === 'instructor' && !course.closed && (
        <p>
          <a class="button quiet" href={`/courses/${course.id}/competitions/new`}>
            Open a competition
          </a>
        </p>
      )}
      {isAdmin && role !== 'instructor' && (
        <>
          <Instructors course={course} instructors={instructors} isAdmin />
          <Ending course={course} undone={[]} />
        </>
      )}
    </>
  );
}

interface SettingsPageProps {
  readonly course: CourseRow;
  readonly hasAssignments: boolean;
  /** What closing the course would leave undone. */
  readonly undone: readonly Step[];
}

export function CourseSettingsPage({ course, hasAssignments, undone }: SettingsPageProps): VNode {
  const here = `/courses/${course.id}`;
  return (
    <>
      <CourseHeading course={course} role="instructor" tab="Settings" />
      <Card title="The course">
        <Form action={`${here}/settings`} submit="Save">
          <NameField label="Name of the course" value={course.name} />
          {hasAssignments ? (
            <p>
              Times are in {course.timezone} time. That decides what is late, so it is changed with the{' '}
              <a href={`${here}/assignments`}>assignments</a>.
            </p>
          ) : (
            <ZoneSelect value={course.timezone} />
          )}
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
      <Ending course={course} undone={undone} />
    </>
  );
}

function Ending({ course: { id, closed }, undone }: Pick<SettingsPageProps, 'course' | 'undone'>): VNode {
  return (
    <div class="cards">
      <Card title={closed ? 'It is closed' : 'Close it, at the end of term'}>
        <p>
          A closed course is archived with its competitions: it can be read, and not changed. Closing erases the
          hand-ins and grades of students who have deleted their accounts, for good.
        </p>
        {undone.map(({ text, href, label }) => (
          <p class="notice">
            {text} <a href={href}>{label}</a>
          </p>
        ))}
        <Form action={`/courses/${id}/close`} submit={closed ? 'Open it again' : 'Close the course'} look="plain">
          <Hidden name="closed" value={closed ? 'off' : 'on'} />
        </Form>
      </Card>
      <Card title="Delete it">
        <p>That removes every grade, hand-in, team and competition, for good. Download the record first.</p>
        {closed ? (
          <Form action={`/courses/${id}/delete`} submit="Delete the course for good" look="danger">
            <Field label="Type the course's name to agree" name="name" autocomplete="off" />
          </Form>
        ) : (
          <p class="muted">Only a closed course can be deleted.</p>
        )}
      </Card>
    </div>
  );
}
