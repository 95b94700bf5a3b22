// A course's connection to its LMS, as its instructors see it.
import { listOf, plural } from '@ludus/core';
import { Card } from '@ludus/viewer';
import type { VNode } from 'preact';
import * as z from 'zod';
import { refuseIfClosed, teaches } from '../access.js';
import { Figures, pointsText } from '../assignments/parts.js';
import { Badge } from '../components/badge.js';
import { CourseHeading, linkTo } from '../components/course-heading.js';
import { Checkbox, Form, Hidden } from '../components/form.js';
import { Heading } from '../components/heading.js';
import { Table } from '../components/table.js';
import { idInput, tickInput } from '../people/inputs.js';
import { courseById, type CourseRow } from '../people/records.js';
import { HttpError } from '../platform/http-error.js';
import { wake } from '../platform/worker.js';
import { route } from '../route.js';
import { deliveryCounts, sendAgain, type DeliveryCounts } from './outbox.js';
import { lmsCoursesOf, type LmsCourse } from './platforms.js';
import { readRosters } from './roster.js';
import { LmsFailure } from './services.js';

interface ListedDelivery {
  readonly student: number;
  readonly name: string;
  readonly stage: number;
  readonly score: number | null;
  readonly state: 'waiting' | 'arrived' | 'refused';
  readonly problem: string | null;
}

export const COURSE_LMS_ROUTES = [
  route({
    method: 'GET',
    path: '/courses/:course/lms',
    summary: 'Which grades have arrived in the LMS, and which have not',
    allows: teaches,
    handle({ arena, id }) {
      const course = courseById(arena, id('course'));
      const [connected, counts] = [lmsCoursesOf(arena, course.id), deliveryCounts(arena, course.id)];
      const deliveries = arena.db.all<ListedDelivery>(
        `SELECT student_id AS student, name, stage, score, state, problem FROM deliveries JOIN students ON students.id = student_id
         WHERE course_id = ? ORDER BY state != 'refused', problem IS NULL, stage, name`,
        course.id,
      );
      const sql =
        'SELECT name FROM students WHERE course_id = ? AND NOT dropped AND id NOT IN (SELECT student_id FROM lms_students) ORDER BY name';
      const unknown = arena.db.all<{ name: string }>(sql, course.id).map(({ name }) => name);
      return {
        title: `The LMS of ${course.name}`,
        json: {
          connected: connected.map(({ id: number, title }) => ({ id: number, title })),
          ...counts,
          deliveries,
          unknown,
        },
        refreshSeconds: counts?.waiting ? 10 : undefined,
        body: <LmsPage {...{ course, connected, counts, deliveries, unknown }} />,
      };
    },
  }),
  route({
    method: 'POST',
    path: '/courses/:course/lms/roster',
    summary: "Add the LMS's students, and take those who have left it out of the gradebook",
    allows: teaches,
    async handle({ arena, id }) {
      const course = courseById(arena, id('course'));
      refuseIfClosed(arena, course.id);
      const changes = await readRosters(arena, course.id).catch((error: unknown) => {
        throw error instanceof LmsFailure
          ? new HttpError(502, `The roster could not be read, so nothing was changed. ${error.message}`)
          : error;
      });
      wake(arena);
      const lists = [
        ['New in the class', changes.added],
        ['No longer in the gradebook. Their work is kept, and counts again if they come back', changes.dropped],
        ['They may have an account here already, and join at their first launch', changes.waiting],
      ] as const;
      const body = (
        <>
          <Heading
            title="The roster is read"
            trail={[linkTo(course), { href: `/courses/${course.id}/lms`, label: 'LMS' }]}
          >
            The LMS lists {plural(changes.students, 'student')}.
          </Heading>
          {lists.map(
            ([title, names]) =>
              names.length > 0 && (
                <Card title={`${title}: ${names.length}`}>
                  <p>{names.join('; ')}</p>
                </Card>
              ),
          )}
        </>
      );
      return { title: 'The roster is read', body, json: changes };
    },
  }),
  route({
    method: 'POST',
    path: '/courses/:course/lms/send',
    summary: 'Send the grades that have not arrived again. With `all`, those that have arrived too',
    allows: teaches,
    input: z.object({ all: tickInput }),
    handle({ arena, id, input }) {
      sendAgain(arena, id('course'), input.all);
      return { redirect: `/courses/${id('course')}/lms` };
    },
  }),
  route({
    method: 'POST',
    path: '/courses/:course/lms/disconnect',
    summary: "Disconnect one of the LMS's courses. Its students and their grades stay",
    allows: teaches,
    input: z.object({ connected: idInput }),
    handle({ arena, id, input }) {
      arena.db.run('DELETE FROM lms_courses WHERE id = ? AND course_id = ?', input.connected, id('course'));
      return { redirect: `/courses/${id('course')}/lms` };
    },
  }),
];

interface LmsPageProps {
  readonly course: CourseRow;
  readonly connected: readonly LmsCourse[];
  readonly counts?: DeliveryCounts;
  readonly deliveries: readonly ListedDelivery[];
  /** The names of the students whom the LMS has never named. */
  readonly unknown: readonly string[];
}

function LmsPage({ course, connected, counts, deliveries, unknown }: LmsPageProps): VNode {
  const here = `/courses/${course.id}/lms`;
  const heading = <CourseHeading course={course} role="instructor" tab="LMS" />;
  if (!counts)
    return (
      <>
        {heading}
        <Card title="No LMS is connected">
          <p>
            Once the arena's administrator has registered your LMS, open Ludus from your course there, and choose this
            course.
          </p>
          <p>Without one, bring your students in under People, and download the grades from the gradebook.</p>
        </Card>
      </>
    );
  const [late, arrived] = [
    deliveries.filter(({ state }) => state !== 'arrived'),
    deliveries.filter(({ state }) => state === 'arrived'),
  ];
  return (
    <>
      {heading}
      <Figures
        figures={[
          [counts.arrived, 'arrived in the LMS'],
          [counts.waiting, 'on the way'],
          [counts.refused, 'refused'],
        ]}
      />
      {late.length > 0 && (
        <Card title="Not in the LMS yet">
          <p>
            Grades on the way are tried until they arrive. An LMS refuses a grade if its assignment is not published, or
            the person is not a student there: mend that, and send again.
          </p>
          <Form action={`${here}/send`} submit="Send these again" />
          <Deliveries course={course} deliveries={late} label="Grades that have not arrived" />
        </Card>
      )}
      {unknown.length > 0 && (
        <p class="notice">
          No grade can be sent for {plural(unknown.length, 'student')} until they open Ludus from the LMS:{' '}
          {listOf(unknown.slice(0, 20))}
          {unknown.length > 20 && ', among others'}.
        </p>
      )}
      <div class="cards">
        <Card title="Link the stages">
          <p>
            In your LMS, add an assignment with the external tool Ludus, and choose a stage. Its grades go there once
            you release them.
          </p>
          <p class="muted">
            Turn off the LMS's own late policy, if Ludus has one. An excused student gets no grade there, so excuse them
            there too.
          </p>
        </Card>
        <Card title="The roster">
          <p>
            Students join at their first launch. Read the roster to see those who have never come, and to give them
            their zeros.
          </p>
          <Form action={`${here}/roster`} submit="Read the roster" />
        </Card>
      </div>
      {arrived.length > 0 && (
        <details class="card">
          <summary>What has arrived</summary>
          <Form action={`${here}/send`} submit="Send every grade again" look="plain">
            <Checkbox label="Replace any that were changed in the LMS" name="all" />
          </Form>
          <Deliveries course={course} deliveries={arrived} label="Grades that have arrived" />
        </details>
      )}
      <details class="card">
        <summary>Connected to {listOf(connected.map(({ title }) => title))}</summary>
        {connected.map(({ id, title }) => (
          <Form action={`${here}/disconnect`} submit={`Disconnect ${title}`} look="danger">
            <Hidden name="connected" value={id} />
          </Form>
        ))}
      </details>
    </>
  );
}

function Deliveries({
  course,
  deliveries,
  label,
}: Pick<LmsPageProps, 'course' | 'deliveries'> & { readonly label: string }): VNode {
  const badges = {
    arrived: <Badge tone="good">Arrived</Badge>,
    waiting: <Badge>On the way</Badge>,
    refused: <Badge tone="bad">Refused</Badge>,
  };
  return (
    <Table
      label={label}
      rows={deliveries}
      columns={[
        {
          heading: 'Student',
          cell: ({ student, name }) => <a href={`/courses/${course.id}/students/${student}`}>{name}</a>,
        },
        { heading: 'Stage', cell: ({ stage }) => stage },
        { heading: 'Grade', figures: true, cell: ({ score }) => (score === null ? 'taken back' : pointsText(score)) },
        {
          heading: 'State',
          cell: ({ state, problem }) => (
            <>
              {badges[state]} {problem}
            </>
          ),
        },
      ]}
    />
  );
}
